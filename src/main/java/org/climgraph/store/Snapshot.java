package org.climgraph.store;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.climgraph.model.Ids;

/** The graphs that the ledger held at one moment, by IRI. That moment is no earlier than the head. */
record Snapshot(Ledger ledger, Head head, SortedMap<String, Entry> graphs, Node labelGraph) {
    static Snapshot of(Ledger ledger) {
        Head head = ledger.head();
        SortedMap<String, Entry> entries = ledger.entries("");
        SortedMap<String, Entry> graphs = new TreeMap<>();
        entries.values().stream().filter(Graphs::isGraph).forEach(entry -> graphs.put(Graphs.iri(entry), entry));
        Entry settings = entries.getOrDefault("settings", new Entry("settings", null, Map.of()));
        String base = settings.meta().getOrDefault("baseIri", Ids.DEFAULT_BASE);
        return new Snapshot(ledger, head, graphs, NodeFactory.createURI(base + "graph/labels"));
    }

    long triples() {
        return graphs.values().stream().mapToLong(Graphs::size).sum();
    }

    /** Visits each graph in the order of their IRIs, and the derived labels last. */
    void forEach(BiConsumer<Node, List<Triple>> visitor) {
        Labels labels = new Labels();
        graphs.forEach((iri, entry) -> {
            List<Triple> triples = Graphs.triples(ledger, entry);
            triples.forEach(labels::add);
            visitor.accept(NodeFactory.createURI(iri), triples);
        });
        visitor.accept(labelGraph, labels.derived());
    }

    DatasetGraph inMemory() {
        Graph union = GraphMemFactory.createDefaultGraphSameTerm();
        DatasetGraph dataset = DatasetGraphFactory.createGeneral(union);
        forEach((name, triples) -> {
            if (!triples.isEmpty()) {
                Graph graph = GraphMemFactory.createDefaultGraphSameTerm();
                triples.forEach(graph::add);
                triples.forEach(union::add);
                dataset.addGraph(name, graph);
            }
        });
        return dataset;
    }
}
