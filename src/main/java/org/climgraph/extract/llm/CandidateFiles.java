package org.climgraph.extract.llm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.climgraph.document.Dois;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.fetch.Sheet;
import org.climgraph.llm.Row;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/**
 * Reads other people's candidates: ClimatePub4KG's JSON for each paper, or one triple to a row of CSV, JSON or JSON Lines.
 * Any verdicts in the file are ignored.
 */
public final class CandidateFiles {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String TRIPLES = "kg_extraction_triplets";
    private static final String SUBJECT = "subject|source_entity_instance|head";
    private static final String RELATION = "relation|predicate|property";
    private static final String OBJECT = "object|target_entity_instance|tail";
    private static final String QUOTATION = "quotation|evidence|quote|paragraph|sentence";
    private static final Map<String, String> COLUMNS = Map.of(
            "subject", SUBJECT,
            "subjectType", "subject_type|subject_class|source_entity_type",
            "relation", RELATION,
            "object", OBJECT,
            "objectType", "object_type|object_class|target_entity_type",
            "quotation", QUOTATION);

    private final InputFile file;
    private final Consumer<String> badRows;
    private final Map<List<String>, List<Row>> byPaper = new LinkedHashMap<>();
    private boolean sawPaperRecord;

    private CandidateFiles(InputFile file, Consumer<String> badRows) {
        this.file = file;
        this.badRows = badRows;
    }

    /** The candidates of a file by paper. {@code badRows} hears of each that cannot be read, and the rest go on. */
    public static List<CandidateSet> read(InputFile file, Consumer<String> badRows) throws IOException {
        CandidateFiles reader = new CandidateFiles(file, badRows);
        String name = file.name().toLowerCase(Locale.ROOT);
        if (name.endsWith(".jsonl") || name.endsWith(".ndjson")) {
            reader.readLines();
        } else if (name.endsWith(".json")) {
            reader.readJson();
        } else {
            Sheet.open(file, SUBJECT, RELATION, OBJECT, QUOTATION).forEach(row -> reader.add(row::get), badRows);
        }
        if (reader.byPaper.isEmpty() && !reader.sawPaperRecord) {
            // Or a failed export would replace what the file brought before.
            throw new InputException(file.shown() + ": holds no candidate that can be read");
        }
        return reader.byPaper.entrySet().stream()
                .map(paper -> new CandidateSet(
                        paper.getKey().get(0),
                        paper.getKey().get(1),
                        paper.getKey().get(2),
                        paper.getValue()))
                .toList();
    }

    private void readLines() throws IOException {
        Iterator<String> lines = file.text().lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            String words = lines.next();
            try {
                if (!words.isBlank()) {
                    addAll(JSON.readTree(words), "line " + line);
                }
            } catch (JsonProcessingException e) {
                badRows.accept(file.fault(line, "this is not JSON").getMessage());
            }
        }
    }

    private void readJson() throws IOException {
        try (MappingIterator<JsonNode> values = JSON.readerFor(JsonNode.class).readValues(file.text())) {
            for (int number = 1; values.hasNextValue(); number++) {
                addAll(values.nextValue(), "record " + number);
            }
        } catch (JsonProcessingException e) {
            throw JsonRecords.damaged(file, e);
        }
    }

    /** Adds a paper's record, or a lone triple that names its paper itself. */
    private void addAll(JsonNode record, String place) {
        sawPaperRecord |= record.has(TRIPLES);
        int number = 0;
        for (JsonNode triple : record.has(TRIPLES) ? record.get(TRIPLES) : List.of(record)) {
            number++;
            try {
                add(names -> value(triple, names).or(() -> value(record, names)).orElse(""));
            } catch (IllegalArgumentException e) {
                badRows.accept(file.shown() + ": " + place + (record.has(TRIPLES) ? ", triple " + number : "") + ": "
                        + e.getMessage());
            }
        }
    }

    private static Optional<String> value(JsonNode record, String names) {
        return Splitter.on('|')
                .splitToStream(names)
                .flatMap(name -> record.properties().stream()
                        .filter(field -> Ids.key(field.getKey()).equals(Ids.key(name))))
                .map(field -> field.getValue().isNull()
                        ? ""
                        : field.getValue().asText().strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private void add(UnaryOperator<String> cell) {
        Map<String, String> values = new HashMap<>();
        COLUMNS.forEach((field, names) -> values.put(field, cell.apply(names)));
        Row row = new Row(values);
        for (String field : List.of("subject", "relation", "object")) {
            if (row.get(field).isEmpty()) {
                throw new IllegalArgumentException("the " + field + " is missing");
            }
        }
        // A column called "paper" may hold any of the three names.
        String paper = cell.apply("paper|uri");
        String doi = Dois.in(cell.apply("doi|paper_doi") + " " + paper).stream()
                .findFirst()
                .orElse("");
        String other = Dois.in(paper).isEmpty() ? paper : "";
        String title = cell.apply("title|paper_title");
        String path = cell.apply("file|file_name");
        List<String> names = List.of(
                doi, title.isEmpty() ? other : title, (path.isEmpty() ? other : path).replaceFirst("^.*[/\\\\]", ""));
        if (Ids.key(String.join("", names)).isEmpty()) {
            throw new IllegalArgumentException("no paper is named; give its doi, title or file");
        }
        byPaper.computeIfAbsent(names, unused -> new ArrayList<>()).add(row);
    }
}
