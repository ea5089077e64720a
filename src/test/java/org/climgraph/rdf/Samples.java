package org.climgraph.rdf;

import static org.climgraph.model.Terms.cg;

import java.util.List;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Vocabulary;

/** A vocabulary small enough that a store with it is made in a moment. */
public final class Samples {
    public static final String PARENT = Terms.GN + "parentFeature";
    public static final Entity AFRICA = entity("https://sws.geonames.org/6255146/", "Continent", "Africa");
    public static final Entity MADAGASCAR =
            entity("https://sws.geonames.org/1062947/", "Country", "Madagascar", Attribute.link(PARENT, AFRICA.id()));
    public static final Entity ANTANANARIVO = entity(
            "https://sws.geonames.org/1070940/",
            "City",
            "Antananarivo",
            Attribute.link(PARENT, MADAGASCAR.id()),
            new Attribute(cg("latitude"), "-18.91", Terms.XSD + "decimal"),
            new Attribute(cg("longitude"), "47.54", Terms.XSD + "decimal"));
    public static final Entity ENSO = entity("teleconnection/enso", "Teleconnection", "ENSO");
    public static final Source SOURCE = new Source(
            "sample",
            "1",
            "https://creativecommons.org/licenses/by/4.0/",
            "https://example.org/sample",
            List.of(AFRICA, MADAGASCAR, ANTANANARIVO, ENSO, entity("dataset/era5", "Dataset", "ERA5")));
    public static final Vocabulary VOCABULARY = Vocabulary.of(List.of(SOURCE));

    private Samples() {}

    static Entity entity(String id, String type, String label, Attribute... attributes) {
        return new Entity(id, cg(type), List.of(Name.of(label)), List.of(attributes));
    }
}
