package org.climgraph.fetch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/**
 * A table in a text file, as people and spreadsheets save it: with commas, semicolons, tabs or bars, titles above the
 * header, and empty rows. A column is asked for by its name, in which case, spaces and punctuation do not count, or by
 * several, as in {@code "name|title"}.
 */
public final class Sheet {
    private static final String SEPARATORS = ",;\t|";
    private static final int HEAD_CHARACTERS = 1 << 16;
    private static final int HEAD_ROWS = 50;
    private static final String PADDING = " \t\r\n\u00a0\u202f\ufeff";

    private final InputFile file;
    private final BufferedReader text;
    private final Header header;
    private final Map<String, Integer> positions = new HashMap<>();

    private record Header(char separator, List<List<String>> above, List<String> cells) {
        List<String> keys() {
            return cells.stream().map(Ids::key).toList();
        }

        long width() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    /** A row that is not empty. */
    public final class Row {
        private final long line;
        private final List<String> cells;

        private Row(long line, List<String> cells) {
            this.line = line;
            this.cells = cells;
        }

        /** The line of the file on which the row begins, from 1. */
        public long line() {
            return line;
        }

        /** The cell without padding; empty if the sheet or the row lacks the column. */
        public String get(String column) {
            int position = position(column);
            return position >= 0 && position < cells.size() ? cells.get(position) : "";
        }

        /** Up to the last cell that is not empty. */
        public List<String> cells() {
            return cells;
        }
    }

    private Sheet(InputFile file, BufferedReader text, Header header) {
        this.file = file;
        this.text = text;
        this.header = header;
    }

    /**
     * Finds the header that has these columns.
     *
     * @throws InputException if there is none
     */
    public static Sheet open(InputFile file, String... columns) throws IOException {
        return find(file, columns)
                .orElseThrow(() -> new InputException(file.shown() + ": found no header row with the columns "
                        + Arrays.stream(columns)
                                .map(column -> "'" + column.replace("|", "' or '") + "'")
                                .collect(Collectors.joining(", "))));
    }

    /** Like {@link #open}, but empty for a file with no such header, which cannot be read again. */
    public static Optional<Sheet> find(InputFile file, String... columns) throws IOException {
        BufferedReader text = file.text();
        char[] head = new char[HEAD_CHARACTERS];
        text.mark(HEAD_CHARACTERS + 1);
        String start = new String(head, 0, IOUtils.read(text, head));
        text.reset();
        Predicate<List<String>> complete = keys ->
                Arrays.stream(columns).allMatch(column -> keys(column).stream().anyMatch(keys::contains));
        // The widest wins, because a title may be a column's name too.
        return SEPARATORS
                .chars()
                .mapToObj(separator -> candidates(start, (char) separator))
                .flatMap(List::stream)
                .filter(candidate -> complete.test(candidate.keys()))
                .reduce((best, other) -> other.width() > best.width() ? other : best)
                .map(header -> new Sheet(file, text, header));
    }

    /** The names of the columns, as written. */
    public List<String> columns() {
        return header.cells();
    }

    public boolean has(String column) {
        return position(column) >= 0;
    }

    /** The cells above the header. */
    public List<String> titles() {
        return header.above().stream().flatMap(List::stream).toList();
    }

    /**
     * Passes on each row, once. One that is wider than the header, or for which {@code consumer} throws an
     * IllegalArgumentException, is reported with its file and line, and the rest go on.
     *
     * @throws InputException if a quotation mark is never closed
     */
    public void forEach(Consumer<Row> consumer, Consumer<String> badRows) throws IOException {
        forEachOfAnyWidth(
                row -> {
                    if (row.cells.size() > columns().size()) {
                        throw new IllegalArgumentException("the row has " + row.cells.size() + " cells and the header "
                                + columns().size() + "; put quotation marks around a cell with a separator in it");
                    }
                    consumer.accept(row);
                },
                badRows);
    }

    /** Like {@link #forEach}, but a row may be wider than the header. */
    public void forEachOfAnyWidth(Consumer<Row> consumer, Consumer<String> badRows) throws IOException {
        CSVParser parser = parser(text, header.separator());
        long line = 1;
        try {
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                CSVRecord record = records.next();
                List<String> cells = cells(record);
                try {
                    if (record.getRecordNumber() > header.above().size()
                            && !cells.isEmpty()
                            && !cells.equals(columns())) {
                        consumer.accept(new Row(line, cells));
                    }
                } catch (IllegalArgumentException e) {
                    badRows.accept(file.badRow(line, e));
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CSVException
                    ? file.fault(line, "a quotation mark is never closed; the file may be cut off")
                    : e;
        }
    }

    private int position(String column) {
        return positions.computeIfAbsent(column, unused -> {
            List<String> keys = header.keys();
            for (String key : keys(column)) {
                if (keys.indexOf(key) != keys.lastIndexOf(key)) {
                    throw new InputException(file.shown() + ": two columns are named '"
                            + columns().get(keys.indexOf(key)) + "'");
                } else if (keys.contains(key)) {
                    return keys.indexOf(key);
                }
            }
            return -1;
        });
    }

    private static List<String> keys(String column) {
        return Arrays.stream(column.split("\\|")).map(Ids::key).toList();
    }

    private static List<Header> candidates(String start, char separator) {
        List<List<String>> rows = new ArrayList<>();
        List<Header> candidates = new ArrayList<>();
        try (CSVParser parser = parser(new StringReader(start), separator)) {
            parser.stream().limit(HEAD_ROWS).map(Sheet::cells).forEach(cells -> {
                candidates.add(new Header(separator, List.copyOf(rows), cells));
                rows.add(cells);
            });
        } catch (IOException | UncheckedIOException e) {
            // The head may end within a quoted cell.
            return candidates;
        }
        return candidates;
    }

    private static CSVParser parser(Reader text, char separator) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get()
                .parse(text);
    }

    private static List<String> cells(CSVRecord record) {
        String[] cells = record.values();
        int width = 0;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = StringUtils.strip(cells[i], PADDING);
            width = cells[i].isEmpty() ? width : i + 1;
        }
        return Arrays.asList(cells).subList(0, width);
    }
}
