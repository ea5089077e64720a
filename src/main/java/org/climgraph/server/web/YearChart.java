package org.climgraph.server.web;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.engine.binding.Binding;

/** Bar charts of the papers that use data: by year of publication, and by the years that the data cover. */
final class YearChart {
    /** Model runs reach from ice ages to far centuries, which would squeeze the observed record out of sight. */
    private static final int EARLIEST = 1850;

    private static final int LATEST = 2100;
    private static final int ROUND_YEARS = 5;
    private static final int LEAST_HEIGHT = 4;
    private static final int TICKS = 4;

    private YearChart() {}

    /** From rows of {@code ?paper} with any of {@code ?published}, {@code ?start} and {@code ?end}. */
    static Map<String, Object> of(List<Binding> uses) {
        return Map.of("published", chart(uses, "published", "published"), "covered", chart(uses, "start", "end"));
    }

    private static List<Map<String, Object>> chart(List<Binding> uses, String start, String end) {
        Map<Node, BitSet> years = new HashMap<>();
        for (Binding use : uses) {
            int from = Math.max(EARLIEST, Queries.number(use, start));
            int to = Math.min(LATEST, Queries.number(use, use.contains(end) ? end : start));
            if (use.contains(start) && from <= to) {
                years.computeIfAbsent(use.get("paper"), unused -> new BitSet()).set(from, to + 1);
            }
        }
        if (years.isEmpty()) {
            return List.of();
        }
        int[] papers = new int[LATEST + 1];
        years.values().forEach(own -> own.stream().forEach(year -> papers[year]++));
        int[] used = IntStream.rangeClosed(EARLIEST, LATEST)
                .filter(year -> papers[year] > 0)
                .toArray();
        int last = roundedUp(used[used.length - 1], ROUND_YEARS);
        int step = roundedUp(Math.max(1, last - used[0]), TICKS * ROUND_YEARS) / TICKS;
        int first = last - step * TICKS;
        int most = Math.max(LEAST_HEIGHT, Arrays.stream(papers).max().orElseThrow());
        return List.of(Map.of(
                "most", most,
                "papers", years.size(),
                "box", first + " 0 " + (last - first + 1) + " " + most,
                "ticks",
                        IntStream.rangeClosed(0, TICKS)
                                .mapToObj(i -> Integer.toString(first + i * step))
                                .toList(),
                "bars",
                        Arrays.stream(used)
                                .mapToObj(year -> Map.of(
                                        "year", Integer.toString(year),
                                        "top", Integer.toString(most - papers[year]),
                                        "count", Integer.toString(papers[year])))
                                .toList()));
    }

    private static int roundedUp(int number, int unit) {
        return (number + unit - 1) / unit * unit;
    }
}
