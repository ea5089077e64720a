package org.climgraph.extract.mention;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import java.util.List;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** Reads the name of a hazard type as an event of that type. An event's mention has the type as its name. */
final class EventMentions {
    static final String HAZARD_TYPE = Terms.cg("HazardType");
    private static final String WEATHER = Ids.mint(HAZARD_TYPE, "weather hazard");

    private final Schema schema;
    private final Vocabulary vocabulary;
    private final ListedNames listed;

    EventMentions(Schema schema, Vocabulary vocabulary, ListedNames listed) {
        this.schema = schema;
        this.vocabulary = vocabulary;
        this.listed = listed;
    }

    /** "Flood irrigation" is no flood. */
    void refine(Reading reading) {
        for (Hit hit : reading.main()) {
            String next = Words.singular(reading.sentence().at(hit.to()).lower());
            if (hit.type().equals(HAZARD_TYPE) && Words.NAMED_AFTER_HAZARDS.has(next)) {
                reading.remove(hit);
            } else {
                reading.put(refine(hit));
            }
        }
    }

    private Hit refine(Hit hit) {
        boolean named = schema.isA(hit.type(), Terms.cg("Event"));
        if (!named && !hit.type().equals(HAZARD_TYPE)) {
            return hit;
        }
        String kind = named ? hit.name().replaceFirst("\\s+\\S+$", "") : hit.name();
        return listed.of(kind).stream()
                .map(Sense::entity)
                .filter(entity -> entity.type().equals(HAZARD_TYPE))
                .findFirst()
                .map(type -> new Hit(
                        hit.from(),
                        hit.to(),
                        type.label(),
                        Terms.cg(isWeather(type) ? "WeatherEvent" : "NaturalHazard")))
                .filter(event -> schema.classes().contains(event.type()))
                .orElse(hit);
    }

    private boolean isWeather(Entity type) {
        Traverser<String> broader = Traverser.forGraph(id ->
                vocabulary.entity(id).map(e -> e.values(Terms.SKOS + "broader")).orElse(List.of()));
        return Iterables.contains(broader.breadthFirst(type.id()), WEATHER);
    }
}
