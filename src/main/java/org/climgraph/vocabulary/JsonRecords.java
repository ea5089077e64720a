package org.climgraph.vocabulary;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/** Reads JSON, and names the file and line of a fault. */
final class JsonRecords {
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonRecords() {}

    /** Whether the file begins as JSON does, whatever its name. */
    static boolean isJson(InputFile file) throws IOException {
        return startsWith(file, "(\\{|\\[\\s*[\\[\\]{\"])");
    }

    static boolean startsWith(InputFile file, String pattern) throws IOException {
        file.content().mark(256);
        String head = new String(file.content().readNBytes(256), StandardCharsets.UTF_8);
        file.content().reset();
        return Pattern.compile("\ufeff?\\s*" + pattern).matcher(head).lookingAt();
    }

    static JsonNode tree(InputFile file) throws IOException {
        try {
            return JSON.readTree(file.text());
        } catch (JsonProcessingException e) {
            throw fault(file, e);
        }
    }

    static JsonNode tree(Path file) {
        List<JsonNode> trees = new ArrayList<>();
        InputFiles.walk(List.of(file), content -> trees.add(tree(content)));
        return trees.get(0);
    }

    /**
     * Streams the records of an array, of JSON Lines, or of a reply that lists them under one of some keys. Any other
     * object is one record. A record for which {@code consumer} throws an IllegalArgumentException is a bad row.
     */
    static void forEach(InputFile file, Set<String> listKeys, Consumer<JsonNode> consumer, Consumer<String> badRows)
            throws IOException {
        BiConsumer<JsonNode, Integer> guarded = (record, line) -> {
            try {
                consumer.accept(record);
            } catch (IllegalArgumentException e) {
                badRows.accept(file.fault(line, String.valueOf(e.getMessage())).getMessage());
            }
        };
        try (JsonParser parser = JSON.createParser(file.text())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_ARRAY) {
                    elements(parser, guarded);
                } else if (token == JsonToken.START_OBJECT) {
                    object(parser, listKeys, guarded);
                }
            }
        } catch (JsonProcessingException e) {
            throw fault(file, e);
        }
    }

    private static void object(JsonParser parser, Set<String> listKeys, BiConsumer<JsonNode, Integer> consumer)
            throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        ObjectNode record = JSON.createObjectNode();
        boolean list = false;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.START_ARRAY && listKeys.contains(key)) {
                elements(parser, consumer);
                list = true;
            } else {
                record.set(key, JSON.readTree(parser));
            }
        }
        if (!list) {
            consumer.accept(record, line);
        }
    }

    private static void elements(JsonParser parser, BiConsumer<JsonNode, Integer> consumer) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int line = parser.currentTokenLocation().getLineNr();
            consumer.accept(JSON.readTree(parser), line);
        }
    }

    /** The texts of an array, or the one text that stands in its place. */
    static List<String> texts(JsonNode node) {
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .map(value -> value.asText(""))
                .filter(text -> !text.isBlank())
                .toList();
    }

    private static InputException fault(InputFile file, JsonProcessingException e) {
        return file.fault(e.getLocation() == null ? 1 : e.getLocation().getLineNr(), "not valid JSON, or cut off");
    }
}
