package org.climgraph.extract.llm;

/**
 * One row of a table.
 *
 * @param text the whole document's
 * @param hasCells false if the reader found no cells, in which case each line of the table's text is one cell
 */
public record TableLine(String text, Table table, int index, boolean hasCells) {
    private static final Pattern CAPTION = Pattern.compile("(?i)\\W*(?:\\p{L}+ ){0,2}?(?:tab|表)");
    private static final Pattern LINE = Pattern.compile("\\S.*");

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
                IntStream.range(0, table.rows().size())
                        .forEach(row -> lines.add(new TableLine(document.text(), table, row, read.isPresent())));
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
        List<List<Span>> rows = LINE.matcher(text)
                .region(span.start(), span.end())
                .results()
                .map(line -> List.of(new Span(line.start(), line.end())))
                .toList();
        return new Table(span, caption, rows);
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
        return cells().stream().flatMap(cell -> Numeral.in(text, cell, hasCells).stream()).toList();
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
