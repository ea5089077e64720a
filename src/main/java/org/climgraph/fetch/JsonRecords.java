package org.climgraph.fetch;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.input.SequenceReader;
import org.climgraph.model.InputException;

/** Reads JSON, and names the file and line of a fault. */
public final class JsonRecords {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PAST_LIMIT =
            "the JSON is past the limit of 1,000 levels, or has too long a text or number";
    private static final String DAMAGED = "the JSON is cut off or damaged";

    /** Longer than any one record. A file whose first line is longer is one document. */
    private static final int LONGEST_LINE = 16 << 20;

    private final InputFile file;
    private final Set<String> listKeys;
    private final Consumer<JsonNode> consumer;
    private final Consumer<String> badRows;

    private JsonRecords(InputFile file, Set<String> listKeys, Consumer<JsonNode> consumer, Consumer<String> badRows) {
        this.file = file;
        this.listKeys = listKeys;
        this.consumer = consumer;
        this.badRows = badRows;
    }

    public static JsonNode tree(InputFile file) throws IOException {
        try {
            return JSON.readTree(file.text());
        } catch (JsonProcessingException e) {
            throw damaged(file, e);
        }
    }

    public static JsonNode tree(Path file) {
        List<JsonNode> trees = new ArrayList<>();
        InputFiles.walk(List.of(file), content -> trees.add(tree(content)));
        return trees.get(0);
    }

    /** The texts of an array, or the one text that stands in its place. */
    public static List<String> texts(JsonNode node) {
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .map(value -> value.asText(""))
                .filter(text -> !text.isBlank())
                .toList();
    }

    public static InputException damaged(InputFile file, JsonProcessingException cause) {
        return file.fault(
                cause.getLocation() == null ? 1 : cause.getLocation().getLineNr(),
                cause instanceof StreamConstraintsException ? PAST_LIMIT : DAMAGED);
    }

    /**
     * Streams the records of an array, of JSON Lines, or of a reply that lists them under one of some keys. Any other
     * object is one record. A record for which {@code consumer} throws an IllegalArgumentException is a bad row.
     *
     * @throws InputException if the file is cut off
     */
    public static void forEach(
            InputFile file, Set<String> listKeys, Consumer<JsonNode> consumer, Consumer<String> badRows)
            throws IOException {
        JsonRecords records = new JsonRecords(file, listKeys, consumer, badRows);
        Reader rest = file.text();
        String first = firstLine(rest);
        BufferedReader text = new BufferedReader(new SequenceReader(new StringReader(first), rest));
        if (isWholeObject(first)) {
            records.readLines(text);
            return;
        }
        try (JsonParser parser = JSON.createParser(text)) {
            records.readValues(parser, 0);
        } catch (JsonProcessingException e) {
            throw damaged(file, e);
        }
    }

    /** The text to the end of its first line that is not blank. */
    private static String firstLine(Reader text) throws IOException {
        StringBuilder read = new StringBuilder();
        boolean begun = false;
        for (int c = text.read(); c >= 0; c = text.read()) {
            read.append((char) c);
            if ((c == '\n' && begun) || read.length() == LONGEST_LINE) {
                break;
            }
            begun |= !Character.isWhitespace(c);
        }
        return read.toString();
    }

    private static boolean isWholeObject(String line) throws IOException {
        try (JsonParser parser = JSON.createParser(line)) {
            return parser.nextToken() == JsonToken.START_OBJECT
                    && parser.skipChildren().hasToken(JsonToken.END_OBJECT);
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    /** A damaged line costs its own record, but a damaged last line means that the file is cut off. */
    private void readLines(BufferedReader text) throws IOException {
        InputException damage = null;
        long number = 0;
        for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
            if (line.isBlank()) {
                continue;
            }
            if (damage != null) {
                badRows.accept(damage.getMessage());
                damage = null;
            }
            try (JsonParser parser = JSON.createParser(line)) {
                readValues(parser, number);
            } catch (JsonProcessingException e) {
                damage = file.fault(number + 1, DAMAGED);
            }
        }
        if (damage != null) {
            throw damage;
        }
    }

    /** Reads to the end of the input, or of the array that the parser is in. */
    private void readValues(JsonParser parser, long linesBefore) throws IOException {
        while (parser.nextToken() != null && !parser.hasToken(JsonToken.END_ARRAY)) {
            if (parser.isExpectedStartArrayToken()) {
                readValues(parser, linesBefore);
            } else {
                readRecord(parser, linesBefore);
            }
        }
    }

    /** A value that is no object is passed on as an empty record, for the consumer to refuse. */
    private void readRecord(JsonParser parser, long linesBefore) throws IOException {
        long line = linesBefore + parser.currentTokenLocation().getLineNr();
        ObjectNode record = JSON.createObjectNode();
        boolean isObject = parser.isExpectedStartObjectToken();
        boolean isList = false;
        while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY && listKeys.contains(key)) {
                isList = true;
                readValues(parser, linesBefore);
            } else {
                record.set(key, parser.readValueAsTree());
            }
        }
        try {
            if (!isList) {
                consumer.accept(record);
            }
        } catch (IllegalArgumentException e) {
            badRows.accept(file.badRow(line, e));
        }
    }
}
