package org.climgraph.pipeline.impact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.jena.query.Query;
import org.climgraph.fetch.Classpath;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;
import org.climgraph.schema.Template;
import org.climgraph.store.QueryText;
import org.climgraph.store.Store;

/** Unlicensed patterns with the shapes that would license them, as Turtle that can be appended to the licences. */
public final class Suggestions {
    private static final Comparator<String> SHORTEST =
            Comparator.comparingInt(String::length).thenComparing(text -> text);

    private record Support(String paper, String quotation) {}

    private Suggestions() {}

    /** What the most papers say ranks first. */
    public static String turtle(Store store, Schema schema, int limit) {
        Map<Licence, List<Support>> patterns = new TreeMap<>();
        Query refused = new QueryText("refused", Classpath.text(Suggestions.class, "refused.rq")).parse(Map.of());
        store.query(refused, answer -> {
            answer.rowSet().forEachRemaining(row -> {
                Licence tuple = new Licence(
                        row.get("subjectType").getURI(),
                        row.get("property").getURI(),
                        row.get("objectType").getURI());
                // A candidate that only failed a guard has its licence.
                if (schema.refusal(tuple).isPresent()) {
                    patterns.computeIfAbsent(general(schema.reported(tuple), schema), unused -> new ArrayList<>())
                            .add(new Support(
                                    row.get("paper").getURI(),
                                    row.get("quotation").getLiteralLexicalForm()));
                }
            });
            return patterns;
        });
        List<Map<String, String>> suggestions = patterns.entrySet().stream()
                .sorted(Comparator.comparingLong(
                                (Map.Entry<Licence, List<Support>> pattern) -> -papers(pattern.getValue()))
                        .thenComparingInt(pattern -> -pattern.getValue().size()))
                .limit(limit)
                .map(pattern -> suggestion(pattern.getKey(), pattern.getValue(), schema))
                .toList();
        return Template.TEXT.fill(Suggestions.class, "suggestions.ttl", Map.of("suggestions", suggestions));
    }

    /** Where the property's licences speak of places, a pattern about countries and one about cities are one. */
    private static Licence general(Licence tuple, Schema schema) {
        List<Licence> others = schema.licences().stream()
                .filter(other -> other.property().equals(tuple.property()))
                .toList();
        return new Licence(
                above(tuple.subject(), others.stream().map(Licence::subject), schema),
                tuple.property(),
                above(tuple.object(), others.stream().map(Licence::object), schema));
    }

    private static String above(String type, Stream<String> licensed, Schema schema) {
        return licensed.filter(other -> schema.isA(type, other)).findFirst().orElse(type);
    }

    private static Map<String, String> suggestion(Licence tuple, List<Support> support, Schema schema) {
        List<String> unknown = tuple.terms()
                .filter(term ->
                        !schema.classes().contains(term) && !schema.properties().contains(term))
                .map(schema::name)
                .toList();
        String obstacle = !unknown.isEmpty()
                ? "The ontology lacks " + String.join(" and ", unknown) + ". Declare that first, then use this shape."
                : schema.licenses(tuple.reversed())
                        ? "The reverse is licensed, so these are probably misread. If not, use this shape."
                        : "";
        String shape = schema.licenceShape(tuple);
        return Map.of(
                "tuple",
                schema.name(tuple),
                "support",
                Sections.count(support.size(), "candidate") + " in " + Sections.count(papers(support), "paper"),
                "example",
                support.stream().map(Support::quotation).min(SHORTEST).orElseThrow(),
                "obstacle",
                obstacle,
                "shape",
                obstacle.isEmpty() ? shape : shape.replaceAll("(?m)^", "# "));
    }

    private static long papers(List<Support> support) {
        return support.stream().map(Support::paper).distinct().count();
    }
}
