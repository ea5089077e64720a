package org.climgraph.pipeline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Table;

/**
 * The form in which the ledger keeps a document. It is spelt out, so that renaming a record's field cannot make a store
 * unreadable; unknown keys are ignored and missing lists are empty, so that keys can be added.
 */
final class DocumentJson {
    /** The readers bound a text's length already, and Jackson's own bound is lower. */
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    private DocumentJson() {}

    static byte[] write(Document document) {
        ObjectNode root = JSON.createObjectNode()
                .put("format", document.format())
                .put("title", document.title())
                .put("doi", document.doi())
                .put("text", document.text());
        ArrayNode passages = root.putArray("passages");
        for (Passage passage : document.passages()) {
            passages.addObject()
                    .put("kind", passage.kind().name())
                    .put("section", passage.section())
                    .set("span", write(passage.span()));
        }
        document.pageStarts().forEach(root.putArray("pageStarts")::add);
        root.putArray("tables")
                .addAll(document.tables().stream().map(DocumentJson::write).toList());
        try {
            return JSON.writeValueAsBytes(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Document read(byte[] bytes) {
        JsonNode root;
        try {
            root = JSON.readTree(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Document(
                root.required("format").asText(),
                root.required("title").asText(),
                root.path("doi").textValue(),
                root.required("text").asText(),
                list(root.path("passages"), DocumentJson::passage),
                list(root.path("pageStarts"), JsonNode::asInt),
                list(root.path("tables"), DocumentJson::table));
    }

    private static JsonNode write(Table table) {
        ObjectNode node = JSON.createObjectNode().set("span", write(table.span()));
        Span caption = table.caption();
        if (caption != null) {
            node.set("caption", write(caption));
        }
        ArrayNode rows = node.putArray("rows");
        for (List<Span> row : table.rows()) {
            rows.addArray().addAll(row.stream().map(DocumentJson::write).toList());
        }
        return node;
    }

    private static JsonNode write(Span span) {
        return JSON.createArrayNode().add(span.start()).add(span.end());
    }

    private static Passage passage(JsonNode node) {
        return new Passage(
                span(node.required("span")),
                Passage.Kind.valueOf(node.required("kind").asText()),
                node.path("section").asText());
    }

    private static Table table(JsonNode node) {
        return new Table(
                span(node.required("span")),
                node.has("caption") ? span(node.get("caption")) : null,
                list(node.path("rows"), row -> list(row, DocumentJson::span)));
    }

    private static Span span(JsonNode node) {
        return new Span(node.required(0).asInt(), node.required(1).asInt());
    }

    private static <T> List<T> list(JsonNode array, Function<JsonNode, T> element) {
        return array.valueStream().map(element).toList();
    }
}
