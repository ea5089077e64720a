package org.climgraph.llm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.Ids;

/**
 * The part of a call that is the same for every paper, and so can be cached by the provider: the instructions and the
 * form of the reply, which is always one list of flat rows.
 *
 * @param stage names the stage in the ledger and in the table of tokens
 * @param list the name of the reply's list
 */
public record Prompt(String stage, String instructions, String list, List<Field> fields) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * One value of a row.
     *
     * @param choices the only values allowed, or empty for any
     */
    public record Field(String name, String type, List<String> choices) {
        public static Field text(String name) {
            return oneOf(name, List.of());
        }

        public static Field integer(String name) {
            return new Field(name, "integer", List.of());
        }

        public static Field oneOf(String name, Collection<String> choices) {
            return new Field(name, "string", List.copyOf(choices));
        }
    }

    /** Fills the Mustache template {@code prompts/<stage>.txt} with values. */
    public static Prompt of(String stage, Map<String, ?> values, String list, Field... fields) {
        String instructions = Mustache.compiler()
                .escapeHTML(false)
                .withLoader(name -> new StringReader(template(name)))
                .compile(template(stage))
                .execute(values);
        return new Prompt(stage, instructions.strip(), list, List.of(fields));
    }

    public String version() {
        return stage + "-" + Ids.hash(instructions, schema()).substring(0, 12);
    }

    /** The reply's JSON schema, in the subset that every provider enforces. */
    String schema() {
        ObjectNode values = JSON.createObjectNode();
        for (Field field : fields) {
            ObjectNode value = values.putObject(field.name()).put("type", field.type());
            if (!field.choices().isEmpty()) {
                field.choices().forEach(value.putArray("enum")::add);
            }
        }
        ObjectNode root = JSON.createObjectNode();
        root.putObject(list).put("type", "array").set("items", closed(values));
        return closed(root).toString();
    }

    /** A paper's words as the user's message, unable to close their frame or to pass for a chat template's marks. */
    static String framed(String words) {
        return "<paper>\n" + words.replaceAll("(?i)<(?=\\s*/?\\s*paper|\\|)", "‹") + "\n</paper>";
    }

    /** The rows of a reply, or empty if it is not of the form. Servers that enforce no schema put prose around it. */
    Optional<List<Row>> rows(String reply) {
        String answer = reply.replaceFirst("(?s)^.*</think>", "");
        JsonNode rows;
        try {
            rows = JSON.readTree(answer.substring(Math.max(0, answer.indexOf('{'))))
                    .path(list);
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
        List<Row> read = new ArrayList<>();
        for (JsonNode row : rows) {
            Map<String, String> values = new HashMap<>();
            fields.stream()
                    .map(Field::name)
                    .filter(row::hasNonNull)
                    .forEach(name -> values.put(name, row.get(name).asText().strip()));
            if (values.isEmpty()) {
                return Optional.empty();
            }
            read.add(new Row(values));
        }
        return rows.isArray() ? Optional.of(read) : Optional.empty();
    }

    private static ObjectNode closed(ObjectNode properties) {
        ObjectNode object = JSON.createObjectNode().put("type", "object");
        object.set("properties", properties);
        properties.fieldNames().forEachRemaining(object.putArray("required")::add);
        return object.put("additionalProperties", false);
    }

    private static String template(String name) {
        return Classpath.text(Prompt.class, "prompts/" + name + ".txt");
    }
}
