package org.climgraph.pipeline.publish;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.text.StringSubstitutor;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.InputException;

/**
 * Our graphs in a target: the store's own, their merge, and a record of both. Wherever an operation is cut off, also in
 * a target with no transactions, the record calls no graph whole that is not, and the merge has only triples of
 * recorded graphs. So any operation can be repeated.
 */
final class Mirror {
    private static final int GRAPHS_PER_COUNT = 100;

    private final Connection connection;
    private final String base;
    private final String merged;
    private final String record;
    private final String staged;
    private final Map<String, String> templates = Classpath.texts(Mirror.class, "requests/");

    /** A whole graph as the record has it. The target counted the triples when they were sent. */
    record Sent(String version, long triples) {
        /** A graph that is ours, and perhaps not whole. */
        static final Sent UNFINISHED = new Sent("", -1);
    }

    Mirror(Connection connection, String base) {
        this.connection = connection;
        this.base = base;
        this.merged = base + "graph/all";
        this.record = base + "graph/published";
        this.staged = base + "graph/unfinished";
    }

    String merged() {
        return merged;
    }

    /** The graphs that publishing needs beside the store's. */
    List<String> workingGraphs() {
        return List.of(merged, record, staged);
    }

    /** The id of the store whose record this is. */
    Optional<String> owner() {
        return select("owner.rq", Map.of()).stream()
                .map(row -> text(row, "owner"))
                .findFirst();
    }

    /** The record of each graph, and of the merge if the last publishing came to its end. */
    SortedMap<String, Sent> recorded() {
        SortedMap<String, Sent> graphs = new TreeMap<>();
        // Stores cap the rows of an answer without saying so, so only an empty page is the last.
        String after = base;
        while (true) {
            List<Binding> page = select("record.rq", Map.of("after", Content.iri(after)));
            int known = graphs.size();
            for (Binding row : page) {
                after = row.get("graph").getURI();
                graphs.put(
                        after,
                        row.contains("triples")
                                ? new Sent(text(row, "version"), Long.parseLong(text(row, "triples")))
                                : Sent.UNFINISHED);
            }
            if (graphs.size() == known) {
                return graphs;
            }
        }
    }

    /** The number of triples in each of these graphs that has any. */
    Map<String, Long> sizes(Collection<String> graphs) {
        Map<String, Long> sizes = new HashMap<>();
        for (List<String> some : Iterables.partition(graphs, GRAPHS_PER_COUNT)) {
            select("sizes.rq", Map.of("graphs", some.stream().map(Content::iri).collect(joining(" "))))
                    .forEach(row -> sizes.put(row.get("graph").getURI(), Long.parseLong(text(row, "triples"))));
        }
        return sizes;
    }

    /** Claims the record, and notes that the merge is about to change. */
    void begin(String owner) {
        connection.update(request("begin.ru", Map.of("owner", owner)));
    }

    /** Puts the content together apart, and then in place of the graph with one request. */
    void replace(String graph, Content content) {
        String start = "CLEAR SILENT GRAPH " + Content.iri(staged) + " ;\n";
        for (String piece : content.pieces()) {
            connection.update(start + request("stage.ru", Map.of("triples", piece)));
            start = "";
        }
        long triples = size(staged);
        if (triples < content.fewestTriples() || triples > content.triples().size()) {
            throw new InputException("the target has " + triples + " of the "
                    + content.triples().size() + " triples sent for <" + graph
                    + ">; do both addresses lead to one dataset, and is nobody else publishing there?");
        }
        connection.update(String.join(
                ";\n",
                note(graph, Sent.UNFINISHED),
                about(graph, "withdraw.ru"),
                about(graph, "install.ru"),
                about(graph, "merge.ru"),
                note(graph, new Sent(content.version(), triples))));
    }

    void remove(String graph) {
        connection.update(String.join(
                ";\n", note(graph, Sent.UNFINISHED), about(graph, "withdraw.ru"), about(graph, "forget.ru")));
    }

    /** Gives the merge any triple of the graph that it lacks. */
    void merge(String graph) {
        connection.update(about(graph, "merge.ru"));
    }

    /** Takes from the merge what none of our graphs has. */
    void sweep() {
        connection.update(request("sweep.ru", Map.of()));
    }

    /** Notes that the merge is whole. */
    void finish() {
        connection.update(
                "DROP SILENT GRAPH " + Content.iri(staged) + " ;\n" + note(merged, new Sent("merge", size(merged))));
    }

    private long size(String graph) {
        return sizes(List.of(graph)).getOrDefault(graph, 0L);
    }

    private String note(String graph, Sent sent) {
        return request(
                "note.ru", Map.of("graph", Content.iri(graph), "version", sent.version, "triples", sent.triples));
    }

    private String about(String graph, String name) {
        return request(name, Map.of("graph", Content.iri(graph)));
    }

    private List<Binding> select(String name, Map<String, ?> values) {
        return connection.select(request(name, values));
    }

    private String request(String name, Map<String, ?> values) {
        Map<String, Object> all = new HashMap<>(values);
        all.putAll(Map.of("merged", Content.iri(merged), "record", Content.iri(record), "staged", Content.iri(staged)));
        return new StringSubstitutor(all).setDisableSubstitutionInValues(true).replace(templates.get(name));
    }

    private static String text(Binding row, String column) {
        return row.get(column).getLiteralLexicalForm();
    }
}
