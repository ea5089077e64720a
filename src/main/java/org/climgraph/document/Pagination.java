package org.climgraph.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.climgraph.model.Passage.Kind;
import org.climgraph.model.Span;

/** Writes whole blocks in an order in which page numbers never fall, so that each page is one stretch of the text. */
final class Pagination {
    /** A block's text, with the offset in it at which each page after its first begins. */
    private record Piece(Kind kind, String text, int page, List<Integer> turns) {
        int lastPage() {
            return page + turns.size();
        }

        Piece part(int start, int end) {
            int passed = (int) turns.stream().filter(turn -> turn <= start).count();
            List<Integer> inside = turns.stream()
                    .filter(turn -> start < turn && turn < end)
                    .map(turn -> turn - start)
                    .toList();
            return new Piece(kind, text.substring(start, end), page + passed, inside);
        }
    }

    private Pagination() {}

    static void write(List<Block> blocks, Spellings spellings, DocumentBuilder builder) {
        Deque<Piece> waiting = new ArrayDeque<>();
        blocks.stream().map(block -> piece(block, spellings)).forEach(waiting::add);
        while (!waiting.isEmpty()) {
            Piece piece = waiting.remove();
            // The floats and notes that interrupted a paragraph go before it, on the page where it begins.
            while (!piece.turns().isEmpty()
                    && !waiting.isEmpty()
                    && waiting.element().page() <= piece.page()) {
                write(waiting.remove(), builder);
            }
            if (waiting.isEmpty() || waiting.element().page() >= piece.lastPage()) {
                write(piece, builder);
            } else {
                divide(piece, waiting, builder);
            }
        }
    }

    /** A paragraph that leaps a page of floats is divided after the last sentence that begins before that page ends. */
    private static void divide(Piece piece, Deque<Piece> waiting, DocumentBuilder builder) {
        int floats = waiting.element().page();
        int turn = piece.turns().get(floats - piece.page());
        int cut = Sentences.of(piece.text(), new Span(0, piece.text().length())).stream()
                .map(Span::start)
                .filter(start -> start >= turn)
                .min(Comparator.naturalOrder())
                .orElse(piece.text().length());
        Piece head = piece.part(0, cut);
        write(
                new Piece(
                        head.kind(),
                        head.text().strip(),
                        head.page(),
                        head.turns().stream().filter(at -> at < turn).toList()),
                builder);
        if (cut < piece.text().length()) {
            Piece rest = piece.part(cut, piece.text().length());
            while (!waiting.isEmpty() && waiting.element().page() < rest.page()) {
                write(waiting.remove(), builder);
            }
            waiting.addFirst(rest);
        }
    }

    private static void write(Piece piece, DocumentBuilder builder) {
        builder.startPage(piece.page(), 0);
        for (int i = 0; i < piece.turns().size(); i++) {
            builder.startPage(piece.page() + i + 1, piece.turns().get(i));
        }
        builder.add(piece.kind(), piece.text());
    }

    /** A block's words with its line ends mended. */
    static String text(Block block, Spellings spellings) {
        return piece(block, spellings).text();
    }

    private static Piece piece(Block block, Spellings spellings) {
        if (block.kind() == Kind.TABLE) {
            return new Piece(
                    Kind.TABLE,
                    Cells.text(block.lines(), spellings),
                    block.first().page(),
                    List.of());
        }
        StringBuilder text = new StringBuilder();
        List<Integer> turns = new ArrayList<>();
        int page = block.first().page();
        for (Line line : block.lines()) {
            String words = line.text().replace('\t', ' ');
            spellings.prepare(text, words);
            while (page + turns.size() < line.page()) {
                turns.add(text.length());
            }
            text.append(words);
        }
        return new Piece(block.kind(), text.toString(), page, turns);
    }
}
