package org.climgraph.bench;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a Markdown table, each row as soon as it is known. */
final class Table {
    Table(String title, String... columns) {
        System.out.println("\n" + title + "\n");
        row((Object[]) columns);
        System.out.println("|---".repeat(columns.length) + "|");
    }

    /** Prints times with their ratios to the first. */
    static void ofRatios(String title, Map<String, Time> times) {
        Table table = new Table(title, "", "Wall seconds", "Ratio", "CPU seconds", "Ratio");
        Time first = times.values().iterator().next();
        times.forEach((name, time) ->
                table.row(name, time.wall(), time.wall() / first.wall(), time.cpu(), time.cpu() / first.cpu()));
    }

    void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String text(Object cell) {
        if (cell instanceof Double number) {
            return String.format(Locale.ROOT, number < 10 ? "%.2f" : "%,.1f", number);
        }
        return cell instanceof Number whole ? String.format(Locale.ROOT, "%,d", whole.longValue()) : cell.toString();
    }
}
