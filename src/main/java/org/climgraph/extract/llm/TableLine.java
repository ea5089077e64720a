package org.climgraph.extract.llm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Table;

/**
 * One row of a table.
 *
 * @param text the whole document's
 * @param hasCells false if neither the reader nor regular tabs show the columns, in which case each line is one cell
 */
public record TableLine(String text, Table table, int index, boolean hasCells) {
    private static final Pattern CAPTION = Pattern.compile("(?i)\\W*(?:\\p{L}+ ){0,2}?(?:tab|表)");
    private static final Pattern LINE = Pattern.compile("\\S.*");
    private static final Pattern CELL = Pattern.compile("[^\\t]+");

    static List<TableLine> of(Document document) {
        List<TableLine> lines = new ArrayList<>();
        List<Passage> passages = document.content();
        for (int i = 0; i < passages.size(); i++) {
            Span span = passages.get(i).span();
            if (passages.get(i).kind() == Passage.Kind.TABLE) {
                Optional<Table> read = document.tables().stream()
                        .filter(table -> table.span().overlaps(span))
                        .findFirst();
                Table table = read.isPresent() ? read.get() : byLines(document.text(), passages, i);
                boolean hasCells = read.isPresent() || table.rows().stream().anyMatch(row -> row.size() > 1);
                IntStream.range(0, table.rows().size())
                        .forEach(row -> lines.add(new TableLine(document.text(), table, row, hasCells)));
            }
        }
        return lines;
    }

    private static Table byLines(String text, List<Passage> passages, int index) {
        Span span = passages.get(index).span();
        Span caption = IntStream.of(index - 1, index + 1)
                .filter(i -> i >= 0 && i < passages.size() && passages.get(i).kind() == Passage.Kind.CAPTION)
                .mapToObj(i -> passages.get(i).span())
                .filter(words -> CAPTION.matcher(words.of(text)).lookingAt())
                .findFirst()
                .orElse(null);
        List<Span> lines = pieces(LINE, text, span);
        List<List<Span>> cells =
                lines.stream().map(line -> pieces(CELL, text, line)).toList();
        boolean regular = cells.stream().map(List::size).distinct().count() == 1;
        return new Table(
                span, caption, regular ? cells : lines.stream().map(List::of).toList());
    }

    private static List<Span> pieces(Pattern piece, String text, Span within) {
        return piece.matcher(text)
                .region(within.start(), within.end())
                .results()
                .map(match -> new Span(match.start(), match.end()))
                .toList();
    }

    public List<Span> cells() {
        return table.rows().get(index);
    }

    /** The table with its caption. */
    public Span extent() {
        Span caption = table.caption();
        return caption == null ? table.span() : table.span().union(caption);
    }

    public List<Numeral> numbers() {
        return cells().stream()
                .flatMap(cell -> Numeral.in(text, cell, hasCells).stream())
                .toList();
    }

    /** How many rows head the table: the first, and those that follow it and hold no number. */
    public int headingRows() {
        int rows = 1;
        while (rows < table.rows().size() && at(rows).numbers().isEmpty()) {
            rows++;
        }
        return rows;
    }

    /** The caption and the rows that head the table. */
    public String heading() {
        return Stream.concat(
                        Stream.ofNullable(table.caption()).map(caption -> caption.of(text)),
                        IntStream.range(0, headingRows()).mapToObj(row -> at(row).words()))
                .collect(Collectors.joining("\n"));
    }

    public String words() {
        return cells().stream().map(cell -> cell.of(text)).collect(Collectors.joining(" | "));
    }

    TableLine at(int row) {
        return new TableLine(text, table, row, hasCells);
    }
}
