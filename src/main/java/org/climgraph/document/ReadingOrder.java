package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;

/** Orders the blocks of a page: down a column, then the column to its right, and otherwise as they were drawn. */
final class ReadingOrder {
    /** A page with more blocks is a chart or a map, and comparing each pair would be slow. */
    private static final int MOST_BLOCKS = 400;

    private record Box(float left, float right, float top, float bottom) {
        boolean precedes(Box other) {
            boolean sameColumn = left < other.right - 2 && other.left < right - 2;
            return sameColumn
                    ? bottom < other.top + 2
                    : right <= other.left + 2 && top < other.bottom && other.top < bottom;
        }
    }

    private ReadingOrder() {}

    static List<Block> of(List<Block> drawn) {
        if (drawn.size() > MOST_BLOCKS) {
            return drawn;
        }
        List<Box> boxes = drawn.stream()
                .map(block -> new Box(block.left(), block.right(), block.top(), block.bottom()))
                .toList();
        boolean[] seen = new boolean[drawn.size()];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < seen.length; i++) {
            visit(i, boxes, seen, order);
        }
        return order.stream().map(drawn::get).toList();
    }

    private static void visit(int index, List<Box> boxes, boolean[] seen, List<Integer> order) {
        if (!seen[index]) {
            seen[index] = true;
            for (int i = 0; i < seen.length; i++) {
                if (boxes.get(i).precedes(boxes.get(index))) {
                    visit(i, boxes, seen, order);
                }
            }
            order.add(index);
        }
    }
}
