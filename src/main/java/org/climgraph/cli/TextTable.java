package org.climgraph.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.pipeline.eval.Figures;

/** Rows in aligned columns, each on one line. */
record TextTable(List<String> headings, List<List<String>> rows) {
    /** A longer cell is printed whole, but does not widen its column for every other row. */
    private static final int WIDEST_COLUMN = 60;

    /** Line ends would break a row, and other controls could drive the terminal. */
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

    /** Prints those of the tables that have rows, each under its title. */
    static void print(List<Figures> tables, PrintWriter out) {
        for (Figures table : tables) {
            if (!table.rows().isEmpty()) {
                out.println(table.title());
                new TextTable(table.headings(), table.rows()).print(out);
                out.println();
            }
        }
        StandardOutput.requireWritten(out);
    }

    void print(PrintWriter out) {
        int[] widths = IntStream.range(0, headings.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .map(width -> Math.min(width, WIDEST_COLUMN))
                        .reduce(headings.get(column).length(), Math::max))
                .toArray();
        print(headings, widths, out);
        print(IntStream.of(widths).mapToObj("-"::repeat).toList(), widths, out);
        rows.forEach(row -> print(row, widths, out));
        out.println(rows.size() == 1 ? "(1 row)" : "(" + rows.size() + " rows)");
    }

    private static void print(List<String> cells, int[] widths, PrintWriter out) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            line.append(StringUtils.rightPad(CONTROLS.matcher(cells.get(i)).replaceAll(" "), widths[i]))
                    .append("  ");
        }
        out.print(line.toString().stripTrailing() + System.lineSeparator());
    }
}
