package org.climgraph.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.RowSet;
import org.climgraph.model.Ids;
import org.climgraph.rdf.Prefixes;

/** Stores for tests, and their answers as text. */
public final class Stores {
    public static final String EX = "https://example.org/";

    private Stores() {}

    public static DatasetGraph exampleGraphs() {
        return RDFParser.source(Stores.class.getResourceAsStream("example.trig"))
                .lang(Lang.TRIG)
                .toDatasetGraph();
    }

    public static Store example(Path folder) {
        Store store = Store.create(folder);
        DatasetGraph graphs = exampleGraphs();
        List<Entry> entries = new ArrayList<>();
        graphs.listGraphNodes()
                .forEachRemaining(name -> entries.add(Graphs.entry(
                        store.ledger(),
                        name.getURI(),
                        graphs.getGraph(name).find().toList(),
                        Map.of())));
        store.ledger().commit(entries, List.of());
        return store;
    }

    public static Store withDatasets(Path folder) {
        Store store = Store.create(folder);
        put(store, "datasets", resource("datasets.ttl"));
        return store;
    }

    static String resource(String name) {
        try {
            return IOUtils.toString(Objects.requireNonNull(Stores.class.getResource(name)), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void put(Store store, String graph, String turtle) {
        String prefixes = Prefixes.USUAL.entrySet().stream()
                .map(prefix -> "PREFIX " + prefix.getKey() + ": <" + prefix.getValue() + ">\n")
                .collect(Collectors.joining("", "PREFIX : <" + EX + ">\n", ""));
        var triples = RDFParser.fromString(prefixes + turtle, Lang.TURTLE)
                .toGraph()
                .find()
                .toList();
        store.ledger().commit(List.of(Graphs.entry(store.ledger(), EX + graph, triples, Map.of())), List.of());
    }

    public static void remove(Store store, String graph) {
        store.ledger().commit(List.of(), List.of(Graphs.key(EX + graph)));
    }

    public static Query query(String text) {
        return new QueryText("test", "PREFIX : <" + EX + ">\n" + text).parse(Map.of());
    }

    public static List<String> select(Store store, String text) {
        return store.query(query(text), answer -> rows(answer.rowSet()));
    }

    /** Each row's values, with IRIs cut to their local names, between bars. */
    public static List<String> rows(RowSet rows) {
        return rows.stream()
                .map(row -> rows.getResultVars().stream()
                        .map(name -> row.contains(name) ? text(Objects.requireNonNull(row.get(name))) : "")
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private static String text(Node node) {
        return node.isLiteral() ? node.getLiteralLexicalForm() : Ids.localName(node.toString());
    }
}
