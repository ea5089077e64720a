package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.climgraph.model.Allowance;

/** Joins the pieces on each baseline into lines, but not across the gutter between columns. Distances are in ems. */
final class Rows {
    /** A piece this long that follows a wide gap is a line of another column, not a cell. */
    private static final int COLUMN_LINE = 32;

    private static final int DISPLAY_SIZE = 12;
    private static final int SYMBOLS = 12;

    private record Piece(Line line, int drawn) {}

    private Rows() {}

    /** The lines of a page from top to bottom, given its pieces in drawing order. */
    static List<Line> lines(List<Line> pieces) {
        List<List<Piece>> rows = of(
                IntStream.range(0, pieces.size())
                        .mapToObj(i -> new Piece(pieces.get(i), i))
                        .toList(),
                Piece::line);
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<List<Piece>> around = rows.subList(Math.max(0, i - 3), Math.min(rows.size(), i + 4));
            Piece last = null;
            for (Piece piece : rows.get(i)) {
                Allowance.check();
                if (last != null
                        && piece.line().right() < last.line().right()
                        && piece.line().text().length() < SYMBOLS) {
                    continue; // Part of a formula, drawn over the piece before it.
                }
                if (last != null && continues(last, piece, around)) {
                    lines.add(lines.remove(lines.size() - 1).followedBy(piece.line()));
                } else {
                    lines.add(piece.line());
                }
                last = piece;
            }
        }
        return lines;
    }

    /** Groups things by the baseline of their text, from top to bottom and from left to right. */
    static <T> List<List<T>> of(List<T> things, Function<T, Line> line) {
        List<List<T>> rows = new ArrayList<>();
        for (T thing : things.stream()
                .sorted(Comparator.comparingDouble(t -> line.apply(t).baseline()))
                .toList()) {
            if (rows.isEmpty() || !line.apply(rows.get(rows.size() - 1).get(0)).isLevelWith(line.apply(thing))) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(thing);
        }
        rows.forEach(
                row -> row.sort(Comparator.comparingDouble(t -> line.apply(t).left())));
        return rows;
    }

    private static boolean continues(Piece before, Piece after, List<List<Piece>> around) {
        Line left = before.line();
        Line right = after.line();
        float gap = (right.left() - left.right()) / Math.min(left.size(), right.size());
        if (gap < -1 || (left.size() > DISPLAY_SIZE && FrontMatter.isMasthead(left.text()))) {
            return false;
        }
        if (gap < 0.9 || (gap < 12 && isBridged(left, right, around))) {
            return true;
        }
        boolean columns = right.text().length() >= COLUMN_LINE
                && (gap > 5
                        || (left.text().length() >= COLUMN_LINE
                                && left.leadFont().equals(right.leadFont())));
        return after.drawn() == before.drawn() + 1
                && !columns
                && Math.abs(left.size() - right.size()) < 0.3 * left.size()
                && !Outline.isCaption(right.text());
    }

    /** A gap that the next or the previous line of prose spans is a formula's place or a wide space. */
    private static boolean isBridged(Line left, Line right, List<List<Piece>> around) {
        return around.stream()
                .flatMap(List::stream)
                .map(Piece::line)
                .anyMatch(other -> other.left() < left.right() - left.size()
                        && other.right() > right.left()
                        && Math.abs(other.baseline() - right.baseline()) < 1.5 * other.size()
                        && other.hasSizeOf(left.text().length() > right.text().length() ? left : right)
                        && Typography.isProse(other));
    }
}
