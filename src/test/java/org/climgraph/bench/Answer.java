package org.climgraph.bench;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.resultset.ResultsReader;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a SELECT query, each with how often it came, in a form that is equal where SPARQL leaves a store the
 * choice: numbers, booleans and geometries count by value, and neither the order of rows nor that within a {@code
 * GROUP_CONCAT} counts.
 */
public record Answer(Map<List<String>, Integer> rows) {
    private static final String SEPARATOR = "; ";
    private static final Pattern GEOMETRY = Pattern.compile("(POINT|POLYGON|MULTIPOLYGON) ?\\(");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    /** Reads a reply in the JSON format for results. */
    public static Answer of(String query, byte[] json) {
        return of(
                query,
                ResultsReader.create().lang(ResultSetLang.RS_JSON).build().readRowSet(new ByteArrayInputStream(json)));
    }

    public static Answer of(String query, RowSet answer) {
        boolean joined = query.contains("GROUP_CONCAT");
        Map<List<String>, Integer> rows = new HashMap<>();
        answer.forEach(row -> rows.merge(
                answer.getResultVars().stream()
                        .map(column -> cell(row.get(column), joined))
                        .toList(),
                1,
                Integer::sum));
        return new Answer(rows);
    }

    public int size() {
        return rows.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Says how this differs from the expected answer, if it does. */
    public Optional<String> differenceFrom(Answer expected) {
        if (equals(expected)) {
            return Optional.empty();
        }
        return Optional.of(
                size() == expected.size()
                        ? "other values in " + surplusOver(expected) + " of " + size() + " rows"
                        : size() + " rows for " + expected.size());
    }

    private int surplusOver(Answer other) {
        return rows.entrySet().stream()
                .mapToInt(row -> Math.max(0, row.getValue() - other.rows.getOrDefault(row.getKey(), 0)))
                .sum();
    }

    private static String cell(@Nullable Node node, boolean joined) {
        if (node == null || !node.isLiteral()) {
            return node == null ? "" : node.isBlank() ? "_:" : node.toString();
        }
        String text = node.getLiteralLexicalForm();
        if (node.getLiteral().isWellFormed() && node.getLiteralValue() instanceof Number) {
            return new BigDecimal(text).stripTrailingZeros().toPlainString();
        }
        if (node.getLiteral().isWellFormed() && node.getLiteralValue() instanceof Boolean truth) {
            return truth.toString();
        }
        // Virtuoso gives geometries its own spacing and datatype, and keeps their coordinates as floats.
        boolean geometry = GEOMETRY.matcher(text).lookingAt();
        if (geometry) {
            text = NUMBER.matcher(text.replace(", ", ","))
                    .replaceAll(it -> Float.valueOf(it.group()).toString());
        }
        if (joined) {
            text = Arrays.stream(text.split(SEPARATOR, -1)).sorted().collect(Collectors.joining(SEPARATOR));
        }
        return geometry ? text : '"' + text + "\"@" + node.getLiteralLanguage() + "^^" + node.getLiteralDatatypeURI();
    }
}
