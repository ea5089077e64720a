package org.climgraph.pipeline.eval;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A table of results, ready to print. */
public record Figures(String title, List<String> headings, List<List<String>> rows) {
    static List<String> row(Object... cells) {
        return Stream.of(cells)
                .map(cell -> cell instanceof Double value ? decimal(value) : cell.toString())
                .toList();
    }

    /** A dash stands for a share of nothing. */
    static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.3f", value);
    }
}
