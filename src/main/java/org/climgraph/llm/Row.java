package org.climgraph.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One element of a reply's list, in the model's own words. */
public record Row(@JsonValue Map<String, String> values) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Row {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** A value, or the empty string if the model left it out. */
    public String get(String field) {
        return values.getOrDefault(field, "");
    }

    public static byte[] toBytes(List<Row> rows) {
        return Reply.JSON.valueToTree(rows).toString().getBytes(UTF_8);
    }

    public static List<Row> fromBytes(byte[] json) {
        return List.of(Reply.read(json, Row[].class));
    }
}
