package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;

/** Gathers what stands under or over a table's caption into one block, a line for each row. */
final class TableAreas {
    private static final Pattern TABLE_CAPTION = Pattern.compile("(?i)(?:\\w+ ){0,2}table|表");
    private static final float WIDEST_GAP = 3.6f;

    private final Typography typography;

    TableAreas(Typography typography) {
        this.typography = typography;
    }

    /** The blocks of a page, with each table's body in one block after its caption. */
    List<Block> gather(List<Block> page) {
        List<Block> blocks = new ArrayList<>(page);
        for (Block caption : page) {
            if (caption.kind() == Kind.CAPTION
                    && TABLE_CAPTION.matcher(caption.text()).lookingAt()) {
                List<Block> below = body(caption, blocks, 1);
                List<Block> above = body(caption, blocks, -1);
                List<Block> body = distance(caption, above) < distance(caption, below) ? above : below;
                if (!body.isEmpty()) {
                    blocks.removeAll(new HashSet<>(body));
                    blocks.add(blocks.indexOf(caption) + 1, rows(body));
                }
            }
        }
        return blocks;
    }

    private static double distance(Block caption, List<Block> body) {
        if (body.stream().mapToInt(block -> block.lines().size()).sum() < 2) {
            return Double.MAX_VALUE;
        }
        return body.stream()
                .mapToDouble(block -> Math.max(block.top() - caption.bottom(), caption.top() - block.bottom()))
                .min()
                .orElseThrow();
    }

    /** Walks away from the caption, down for 1 and up for -1, until running text or a wide gap. */
    private List<Block> body(Block caption, List<Block> page, int direction) {
        float start = far(caption, direction);
        List<Block> beyond = page.stream()
                .filter(block -> near(block, direction) > start - 2)
                .sorted(Comparator.comparingDouble(block -> near(block, direction)))
                .toList();
        float left = caption.left();
        float right = Math.max(caption.right(), left + 0.8f * typography.body().width());
        float reached = start;
        Set<Block> inside = new HashSet<>();
        for (Block block : beyond) {
            if (block.right() > left && block.left() < right) {
                boolean cell = isCell(block, page, left, right) || isLaterCell(block, inside, page, left);
                boolean row = block.hasCells() || hasNeighbour(block, page, left, right);
                float widest =
                        row && !inside.isEmpty() && !typography.isBody(block.typical()) ? 2 * WIDEST_GAP : WIDEST_GAP;
                if ((endsTable(block) && !cell)
                        || near(block, direction) - reached
                                > widest * caption.first().size()) {
                    break;
                }
                inside.add(block);
                left = Math.min(left, block.left());
                right = Math.max(right, block.right());
                reached = Math.max(reached, far(block, direction));
            }
        }
        float end = reached + caption.first().size();
        return beyond.stream()
                .filter(block -> inside.contains(block)
                        || (far(block, direction) < end
                                && !endsTable(block)
                                && !typography.isBody(block.typical())
                                && inside.stream().anyMatch(cell -> cell.first().hasSizeOf(block.first()))))
                .toList();
    }

    private boolean endsTable(Block block) {
        if (block.kind() != Kind.PARAGRAPH) {
            return true;
        }
        Line first = block.first();
        boolean wide = block.right() - block.left() > 0.85 * typography.body().width();
        boolean prose = block.lines().stream().anyMatch(Typography::isProse) && !block.hasCells();
        boolean heading = first.size() > 0.97 * typography.body().size()
                && typography.standsOut(first)
                && (Headings.isNumbered(first.text())
                        || Outline.isStockHeading(first.text())
                        || !first.hasSizeOf(typography.body()));
        return heading
                || (wide
                        && prose
                        && (typography.isBody(block.typical()) || block.lines().size() > 3));
    }

    /** Prose is a cell when short text in the same type stands beside it within the table. */
    private boolean isCell(Block block, List<Block> page, float left, float right) {
        return block.kind() == Kind.PARAGRAPH
                && !typography.isBody(block.typical())
                && (block.first().hasCells() || hasNeighbour(block, page, left, right));
    }

    /** Even in the type of the running text, prose is a cell when it stands under a later column and has a row's start beside it. */
    private boolean isLaterCell(Block block, Set<Block> inside, List<Block> page, float left) {
        Line last = block.last();
        boolean underColumn = inside.stream()
                .flatMap(cell -> cell.lines().stream())
                .flatMap(line -> line.pieces().stream())
                .anyMatch(piece -> Math.abs(piece.left() - last.left()) < 1 && piece.hasSizeOf(last));
        return block.kind() == Kind.PARAGRAPH
                && underColumn
                && last.left() > left + 4 * last.size()
                && (block.first().hasCells() || hasNeighbour(block, page, left, last.left()));
    }

    private boolean hasNeighbour(Block block, List<Block> page, float left, float right) {
        return page.stream()
                .anyMatch(other -> other.lines().stream().anyMatch(block.first()::isLevelWith)
                        && !other.sharesColumnWith(block)
                        && other.right() > left
                        && other.left() < right
                        && other.first().hasSizeOf(block.first())
                        && !endsTable(other));
    }

    private static float near(Block block, int direction) {
        return direction > 0 ? block.top() : -block.bottom();
    }

    private static float far(Block block, int direction) {
        return direction > 0 ? block.bottom() : -block.top();
    }

    private static Block rows(List<Block> body) {
        List<Line> lines =
                Rows.of(body.stream().flatMap(block -> block.lines().stream()).toList(), line -> line).stream()
                        .map(row -> row.stream().reduce(Line::followedBy).orElseThrow())
                        .toList();
        return new Block(Kind.TABLE, lines, false, false);
    }
}
