package org.climgraph.sparql;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.join.Join;
import org.apache.jena.sparql.engine.main.OpExecutor;
import org.apache.jena.sparql.engine.main.OpExecutorFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.resultset.ResultsReader;
import org.apache.jena.sparql.sse.SSE;
import org.climgraph.store.QueryText;
import org.junit.jupiter.api.Test;

/** Holds the graph, and the queries on it, against plain Jena on random graphs. */
class IndexedGraphTest {
    private static final List<String> THINGS = List.of("<x:a>", "<x:b>", "<x:c>", "<x:d>", "<x:p>");
    private static final List<String> PROPERTIES = List.of("<x:p>", "<x:q>", "<x:r>");
    private static final List<String> VALUES =
            List.of("<x:a>", "<x:b>", "<x:c>", "<x:d>", "9", "10", "2.5", "'é'", "'Z'", "'z'@en", "true");
    private static final List<String> VARIABLES = List.of("?a", "?b", "?c", "?d");

    private final Random random = new Random(1);

    @Test
    void aSuccessorHasTheChangesAndItsPredecessorStaysAsItWas() {
        Set<Triple> held = new HashSet<>();
        IndexedGraph graph = IndexedGraph.of(held.iterator());
        for (int round = 0; round < 40; round++) {
            Set<Triple> before = Set.copyOf(held);
            IndexedGraph old = graph;
            List<Triple> added = triples(6);
            List<Triple> removed = triples(20);
            held.addAll(added);
            held.removeAll(removed);
            graph = old.with(added.iterator(), removed.iterator());
            assertHolds(graph, held);
            assertHolds(old, before);
        }
    }

    private void assertHolds(Graph graph, Set<Triple> triples) {
        assertThat(graph.size()).isEqualTo(triples.size());
        Triple some = triples(1).get(0);
        for (int open = 0; open < 8; open++) {
            Triple pattern = Triple.create(
                    (open & 1) == 0 ? some.getSubject() : Node.ANY,
                    (open & 2) == 0 ? some.getPredicate() : Node.ANY,
                    (open & 4) == 0 ? some.getObject() : Node.ANY);
            assertThat(graph.find(pattern).toList())
                    .containsExactlyInAnyOrderElementsOf(
                            triples.stream().filter(pattern::matches).toList());
        }
    }

    @Test
    void randomQueriesGiveJenasRowsInJenasOrder() {
        int answered = 0;
        for (int round = 0; round < 1500; round++) {
            List<Triple> triples = triples(45);
            Graph plain = GraphMemFactory.createDefaultGraphSameTerm();
            triples.forEach(plain::add);
            String text = one(List.of(
                            "SELECT * { %s } ORDER BY DESC(?b) ?a",
                            "SELECT DISTINCT ?c ?a { %s } ORDER BY ?c STR(?a)",
                            "SELECT ?a (REGEX(?b, 'z', 'i') AS ?x) (REPLACE(?c, '[zé]', '$0!') AS ?y) { %s } ORDER BY ?a ?x ?y",
                            "SELECT ?d { %s } ORDER BY (?c + 1)",
                            "SELECT ?a (LCASE(?b) AS ?x) { %s FILTER (LCASE(STR(?c)) != 'z') } ORDER BY ?a ?x",
                            "SELECT ?a ?b (COUNT(DISTINCT ?c) AS ?n) (COUNT(*) AS ?m) { %s } GROUP BY ?a ?b ORDER BY ?n",
                            "SELECT (COUNT(DISTINCT ?c) AS ?n) (MIN(?b) AS ?m) { %s }"))
                    .formatted(group(2));
            Query query = parse(text);
            List<List<Node>> expected = cells(QueryExec.graph(plain)
                    .query(query)
                    .set(ARQConstants.sysOpExecutorFactory, (OpExecutorFactory) NestedLoops::new)
                    .select());
            assertThat(answer(query, triples)).as(text).isEqualTo(expected);
            answered += expected.size() > 1 ? 1 : 0;
        }
        assertThat(answered).isGreaterThan(300);
    }

    @Test
    void aDistinctSubqueryLeavesEqualOuterRowsApart() {
        assertThat(answer("SELECT * { VALUES ?a { 1 1 } { SELECT DISTINCT ?b { ?b ?p ?o } } }", "(<x:b> <x:p> 2)"))
                .hasSize(2);
    }

    @Test
    void aJoinThatIsNeverReadIsNoError() {
        assertThat(answer("SELECT * { ?s ?p ?o VALUES ?a { 1 2 } { BIND (1 AS ?a) } } LIMIT 0", "(<x:b> <x:p> 2)"))
                .isEmpty();
    }

    @Test
    void aPathCannotLoadAClass() {
        String path = "<java:org.apache.jena.sparql.pfunction.library.assign>+";
        assertThat(answer("SELECT * { <x:b> " + path + " ?o }", "(<x:b> <x:p> 2)"))
                .isEmpty();
    }

    private static List<List<Node>> answer(String query, String triple) {
        return answer(parse(query), List.of(SSE.parseTriple(triple)));
    }

    private static List<List<Node>> answer(Query query, List<Triple> triples) {
        return new Engine(query, Services.NONE)
                .answer(
                        DatasetGraphFactory.wrap(IndexedGraph.of(triples.iterator())),
                        answer -> cells(answer.rowSet()));
    }

    @Test
    void everyKindOfTermComesBackFromJson() {
        Query query = parse("""
                SELECT ?x ?none { VALUES ?x { <x:a> 0.90 "\\"🌧\\n\\u0001" "z"@en "z"@ar--rtl <<( <x:a> <x:p> 1 )>> UNDEF } }""");
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        JsonRows.write(QueryExec.graph(Graph.emptyGraph).query(query).select(), json);
        RowSet read = ResultsReader.create()
                .lang(ResultSetLang.RS_JSON)
                .build()
                .readRowSet(new ByteArrayInputStream(json.toByteArray()));
        assertThat(cells(read))
                .hasSize(7)
                .isEqualTo(cells(QueryExec.graph(Graph.emptyGraph).query(query).select()));
    }

    /** Jena's executor without its hash joins, which fail on some of these queries. */
    private static final class NestedLoops extends OpExecutor {
        NestedLoops(ExecutionContext execution) {
            super(execution);
        }

        @Override
        protected QueryIterator execute(OpJoin join, QueryIterator input) {
            return Join.nestedLoopJoin(exec(join.getLeft(), input), exec(join.getRight(), root()), execCxt);
        }

        @Override
        protected QueryIterator execute(OpLeftJoin join, QueryIterator input) {
            return Join.nestedLoopLeftJoin(
                    exec(join.getLeft(), input), exec(join.getRight(), root()), join.getExprs(), execCxt);
        }

        @Override
        protected QueryIterator execute(OpTable table, QueryIterator input) {
            return Join.nestedLoopJoin(input, table.getTable().iterator(execCxt), execCxt);
        }
    }

    private static Query parse(String text) {
        return new QueryText("test", text).parse(Map.of());
    }

    private static List<List<Node>> cells(RowSet rows) {
        List<List<Node>> cells = new ArrayList<>();
        while (rows.hasNext()) {
            Binding row = rows.next();
            cells.add(rows.getResultVars().stream().map(row::get).toList());
        }
        return cells;
    }

    private String group(int depth) {
        StringBuilder group = new StringBuilder(pattern());
        for (int left = random.nextInt(3); left > 0; left--) {
            group.append(
                    switch (depth == 0 ? 0 : random.nextInt(9)) {
                        case 1, 2 -> "OPTIONAL { " + group(depth - 1) + " } ";
                        case 3 -> "{ " + group(depth - 1) + " } UNION { " + group(depth - 1) + " } ";
                        case 4 -> "FILTER NOT EXISTS { " + group(depth - 1) + " } ";
                        case 5 -> "VALUES " + one(VARIABLES) + " { <x:a> <x:b> <x:none> } ";
                        case 6 -> "FILTER (" + one(VARIABLES) + " != <x:a>) ";
                        default -> pattern();
                    });
        }
        return group.toString();
    }

    private String pattern() {
        String p = one(PROPERTIES);
        String q = one(PROPERTIES);
        String path =
                one(List.of(p, p, p, p, "?p", "<x:none>", p + "|^" + q, p + "?", p + "/" + q, p + "|" + q + "/" + p));
        return (random.nextInt(6) == 0 ? one(THINGS) : one(VARIABLES)) + " " + path + " "
                + (random.nextInt(6) == 0 ? one(VALUES) : one(VARIABLES)) + " . ";
    }

    private List<Triple> triples(int count) {
        return Stream.generate(
                        () -> SSE.parseTriple("(" + one(THINGS) + " " + one(PROPERTIES) + " " + one(VALUES) + ")"))
                .limit(count)
                .toList();
    }

    private String one(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
