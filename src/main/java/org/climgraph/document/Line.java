package org.climgraph.document;

import java.util.List;
import java.util.stream.Stream;

/**
 * Text on one baseline. A tab in it marks a gap as wide as those between a table's cells.
 *
 * @param font the font of most of its letters, or empty if it has none
 * @param leadFont the font of its first letter
 * @param lead how many characters come before the first letter in another font
 * @param joined the pieces that it was put together from, or none if it is one
 */
record Line(
        String text,
        int page,
        float left,
        float right,
        float baseline,
        float size,
        String font,
        String leadFont,
        int lead,
        List<Line> joined) {
    private static final float CELL_GAP = 1.5f;

    List<Line> pieces() {
        return joined.isEmpty() ? List.of(this) : joined;
    }

    float width() {
        return right - left;
    }

    boolean hasCells() {
        return text.indexOf('\t') >= 0;
    }

    boolean isInOneFont() {
        return lead >= text.length();
    }

    boolean hasSizeOf(Line other) {
        return Math.abs(size - other.size) <= 0.045 * size;
    }

    boolean isLevelWith(Line other) {
        return Math.abs(baseline - other.baseline) < 0.4 * Math.max(size, other.size);
    }

    /** This line continued by one to its right. */
    Line followedBy(Line next) {
        boolean runIn = isInOneFont() && !next.font.isEmpty() && next.size < size && next.size > 0.8 * size;
        Line main = text.length() >= next.text.length() && !font.isEmpty() && !runIn ? this : next;
        float ems = (next.left - right) / main.size;
        String gap = ems > CELL_GAP ? "\t" : ems > 0.1 ? " " : "";
        boolean leadGoesOn =
                isInOneFont() && (leadFont.isEmpty() || next.leadFont.isEmpty() || leadFont.equals(next.leadFont));
        return new Line(
                text + gap + next.text,
                page,
                left,
                next.right,
                main.baseline,
                main.size,
                main.font,
                leadFont.isEmpty() ? next.leadFont : leadFont,
                leadGoesOn ? text.length() + gap.length() + next.lead : lead,
                Stream.concat(pieces().stream(), next.pieces().stream()).toList());
    }

    /** The same line with only a part of its text. */
    Line part(int start, int end) {
        String part = text.substring(start, end).strip();
        String partFont = start == 0 ? leadFont : font;
        return new Line(part, page, left, right, baseline, size, partFont, partFont, part.length(), List.of());
    }
}
