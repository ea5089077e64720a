package org.climgraph.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/** Reads works from pages of the API, single records, arrays and the JSON Lines of a snapshot. */
public final class WorkFiles {
    /** Longer than any one record. A file whose first line is longer is one document. */
    private static final int LONGEST_LINE = 16 << 20;

    private static final String DAMAGED = "the JSON is cut off or damaged";

    private final Works works = new Works();
    private final Predicate<Work> wanted;
    private final Consumer<String> onBadRecord;

    private WorkFiles(Predicate<Work> wanted, Consumer<String> onBadRecord) {
        this.wanted = wanted;
        this.onBadRecord = onBadRecord;
    }

    /**
     * The wanted works of the files. Records of authors, institutions and the like are passed over.
     *
     * @throws InputException if a file is cut off or cannot be read
     */
    public static Works read(List<Path> paths, Predicate<Work> wanted, Consumer<String> onBadRecord) {
        WorkFiles reader = new WorkFiles(wanted, onBadRecord);
        InputFiles.walk(paths, reader::read);
        return reader.works;
    }

    private void read(InputFile file) throws IOException {
        BufferedReader text = file.text();
        String first = firstLine(text);
        if (!first.startsWith("{") && !first.startsWith("[")) {
            if (file.name().matches("(?i).*\\.(nd)?jsonl?")) {
                throw file.fault(1, "the file is empty or is not JSON");
            }
            onBadRecord.accept(file.shown() + ": not JSON");
        } else if (first.startsWith("{") && isWhole(first)) {
            readLines(file, text);
        } else {
            try (JsonParser parser = Json.MAPPER.createParser(text)) {
                try {
                    readValues(file, parser, 0);
                } catch (JsonProcessingException e) {
                    throw file.fault(parser.currentLocation().getLineNr(), DAMAGED);
                }
            }
        }
    }

    /** The first line that is not blank, left unread. One that is too long for a record comes back as its first sign. */
    private static String firstLine(BufferedReader text) throws IOException {
        text.mark(LONGEST_LINE);
        StringBuilder line = new StringBuilder();
        int count = 0;
        for (int c = text.read(); c >= 0 && (c != '\n' || line.isEmpty()); c = text.read()) {
            if (++count >= LONGEST_LINE - 1) {
                line.setLength(Math.min(1, line.length()));
                break;
            }
            if (!Character.isWhitespace(c)) {
                line.append((char) c);
            }
        }
        text.reset();
        return line.toString();
    }

    private static boolean isWhole(String line) throws IOException {
        try (JsonParser parser = Json.MAPPER.createParser(line)) {
            parser.nextToken();
            parser.skipChildren();
            return true;
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    /** A damaged line costs its own record, but a damaged last line means that the file is cut off. */
    private void readLines(InputFile file, BufferedReader text) throws IOException {
        InputException damage = null;
        long number = 0;
        for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
            if (line.isBlank()) {
                continue;
            }
            if (damage != null) {
                report(damage);
                damage = null;
            }
            try (JsonParser parser = Json.MAPPER.createParser(line)) {
                readValues(file, parser, number);
            } catch (JsonProcessingException e) {
                damage = file.fault(number + 1, DAMAGED);
            }
        }
        if (damage != null) {
            throw damage;
        }
    }

    /** Reads to the end of the input, or of the array that the parser is in. */
    private void readValues(InputFile file, JsonParser parser, long linesBefore) throws IOException {
        for (JsonToken token = parser.nextToken();
                token != null && token != JsonToken.END_ARRAY;
                token = parser.nextToken()) {
            long line = linesBefore + parser.currentTokenLocation().getLineNr();
            if (token == JsonToken.START_ARRAY) {
                readValues(file, parser, linesBefore);
                continue;
            }
            ObjectNode record = Json.MAPPER.createObjectNode();
            boolean page = false;
            while (token == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY && field.equals("results")) {
                    page = true;
                    readValues(file, parser, linesBefore);
                } else {
                    record.set(field, parser.readValueAsTree());
                }
            }
            if (!page && !WorkRecord.isOtherEntity(record)) {
                take(record, file, line);
                works.checkSize();
            }
        }
    }

    private void take(JsonNode record, InputFile file, long line) {
        try {
            Work work = WorkRecord.read(record);
            if (wanted.test(work)) {
                works.add(work);
            }
        } catch (InputException e) {
            report(file.fault(line, String.valueOf(e.getMessage())));
        }
    }

    private void report(InputException fault) {
        onBadRecord.accept(String.valueOf(fault.getMessage()));
    }
}
