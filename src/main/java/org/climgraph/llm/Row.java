package org.climgraph.llm;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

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
}
