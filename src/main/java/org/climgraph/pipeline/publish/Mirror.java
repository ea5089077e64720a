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
    /** Virtuoso gives up a transaction whose log passes 50 MB. */
    private static final int TRIPLES_PER_TRANSACTION = 50_000;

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

    /** Puts the content in place of a graph of this size: with one request, unless either is over a transaction. */
    void replace(String graph, long size, Content content) {
        shrink(graph, size);
        String first = note(graph, Sent.UNFINISHED) + ";\n" + withdraw(graph) + " ;\n";
        for (Content slice : content.slices(TRIPLES_PER_TRANSACTION)) {
            stage(graph, slice);
            connection.update(first + about(graph, "install.ru"));
            first = "";
        }
        connection.update(note(graph, new Sent(content.version(), size(graph))));
    }

    void remove(String graph, long size) {
        shrink(graph, size);
        connection.update(String.join(";\n", note(graph, Sent.UNFINISHED), withdraw(graph), about(graph, "forget.ru")));
    }

    /** Gives the merge any triple that it lacks of a graph that has this content. */
    void merge(String graph, Content content) {
        if (content.triples().size() <= TRIPLES_PER_TRANSACTION) {
            connection.update(about(graph, "merge.ru"));
            return;
        }
        for (Content slice : content.slices(TRIPLES_PER_TRANSACTION)) {
            stage(graph, slice);
            connection.update(about(graph, "install.ru"));
        }
    }

    /** Takes from the merge what none of our graphs has. */
    void sweep() {
        connection.update(unmerge(merged, merged));
    }

    /** Notes that the merge is whole. */
    void finish() {
        connection.update(
                "DROP SILENT GRAPH " + Content.iri(staged) + " ;\n" + note(merged, new Sent("merge", size(merged))));
    }

    /** Puts triples together apart from the graph that they are for, and checks that they have arrived. */
    private void stage(String graph, Content content) {
        String first = "CLEAR SILENT GRAPH " + Content.iri(staged) + " ;\n";
        for (String piece : content.pieces()) {
            connection.update(first + request("stage.ru", Map.of("triples", piece)));
            first = "";
        }
        long triples = size(staged);
        if (triples < content.fewestTriples() || triples > content.triples().size()) {
            throw new InputException("the target has " + triples + " of the "
                    + content.triples().size() + " triples sent for <" + graph
                    + ">; do both addresses lead to one dataset, and is nobody else publishing there?");
        }
    }

    /** Withdraws slices of a graph until one transaction can withdraw the rest. */
    private void shrink(String graph, long size) {
        Map<String, ?> values = Map.of("graph", Content.iri(graph), "limit", TRIPLES_PER_TRANSACTION);
        for (long left = size; left > TRIPLES_PER_TRANSACTION; left -= TRIPLES_PER_TRANSACTION) {
            connection.update(String.join(
                    ";\n",
                    note(graph, Sent.UNFINISHED),
                    request("pick.ru", values),
                    unmerge(graph, staged),
                    about(graph, "delete.ru")));
        }
    }

    private String withdraw(String graph) {
        return unmerge(graph, graph) + ";\nDROP SILENT GRAPH " + Content.iri(graph);
    }

    /** Takes from the merge the triples of {@code slice} that it has from this graph alone. */
    private String unmerge(String graph, String slice) {
        return request("unmerge.ru", Map.of("graph", Content.iri(graph), "slice", Content.iri(slice)));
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
