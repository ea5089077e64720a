package org.climgraph.pipeline.impact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.RowSet;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;
import org.climgraph.schema.Template;

/** Unlicensed patterns with the shapes that would license them, as Turtle that can be appended to the licences. */
public final class Suggestions {
    private Suggestions() {}

    /** From the answer of the saved query {@code unlicensed-patterns}. What many papers say ranks first. */
    public static String turtle(RowSet patterns, Schema schema, int limit) {
        List<Binding> rows = new ArrayList<>();
        patterns.forEachRemaining(rows::add);
        List<Map<String, String>> suggestions = rows.stream()
                .filter(row -> schema.refusal(tuple(row)).isPresent())
                .sorted(Comparator.comparingLong(row -> -number(row, "papers")))
                .limit(limit)
                .map(row -> suggestion(row, schema))
                .toList();
        return Template.TEXT.fill(Suggestions.class, "suggestions.ttl", Map.of("suggestions", suggestions));
    }

    private static Map<String, String> suggestion(Binding row, Schema schema) {
        Licence tuple = schema.reported(tuple(row));
        List<String> unknown = Stream.of(tuple.subject(), tuple.property(), tuple.object())
                .filter(term -> !schema.classes().contains(term) && !schema.properties().contains(term))
                .map(schema::name)
                .toList();
        String obstacle = !unknown.isEmpty()
                ? "The ontology lacks " + String.join(" and ", unknown) + ". Declare that first, then use this shape."
                : schema.licenses(tuple.object(), tuple.property(), tuple.subject())
                        ? "The reverse is licensed, so these are probably misread. If not, use this shape."
                        : "";
        String shape = schema.licenceShape(tuple);
        return Map.of(
                "tuple", schema.name(tuple),
                "support", Sections.count(number(row, "candidates"), "candidate") + " in " + Sections.count(number(row, "papers"), "paper"),
                "example", row.get("example").getLiteralLexicalForm(),
                "obstacle", obstacle,
                "shape", obstacle.isEmpty() ? shape : shape.replaceAll("(?m)^", "# "));
    }

    private static Licence tuple(Binding row) {
        return new Licence(row.get("subjectType").getURI(), row.get("property").getURI(), row.get("objectType").getURI());
    }

    private static long number(Binding row, String name) {
        return Long.parseLong(row.get(name).getLiteralLexicalForm());
    }
}
