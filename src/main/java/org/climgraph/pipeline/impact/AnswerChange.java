package org.climgraph.pipeline.impact;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.shared.impl.PrefixMappingImpl;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.exec.QueryExec;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaChange;
import org.climgraph.store.QueryText;

/**
 * How a saved query, with its default parameters, would answer otherwise.
 *
 * @param missingTerms the terms that it names and the new ontology lacks
 */
public record AnswerChange(String query, int rowsLost, int rowsGained, List<String> missingTerms) {
    static Optional<AnswerChange> of(QueryText saved, SchemaChange change, Side.Pair graphs) {
        Query query = saved.parse(Map.of());
        Set<String> kept = Set.copyOf(terms(change.after()).toList());
        List<String> missing = named(saved, terms(change.before()).filter(term -> !kept.contains(term)))
                .map(change.before()::name)
                .toList();
        Multiset<Object> before = rows(query, graphs.before().whole());
        Multiset<Object> after = rows(query, graphs.after().whole());
        return before.equals(after) && missing.isEmpty()
                ? Optional.empty()
                : Optional.of(new AnswerChange(
                        saved.name(),
                        Multisets.difference(before, after).size(),
                        Multisets.difference(after, before).size(),
                        missing));
    }

    /** Those of the terms that a query names. */
    static Stream<String> named(QueryText saved, Stream<String> terms) {
        String text = Algebra.compile(saved.parse(Map.of())).toString(new PrefixMappingImpl());
        return terms.filter(term -> text.contains("<" + term + ">"));
    }

    private static Stream<String> terms(Schema schema) {
        return Stream.concat(schema.classes().stream(), schema.properties().stream());
    }

    /** A query that asks another endpoint is not run. */
    private static Multiset<Object> rows(Query query, Graph graph) {
        Multiset<Object> rows = HashMultiset.create();
        if (query.isSelectType() && !query.toString().contains("SERVICE")) {
            try (QueryExec execution = QueryExec.graph(graph)
                    .query(query)
                    .set(ARQ.httpServiceAllowed, false)
                    .build()) {
                execution
                        .select()
                        .forEachRemaining(row -> rows.add(
                                query.getProjectVars().stream().map(row::get).toList()));
            }
        }
        return rows;
    }
}
