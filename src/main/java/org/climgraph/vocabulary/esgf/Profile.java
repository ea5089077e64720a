package org.climgraph.vocabulary.esgf;

import java.util.List;

/** The facets that many datasets have in common, as written: all but their member and variables. */
record Profile(List<String> values) {
    private static final List<Facet> FACETS = List.of(
            Facet.PROJECT,
            Facet.ERA,
            Facet.ACTIVITY,
            Facet.INSTITUTION,
            Facet.MODEL,
            Facet.MODEL_TYPE,
            Facet.EXPERIMENT,
            Facet.SUB_EXPERIMENT,
            Facet.FAMILY,
            Facet.FORCING,
            Facet.TABLE,
            Facet.FREQUENCY,
            Facet.REALM,
            Facet.RESOLUTION,
            Facet.DOMAIN,
            Facet.DRIVER);

    static Profile of(Listing listing) {
        String[] values = new String[FACETS.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = listing.get(FACETS.get(i));
        }
        return new Profile(List.of(values));
    }

    String get(Facet facet) {
        return values.get(FACETS.indexOf(facet));
    }

    /** An equal profile that shares its strings with others, for keeping. */
    Profile compact() {
        return new Profile(values.stream().map(String::intern).toList());
    }
}
