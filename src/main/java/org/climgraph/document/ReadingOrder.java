package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Orders the blocks of a page: down a column, then the column to its right, as far as a block that spans both. */
final class ReadingOrder {
    /** A page with more blocks is a chart or a map, and comparing them all would be slow. */
    private static final int MOST_BLOCKS = 600;

    private record Box(Block block, float left, float right, float top) {
        boolean overlaps(Box other) {
            return left < other.right && other.left < right;
        }
    }

    private ReadingOrder() {}

    static List<Block> of(List<Block> blocks) {
        if (blocks.size() > MOST_BLOCKS) {
            return blocks;
        }
        List<Box> waiting = new ArrayList<>();
        blocks.forEach(block -> waiting.add(new Box(block, block.left(), block.right(), block.top())));
        waiting.sort(Comparator.comparingDouble(Box::top));
        List<Block> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            ordered.add(waiting.remove(next(waiting)).block());
        }
        return ordered;
    }

    /** The leftmost of the blocks that have nothing left to read above them. */
    private static int next(List<Box> waiting) {
        int next = 0;
        for (int i = 1; i < waiting.size(); i++) {
            Box box = waiting.get(i);
            if (box.right() <= waiting.get(next).left()
                    && waiting.subList(0, i).stream().noneMatch(box::overlaps)) {
                next = i;
            }
        }
        return next;
    }
}
