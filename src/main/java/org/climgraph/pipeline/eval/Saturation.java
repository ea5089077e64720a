package org.climgraph.pipeline.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import com.samskivert.mustache.Mustache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.climgraph.fetch.Classpath;

/**
 * How many distinct things a number of papers holds, on average over every choice of papers: a rarefaction curve.
 *
 * @param spread for each thing, the number of papers that have it
 */
record Saturation(String name, Multiset<Integer> spread, int papers) {
    private static final int POINTS = 60;
    private static final int PANEL_WIDTH = 320;

    static Saturation of(String name, Collection<Set<String>> papersOfEachThing, int papers) {
        return new Saturation(
                name,
                papersOfEachThing.stream().map(Set::size).collect(Collectors.toCollection(TreeMultiset::create)),
                papers);
    }

    double after(int read) {
        double expected = 0;
        for (Multiset.Entry<Integer> things : spread.entrySet()) {
            double unseen = 1;
            for (int i = 0; i < requireNonNull(things.getElement()) && unseen > 0; i++) {
                unseen *= (papers - read - i) / (double) (papers - i);
            }
            expected += things.getCount() * (1 - unseen);
        }
        return expected;
    }

    static String plot(List<Saturation> curves) {
        return Mustache.compiler()
                .compile(Classpath.text(Saturation.class, "saturation.svg"))
                .execute(Map.of(
                        "width",
                        PANEL_WIDTH * curves.size(),
                        "panels",
                        IntStream.range(0, curves.size())
                                .mapToObj(i -> curves.get(i).panel(i * PANEL_WIDTH))
                                .toList()));
    }

    /** The points run from 0 to 1 on both axes. */
    private Map<String, Object> panel(int left) {
        String points = IntStream.rangeClosed(0, POINTS)
                .map(step -> step * papers / POINTS)
                .distinct()
                .mapToObj(read -> Figures.decimal(read / (double) papers) + ","
                        + Figures.decimal(after(read) / Math.max(1, spread.size())))
                .collect(Collectors.joining(" "));
        return Map.of("name", name, "left", left, "total", spread.size(), "papers", papers, "points", points);
    }
}
