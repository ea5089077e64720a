package org.climgraph.document;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the columns of a table in a PDF, and joins the lines of cells that wrap. */
final class Cells {
    private static final Pattern NUMBER = Pattern.compile("[^\\p{L}(]*\\d\\P{L}*");
    private static final Pattern UNFINISHED = Pattern.compile("(?:\\p{L}-|[,/]|\\b(?:of|and|the|for|in))$");
    /** Wider than any table that fits on a page. */
    private static final int MOST_COLUMNS = 100;

    private record Column(float left, float right) {
        boolean holds(Line piece) {
            return piece.left() < right && left < piece.right();
        }

        Column with(Column other) {
            return new Column(Math.min(left, other.left), Math.max(right, other.right));
        }
    }

    private Cells() {}

    /** The table with a line for each row and a tab between columns. */
    static String text(List<Line> lines, Spellings spellings) {
        List<Column> columns = columns(lines);
        double[] steps = IntStream.range(1, lines.size())
                .mapToDouble(i -> lines.get(i).baseline() - lines.get(i - 1).baseline())
                .filter(step -> step > 0.8 * lines.get(0).size())
                .sorted()
                .toArray();
        double tightest = steps.length == 0 ? 0 : steps[0];
        boolean rowsStandApart = steps.length > 3 && steps[steps.length * 2 / 3] > 1.25 * tightest;
        List<List<StringBuilder>> rows = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            List<StringBuilder> cells = cells(lines.get(i), columns);
            boolean close = i > 0
                    && lines.get(i).baseline() - lines.get(i - 1).baseline()
                            < Math.min(1.15 * tightest, 1.7 * lines.get(i).size());
            if (close && continues(rows.get(rows.size() - 1), cells, rowsStandApart)) {
                append(rows.get(rows.size() - 1), cells, spellings);
            } else {
                rows.add(cells);
            }
        }
        return rows.stream().map(row -> String.join("\t", row)).collect(joining("\n"));
    }

    /** Narrow pieces settle the columns first, so that a heading which spans two does not join them. */
    private static List<Column> columns(List<Line> lines) {
        List<Column> columns = new ArrayList<>();
        for (Line piece : lines.stream()
                .flatMap(line -> line.pieces().stream())
                .sorted(Comparator.comparingDouble(Line::width))
                .toList()) {
            Column own = new Column(piece.left(), piece.right());
            List<Column> met =
                    columns.stream().filter(column -> column.holds(piece)).toList();
            if (met.isEmpty() && columns.size() < MOST_COLUMNS) {
                columns.add(own);
            } else if (met.size() == 1) {
                columns.set(columns.indexOf(met.get(0)), met.get(0).with(own));
            }
        }
        columns.sort(Comparator.comparingDouble(Column::left));
        // A heading set left over numbers set right is one column: no line has a piece in both.
        for (int i = columns.size() - 1; i > 0; i--) {
            int right = i;
            if (lines.stream()
                    .map(line -> line.pieces().stream()
                            .map(piece -> place(piece, columns))
                            .toList())
                    .noneMatch(places -> places.contains(right - 1) && places.contains(right))) {
                columns.set(i - 1, columns.get(i - 1).with(columns.remove(i)));
            }
        }
        return columns;
    }

    private static int place(Line piece, List<Column> columns) {
        int place = 0;
        while (place < columns.size() - 1 && columns.get(place).right() <= piece.left()) {
            place++;
        }
        return place;
    }

    private static List<StringBuilder> cells(Line line, List<Column> columns) {
        List<StringBuilder> cells =
                columns.stream().map(column -> new StringBuilder()).toList();
        for (Line piece : line.pieces()) {
            StringBuilder cell = cells.get(place(piece, columns));
            cell.append(cell.isEmpty() ? "" : " ").append(piece.text());
        }
        return cells;
    }

    private static boolean continues(List<StringBuilder> row, List<StringBuilder> line, boolean rowsStandApart) {
        boolean gaps = false;
        boolean cut = false;
        for (int i = 0; i < row.size(); i++) {
            if (NUMBER.matcher(row.get(i)).matches()
                    && NUMBER.matcher(line.get(i)).matches()) {
                return false;
            }
            gaps |= line.get(i).isEmpty() && !row.get(i).isEmpty();
            cut |= !line.get(i).isEmpty() && isUnfinished(row.get(i));
        }
        StringBuilder first = line.get(0);
        return cut
                || (rowsStandApart && (gaps || opensInLowerCase(line)))
                || (first.isEmpty() && (gaps || opensInLowerCase(line)))
                || (gaps
                        && !first.isEmpty()
                        && !opensInLowerCase(row.subList(0, 1))
                        && opensInLowerCase(line.subList(0, 1)));
    }

    private static boolean isUnfinished(StringBuilder cell) {
        return UNFINISHED.matcher(cell).find(Math.max(0, cell.length() - 4));
    }

    private static boolean opensInLowerCase(List<StringBuilder> cells) {
        return cells.stream()
                .anyMatch(cell -> !cell.isEmpty() && (Character.isLowerCase(cell.charAt(0)) || cell.charAt(0) == '('));
    }

    private static void append(List<StringBuilder> row, List<StringBuilder> line, Spellings spellings) {
        for (int i = 0; i < row.size(); i++) {
            if (!line.get(i).isEmpty()) {
                spellings.prepare(row.get(i), line.get(i).toString());
                row.get(i).append(line.get(i));
            }
        }
    }
}
