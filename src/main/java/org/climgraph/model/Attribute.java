package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * A property and its value.
 *
 * @param value an id when {@code datatype} is null, and otherwise a literal's lexical form
 */
public record Attribute(
        String property, String value, @Nullable String datatype) {
    public static Attribute link(String property, String id) {
        return new Attribute(property, id, null);
    }

    public static Attribute text(String property, String text) {
        return new Attribute(property, text, Terms.XSD + "string");
    }

    public static Attribute integer(String property, long number) {
        return new Attribute(property, Long.toString(number), Terms.XSD + "integer");
    }
}
