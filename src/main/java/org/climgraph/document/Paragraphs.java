package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;

/** Groups the lines of a page into paragraphs by their spacing, indents and fonts. Distances are in ems. */
final class Paragraphs {
    private static final Pattern BULLET =
            Pattern.compile("[•▪■●–]\\s|\\(?\\d{1,3}[.)]\\s+\\p{Lu}|\\[\\d{1,3}]\\s+\\p{Lu}");
    private static final int OPEN_STACKS = 40;

    private final Typography typography;

    Paragraphs(Typography typography) {
        this.typography = typography;
    }

    /** The paragraphs and captions from top to bottom. */
    List<Block> of(List<Line> lines) {
        List<Block> blocks = new ArrayList<>();
        stacks(lines).forEach(stack -> split(stack, blocks));
        blocks.sort(Comparator.comparingDouble(Block::top));
        return blocks;
    }

    /** Lines of one size, evenly set one under another. */
    private List<List<Line>> stacks(List<Line> lines) {
        List<List<Line>> stacks = new ArrayList<>();
        for (Line line : lines) {
            int at = stacks.size() - 1;
            int oldest = Math.max(0, stacks.size() - OPEN_STACKS);
            while (at >= oldest && !isAbove(stacks.get(at).get(stacks.get(at).size() - 1), line)) {
                at--;
            }
            if (at >= oldest && continues(stacks.get(at), line)) {
                stacks.get(at).add(line);
            } else {
                stacks.add(new ArrayList<>(List.of(line)));
            }
        }
        return stacks;
    }

    private static boolean isAbove(Line upper, Line lower) {
        float step = (lower.baseline() - upper.baseline()) / lower.size();
        return step > 0.6 && step < 3 && upper.left() < lower.right() && lower.left() < upper.right();
    }

    private boolean continues(List<Line> stack, Line line) {
        Line last = stack.get(stack.size() - 1);
        float step = line.baseline() - last.baseline();
        float usual = stack.size() > 1
                ? last.baseline() - stack.get(stack.size() - 2).baseline()
                : Math.max(1.3f, typography.leading()) * line.size();
        return line.hasSizeOf(last) && step < usual + 0.3 * line.size();
    }

    private void split(List<Line> stack, List<Block> blocks) {
        Block whole = new Block(Kind.PARAGRAPH, stack, false, false);
        float edge = whole.right();
        if (stack.size() < 3 && typography.isBody(whole.first())) {
            edge = Math.max(edge, whole.left() + 0.9f * typography.body().width());
        }
        int start = 0;
        boolean caption = Outline.isCaption(opening(stack));
        for (int i = 1; i <= stack.size(); i++) {
            if (i == stack.size() || (caption ? endsCaption(stack, i, edge) : breaksBefore(stack, start, i, edge))) {
                List<Line> lines = List.copyOf(stack.subList(start, i));
                Line first = lines.get(0);
                boolean indented =
                        first.left() - (lines.size() > 1 ? lines.get(1).left() : whole.left()) > 0.6 * first.size();
                boolean full = edge - stack.get(i - 1).right() < 2 * first.size();
                blocks.add(new Block(caption ? Kind.CAPTION : Kind.PARAGRAPH, lines, indented, full));
                start = i;
                caption = i < stack.size()
                        && !typography.isBody(stack.get(i))
                        && Outline.isCaption(stack.get(i).text());
            }
        }
    }

    private static String opening(List<Line> stack) {
        return stack.get(0).text() + (stack.size() > 1 ? " " + stack.get(1).text() : "");
    }

    private static boolean endsCaption(List<Line> stack, int index, float edge) {
        Line above = stack.get(index - 1);
        return stack.get(index).hasCells()
                && !above.text().endsWith("(")
                && (Block.endsSentence(above) || isShort(above, stack.get(index), edge));
    }

    private boolean breaksBefore(List<Line> stack, int start, int index, float edge) {
        Line above = stack.get(index - 1);
        Line line = stack.get(index);
        if (Character.isLowerCase(line.text().charAt(0))) {
            return false;
        }
        boolean ended = Block.endsSentence(above);
        if ((index == start + 1 && Outline.isStockHeading(above.text()))
                || (Outline.isStockHeading(line.text()) && typography.standsOut(line))) {
            return true;
        }
        if (!typography.isText(line)
                && (line.size() > 1.3 * typography.body().size()
                        || (above.font().equals(line.font()) && typography.standsOut(line)))) {
            // The lines of a title or heading break anywhere.
            return Headings.isNumbered(line.text())
                    || Outline.isStockHeading(line.text())
                    || FrontMatter.isImprint(line.text());
        }
        float shift = (line.left() - above.left()) / line.size();
        boolean fontChanges = above.isInOneFont() && !above.font().equals(line.leadFont());
        boolean hangs = index == start + 1 && !ended;
        boolean marked = BULLET.matcher(line.text()).lookingAt()
                || Outline.opensWithLabel(line.text())
                || FrontMatter.isImprint(line.text());
        return (isShort(above, line, edge) && (ended || fontChanges || marked || above.width() < 0.6 * line.width()))
                || (shift > 0.6 && ended)
                || (shift < -0.6
                        && index > start + 1
                        && (ended || marked || stack.get(start).left() < above.left() - 0.6 * line.size()))
                || (fontChanges
                        && typography.standsOut(above)
                        && (!typography.isText(above)
                                || (index - start < 4
                                        && Headings.isNumbered(stack.get(start).text())))
                        && stack.get(start).font().equals(above.font()))
                || (!hangs && ended && (marked || (fontChanges && Typography.isBold(line.leadFont()))));
    }

    /** Whether the first word of the next line would have fitted on this one. */
    private static boolean isShort(Line line, Line next, float edge) {
        int word = next.text().indexOf(' ') < 0
                ? next.text().length()
                : next.text().indexOf(' ');
        return edge - line.right() > (0.55 * word + 1) * line.size();
    }
}
