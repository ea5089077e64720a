package org.climgraph.vocabulary;

import java.util.Set;
import org.climgraph.model.Terms;

/** The terms that describe places. */
final class Places {
    static final String CONTINENT = Terms.cg("Continent");
    static final String COUNTRY = Terms.cg("Country");
    static final String SUBDIVISION = Terms.cg("Subdivision");
    static final String CITY = Terms.cg("City");
    static final String REGION = Terms.cg("Region");
    static final String PARENT = Terms.GN + "parentFeature";
    static final String GEONAMES_ID = Terms.cg("geonamesId");

    static final String COUNTRY_CODE = Terms.GN + "countryCode";

    private static final Set<String> CLASSES = Set.of(Terms.cg("Place"), CONTINENT, COUNTRY, SUBDIVISION, CITY, REGION);

    private Places() {}

    /** Cities and subdivisions are too many for every store's graph. */
    static boolean isLocal(String type) {
        return type.equals(CITY) || type.equals(SUBDIVISION);
    }

    static String iri(String geonamesId) {
        return "https://sws.geonames.org/" + geonamesId + "/";
    }

    static boolean isPlace(String type) {
        return CLASSES.contains(type);
    }
}
