package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;

/** Orders the blocks of a page: down a column, then the column to its right, as far as a block that spans both. */
final class ReadingOrder {
    /** A page with more blocks is a chart or a map, and comparing them all would be slow. */
    private static final int MOST_BLOCKS = 600;

    private record Box(float left, float right, float top) {
        boolean overlaps(Box other) {
            return left < other.right && other.left < right;
        }
    }

    private final List<Box> boxes;
    private final boolean[] seen;
    private final List<Integer> order = new ArrayList<>();

    private ReadingOrder(List<Block> blocks) {
        boxes = blocks.stream()
                .map(block -> new Box(block.left(), block.right(), block.top()))
                .toList();
        seen = new boolean[boxes.size()];
    }

    /** Takes the blocks from top to bottom. */
    static List<Block> of(List<Block> blocks) {
        if (blocks.size() > MOST_BLOCKS) {
            return blocks;
        }
        ReadingOrder reading = new ReadingOrder(blocks);
        for (int i = 0; i < blocks.size(); i++) {
            reading.visit(i);
        }
        return reading.order.stream().map(blocks::get).toList();
    }

    private void visit(int index) {
        if (!seen[index]) {
            seen[index] = true;
            for (int i = 0; i < seen.length; i++) {
                if (!seen[i] && precedes(boxes.get(i), boxes.get(index))) {
                    visit(i);
                }
            }
            order.add(index);
        }
    }

    private boolean precedes(Box one, Box other) {
        if (one.overlaps(other)) {
            return one.top() < other.top();
        }
        return one.left() < other.left()
                && boxes.stream()
                        .noneMatch(span -> other.top() < span.top()
                                && span.top() < one.top()
                                && span.overlaps(one)
                                && span.overlaps(other));
    }
}
