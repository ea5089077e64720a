package org.climgraph.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;
import org.climgraph.model.Span;
import org.climgraph.model.Table;
import org.jspecify.annotations.Nullable;

/** Collects the blocks that a reader finds, in reading order, into one text with its spans. */
final class DocumentBuilder {
    private static final int LONGEST_LOOK_BACK = 2000;
    /** The heap that a passage and a cell take, here and on their way into a store. */
    static final int PASSAGE_BYTES = 600;

    private static final int CELL_BYTES = 200;
    private static final Pattern FIGURE = Pattern.compile("(?i)fig|图");

    private final StringBuilder text = new StringBuilder();
    private final List<Passage> blocks = new ArrayList<>();
    private final List<Integer> pageStarts = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();

    /** Adds a block. A {@code PARAGRAPH} or {@code HEADING} may still get another kind from its words and place. */
    void add(Kind kind, String words) {
        if (kind == Kind.TABLE) {
            addTable(Arrays.stream(words.split("\n", -1))
                    .map(row -> List.of(row.split("\t", -1)))
                    .toList());
        } else if (!words.isBlank()) {
            int start = text.length();
            text.append(words);
            close(kind, start);
            captionTableAbove();
        }
    }

    /** The words of the last block if it is a paragraph, or else nothing. */
    String openParagraph() {
        if (blocks.isEmpty() || blocks.get(blocks.size() - 1).kind() != Kind.PARAGRAPH) {
            return "";
        }
        Span last = blocks.get(blocks.size() - 1).span();
        return text.substring(Math.max(last.start(), last.end() - LONGEST_LOOK_BACK), last.end());
    }

    /** Adds words to the end of the last block. */
    void extend(String words) {
        Passage last = blocks.remove(blocks.size() - 1);
        text.setLength(last.span().end());
        text.append(words);
        close(last.kind(), last.span().start());
    }

    /** Adds a table, with a tab between cells and a line for each row. */
    void addTable(List<List<String>> rows) {
        if (rows.stream().flatMap(List::stream).allMatch(String::isBlank)) {
            return;
        }
        int start = text.length();
        List<List<Span>> cells = new ArrayList<>();
        for (List<String> row : rows) {
            Allowance.claim((long) CELL_BYTES * row.size());
            text.append(cells.isEmpty() ? "" : "\n");
            List<Span> spans = new ArrayList<>();
            for (String cell : row) {
                text.append(spans.isEmpty() ? "" : "\t");
                spans.add(new Span(text.length(), text.length() + cell.length()));
                text.append(cell);
            }
            cells.add(spans);
        }
        Span caption = precedingCaption();
        if (caption != null
                && !tables.isEmpty()
                && caption.equals(tables.get(tables.size() - 1).caption())) {
            caption = null;
        }
        tables.add(new Table(close(Kind.TABLE, start), caption, cells));
    }

    /** Notes that a page, counted from 1, and any empty pages before it begin at an offset in the next block. */
    void startPage(int page, int offset) {
        while (pageStarts.size() < page) {
            pageStarts.add(text.length() + offset);
        }
    }

    Document build(String format, String title, @Nullable String doi) {
        String whole = text.toString();
        return new Document(format, title, doi, whole, Outline.of(whole, blocks), pageStarts, tables);
    }

    /** Builds a document whose format has no field for the DOI, with the one that its head gives as its own. */
    Document buildWithOwnDoi(String format, String title) {
        Document read = build(format, title, null);
        return new Document(
                format,
                title,
                Dois.own(read.text(), read.passages()),
                read.text(),
                read.passages(),
                pageStarts,
                tables);
    }

    /** Some journals print the caption under the table. */
    private void captionTableAbove() {
        Table table = tables.isEmpty() ? null : tables.get(tables.size() - 1);
        if (table != null
                && table.caption() == null
                && blocks.get(blocks.size() - 2).span().equals(table.span())) {
            Span caption = precedingCaption();
            if (caption != null && Outline.isCaption(text.substring(caption.start(), caption.end()))) {
                tables.set(tables.size() - 1, new Table(table.span(), caption, table.rows()));
            }
        }
    }

    private @Nullable Span precedingCaption() {
        if (blocks.isEmpty()) {
            return null;
        }
        Passage last = blocks.get(blocks.size() - 1);
        String words = text.substring(last.span().start(), last.span().end());
        boolean caption = last.kind() == Kind.CAPTION || Outline.isCaption(openParagraph());
        return caption && !FIGURE.matcher(words).lookingAt() ? last.span() : null;
    }

    private Span close(Kind kind, int start) {
        if (text.length() > Documents.MAX_TEXT) {
            throw new InputException("the file holds more than the limit of " + Documents.MAX_TEXT + " characters");
        }
        Allowance.claim(PASSAGE_BYTES);
        Span span = new Span(start, text.length());
        blocks.add(new Passage(span, kind, ""));
        text.append("\n\n");
        return span;
    }
}
