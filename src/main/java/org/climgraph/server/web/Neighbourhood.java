package org.climgraph.server.web;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.sparql.engine.binding.Binding;

/** Lays out a thing between its neighbours: those that point to it on the left, those it points to on the right. */
final class Neighbourhood {
    private static final int MOST_A_SIDE = 10;
    private static final int HALF_WIDTH = 540;
    private static final int ROW_HEIGHT = 34;
    private static final int LONGEST_NAME = 28;
    private static final int LONGEST_CENTRE = 20;

    private Neighbourhood() {}

    /** From rows of {@code ?other}, {@code ?name}, {@code ?property} and {@code ?side}, the strongest ties first. */
    static List<Map<String, Object>> of(String name, List<Binding> ties) {
        if (ties.isEmpty()) {
            return List.of();
        }
        List<Binding> in = side(ties, "in");
        List<Binding> out = side(ties, "out");
        int height = (Math.max(in.size(), out.size()) + 1) * ROW_HEIGHT;
        return List.of(Map.of(
                "centre",
                StringUtils.abbreviate(name, "…", LONGEST_CENTRE),
                "height",
                height,
                "top",
                -height / 2,
                "left",
                -HALF_WIDTH + (in.isEmpty() ? HALF_WIDTH / 3 : out.isEmpty() ? -HALF_WIDTH / 3 : 0),
                "in",
                placed(in),
                "out",
                placed(out),
                "shown",
                in.size() + out.size(),
                "ties",
                ties.size(),
                "cut",
                in.size() + out.size() < ties.size()));
    }

    private static List<Binding> side(List<Binding> ties, String side) {
        return ties.stream()
                .filter(row -> Queries.text(row, "side").equals(side))
                .limit(MOST_A_SIDE)
                .sorted(Comparator.comparing(row -> Queries.text(row, "property")))
                .toList();
    }

    private static List<Map<String, Object>> placed(List<Binding> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> Map.<String, Object>of(
                        "row", rows.get(i),
                        "short", StringUtils.abbreviate(Queries.text(rows.get(i), "name"), "…", LONGEST_NAME),
                        "y", (2 * i + 1 - rows.size()) * ROW_HEIGHT / 2))
                .toList();
    }
}
