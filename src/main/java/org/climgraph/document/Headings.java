package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;
import org.jspecify.annotations.Nullable;

/** Tells a page's headings from its paragraphs, and both from the words inside figures, which it drops. */
final class Headings {
    private static final Pattern NUMBERED = Pattern.compile(
            "(?:\\d{1,2}|[A-F]\\.?\\d)(?:\\.\\d{1,2}){0,3}\\.?\\s+(?:\\| )?(?:\\p{Lu}[\\p{L}\\d]|A |\\p{IsHan})|Appendix [A-Z\\d]");
    private static final Pattern WORDS = Pattern.compile("[\\p{Lu}\\p{IsHan}\\d][^=\t]*\\p{L}{3}[^=\t]*");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final int LONGEST = 200;
    private static final int LONGEST_IN_CHINESE = 30;

    private final Typography typography;

    Headings(Typography typography) {
        this.typography = typography;
    }

    static boolean isNumbered(String words) {
        return NUMBERED.matcher(words).lookingAt();
    }

    /** Takes and gives a page's blocks in reading order. */
    List<Block> mark(List<Block> page) {
        List<Block> marked = new ArrayList<>();
        Block next = null;
        for (int i = page.size() - 1; i >= 0; i--) {
            Block block = page.get(i);
            List<Block> parts = block.kind() == Kind.PARAGRAPH ? classify(block, next) : List.of(block);
            marked.addAll(0, parts);
            next = parts.isEmpty() ? next : parts.get(0);
        }
        return marked;
    }

    private List<Block> classify(Block block, @Nullable Block next) {
        String text = block.text();
        Line line = block.typical();
        if (isHeading(block, text, next)) {
            return List.of(block.as(Kind.HEADING));
        }
        if (block.hasCells() && block.lines().size() > 1 && !typography.isBody(line) && !References.isEntry(text)) {
            return line.font().equals(typography.body().font()) ? List.of(block.as(Kind.TABLE)) : List.of();
        }
        long prose = block.lines().stream().filter(Typography::isProse).count();
        boolean inTextStyle = typography.isBody(line)
                || (typography.isText(line)
                        && (prose > 0 || block.isFinished() || block.lines().size() > 1));
        boolean kept = (inTextStyle && (WORD.matcher(text).find() || block.isFinished()))
                || (prose > 0 && (block.isFinished() || prose > 2))
                || Outline.opensWithLabel(text)
                || FrontMatter.isImprint(text)
                || References.isEntry(text);
        return kept ? withRunInHeading(block) : List.of();
    }

    private boolean isHeading(Block block, String text, @Nullable Block next) {
        if (block.lines().size() > 3
                || text.contains("://")
                || (text.contains("，") && text.length() > LONGEST_IN_CHINESE)
                || References.isEntry(text)
                || text.length() > LONGEST
                || !WORDS.matcher(text).matches()) {
            return false;
        }
        Line first = block.first();
        boolean standsOut = block.lines().stream().allMatch(typography::standsOut);
        if (isNumbered(text)
                && !block.isFinished()
                && first.size() > 0.88 * typography.body().size()
                && (standsOut || (block.lines().size() == 1 && !block.full() && text.matches("\\d\\.\\d.*")))) {
            return true;
        }
        boolean leadsText = next != null
                && next.kind() != Kind.CAPTION
                && next.kind() != Kind.TABLE
                && next.top() > block.bottom()
                && next.top() - block.bottom() < (1.5 + typography.leading()) * first.size()
                && block.sharesColumnWith(next);
        if (Outline.isStockHeading(text)) {
            return leadsText || first.size() > 0.95 * typography.body().size();
        }
        if (next == null
                || !leadsText
                || block.hasCells()
                || text.endsWith(",")
                || (block.isFinished() && (!Typography.isBold(first.font()) || text.length() > 100))) {
            return false;
        }
        Line below = next.typical();
        boolean aligned = Math.abs(block.left() - next.left()) < 2 * first.size()
                || Math.abs(block.left() + block.right() - next.left() - next.right()) < 2 * first.size();
        boolean distinct = block.lines().stream().noneMatch(line -> line.font().equals(below.font()))
                || first.size() > 1.08 * below.size();
        return aligned
                && distinct
                && !typography.isBody(first)
                && first.size() > 0.85 * below.size()
                && !Character.isLowerCase(next.first().text().charAt(0));
    }

    /** Splits off a heading that is set in its own font at the start of its paragraph. */
    private List<Block> withRunInHeading(Block block) {
        List<Line> lines = block.lines();
        String font = block.first().leadFont();
        int at = lines.size() > 1
                        && block.first().isInOneFont()
                        && lines.get(1).leadFont().equals(font)
                ? 1
                : 0;
        Line line = lines.get(at);
        if (line.isInOneFont()
                || font.equals(typography.body().font())
                || font.equals(block.last().font())) {
            return List.of(block);
        }
        List<Line> head = new ArrayList<>(lines.subList(0, at));
        head.add(line.part(0, line.lead()));
        List<Line> rest = new ArrayList<>(lines.subList(at, lines.size()));
        rest.set(0, line.part(line.lead(), line.text().length()));
        Block heading = new Block(Kind.HEADING, head, false, false);
        String words = heading.text();
        boolean closed = Outline.isStockHeading(words)
                || (words.length() > 5
                        && words.endsWith(".")
                        && WORDS.matcher(words).matches());
        return closed
                        && !References.isEntry(block.text())
                        && Character.isUpperCase(rest.get(0).text().charAt(0))
                ? List.of(heading, new Block(Kind.PARAGRAPH, rest, true, block.full()))
                : List.of(block);
    }
}
