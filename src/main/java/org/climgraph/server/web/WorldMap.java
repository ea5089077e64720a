package org.climgraph.server.web;

import java.util.List;
import java.util.Map;
import org.apache.jena.sparql.engine.binding.Binding;

/** Countries shaded by their number of papers, and a dot for each place with coordinates. */
final class WorldMap {
    private static final int SHADES = 5;
    private static final int MOST_DOTS = 400;

    private WorldMap() {}

    /**
     * Lays out the map.
     *
     * @param countries with {@code ?code} and {@code ?papers}, the most papers first
     * @param places with {@code ?latitude} and {@code ?longitude} where they are known
     */
    static Map<String, Object> of(List<Binding> countries, List<Binding> places) {
        int most = countries.isEmpty() ? 0 : Queries.number(countries.get(0), "papers");
        return Map.of(
                "most",
                most,
                "graded",
                most > 1,
                "shaded",
                countries.stream()
                        .map(row -> Map.of("row", row, "shade", shade(Queries.number(row, "papers"), most)))
                        .toList(),
                "dots",
                places.stream()
                        .filter(row -> row.contains("latitude"))
                        .limit(MOST_DOTS)
                        .toList());
    }

    /** On a logarithmic scale, since a few countries have most of the papers. */
    private static int shade(int papers, int most) {
        return most <= 1 ? SHADES - 1 : 1 + (int) Math.round((SHADES - 1) * Math.log(papers) / Math.log(most));
    }
}
