package org.climgraph.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.climgraph.model.Spreadsheets;

/** Every work that has been screened for one folder, with the reason, over all runs. */
final class ScreeningLog {
    private static final String HEADER =
            "decision,reason,title,year,doi,openalex,found_by,screened_by,file,licence,why_no_file";

    record Row(
            String id,
            String doi,
            String title,
            int year,
            String licence,
            String foundBy,
            Screening screening,
            PdfFolder.Result pdf) {}

    private final Path file;
    private final Map<String, Row> rows = new LinkedHashMap<>();

    ScreeningLog(Path file) {
        this.file = file;
        Json.load(file, new TypeReference<List<Row>>() {}).orElse(List.of()).forEach(row -> rows.put(row.id(), row));
    }

    Optional<Row> row(Work work) {
        return Optional.ofNullable(rows.get(work.id()));
    }

    void put(Work work, String foundBy, Screening screening, PdfFolder.Result pdf) {
        rows.put(
                work.id(),
                new Row(work.id(), work.doi(), work.title(), work.year(), work.licence(), foundBy, screening, pdf));
    }

    void save(Path report) throws IOException {
        Json.save(file, Json.bytes(rows.values()));
        // Without the byte-order mark, Excel does not read the file as UTF-8.
        StringBuilder csv = new StringBuilder("\uFEFF" + HEADER + "\r\n");
        try (CSVPrinter printer = new CSVPrinter(csv, CSVFormat.RFC4180)) {
            for (Row row : rows.values()) {
                printer.printRecord(cells(row).map(cell -> Spreadsheets.inert(cell.replaceAll("[\\t\\r\\n]", " "))));
            }
        }
        Json.save(report, csv.toString().getBytes(UTF_8));
    }

    private static Stream<String> cells(Row row) {
        return Stream.of(
                row.screening().decision().name().toLowerCase(Locale.ROOT),
                row.screening().reason(),
                row.title(),
                row.year() == 0 ? "" : Integer.toString(row.year()),
                row.doi(),
                Work.OPENALEX + row.id(),
                row.foundBy(),
                row.screening().by(),
                row.pdf().file(),
                row.licence(),
                row.pdf().fault());
    }
}
