package org.climgraph.store;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphMapLink;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.sparql.IndexedGraph;

/**
 * The graphs that the ledger held at one moment, by IRI. That moment is no earlier than the head.
 *
 * @param triples the sum of the graphs' sizes
 * @param epoch differs from that of an earlier snapshot when a database made from that one must be loaded afresh
 */
record Snapshot(
        Ledger ledger, Head head, NavigableMap<String, Entry> graphs, long triples, Node labelGraph, String epoch) {
    private static final String DATABASE = "database";
    private static final String EPOCH = "epoch";
    private static final long HEAP_BYTES_PER_TRIPLE = 400;
    private static final long TRIPLES_PER_BATCH = 60_000;

    private record Named(Node name, List<Triple> triples) {}

    /** A writer has deleted a graph that the snapshot still names. */
    private static final class Outdated extends InputException {
        private static final long serialVersionUID = 1L;

        Outdated(InputException cause) {
            super("another command changed the store while it was being read; run this one again", cause);
        }
    }

    static Snapshot of(Ledger ledger) {
        Head head = ledger.head();
        Map<String, Entry> entries = ledger.entries("");
        ImmutableSortedMap.Builder<String, Entry> graphs = ImmutableSortedMap.naturalOrder();
        long triples = 0;
        for (Entry entry : entries.values()) {
            if (Graphs.isGraph(entry)) {
                graphs.put(Graphs.iri(entry), entry);
                triples += Graphs.size(entry);
            }
        }
        String base = meta(entries, "settings").getOrDefault("baseIri", Ids.DEFAULT_BASE);
        String epoch = base + " " + meta(entries, DATABASE).getOrDefault(EPOCH, "");
        return new Snapshot(
                ledger, head, graphs.buildOrThrow(), triples, NodeFactory.createURI(base + "graph/labels"), epoch);
    }

    /** Does work that can be repeated on the current snapshot, and again on a newer one if a writer overtakes it. */
    static <T> T use(Ledger ledger, Function<Snapshot, T> work) {
        for (int tries = 0; ; tries++) {
            try {
                return work.apply(of(ledger));
            } catch (Outdated overtaken) {
                Lock.pause(tries);
            }
        }
    }

    /** Through the ledger, so that the request reaches whichever process has the database, and outlives a crash. */
    static void beginEpoch(Ledger ledger) {
        String epoch = ledger.head().name();
        ledger.commit(List.of(new Entry(DATABASE, null, Map.of(EPOCH, epoch))), List.of());
    }

    private static Map<String, String> meta(Map<String, Entry> entries, String key) {
        Entry entry = entries.get(key);
        return entry == null ? Map.of() : entry.meta();
    }

    long triples(Collection<String> iris) {
        return iris.stream()
                .map(graphs::get)
                .filter(Objects::nonNull)
                .mapToLong(Graphs::size)
                .sum();
    }

    List<Triple> read(Entry graph) {
        try {
            return Graphs.triples(ledger, graph);
        } catch (InputException e) {
            if (ledger.entry(graph.key()).equals(Optional.of(graph))) {
                throw e;
            }
            throw new Outdated(e);
        }
    }

    /** Visits each graph in the order of their IRIs, and the derived labels last. */
    void forEach(BiConsumer<Node, List<Triple>> visitor) {
        read().forEachRemaining(graph -> visitor.accept(graph.name(), graph.triples()));
    }

    private Iterator<Named> read() {
        Labels labels = new Labels();
        Iterator<Named> stored = Iter.flatMap(batches().iterator(), batch -> {
            List<Named> read = batch.parallelStream()
                    .map(entry -> new Named(NodeFactory.createURI(Graphs.iri(entry)), read(entry)))
                    .toList();
            read.forEach(graph -> graph.triples().forEach(labels::add));
            return read.iterator();
        });
        return Iterators.concat(stored, Iter.map(Iter.of(labelGraph), name -> new Named(name, labels.derived())));
    }

    /** The union of the graphs, unless it would take more than half of the heap. */
    Optional<Graph> union() {
        return IndexedGraph.fits(triples())
                ? Optional.of(IndexedGraph.of(
                        Iter.flatMap(read(), graph -> graph.triples().iterator())))
                : Optional.empty();
    }

    /** Small graphs are read together, on all cores, and a large one alone. */
    private List<List<Entry>> batches() {
        List<List<Entry>> batches = new ArrayList<>();
        long size = 0;
        for (Entry graph : graphs.values()) {
            size += Graphs.size(graph);
            if (batches.isEmpty() || size > TRIPLES_PER_BATCH) {
                batches.add(new ArrayList<>());
                size = Graphs.size(graph);
            }
            batches.get(batches.size() - 1).add(graph);
        }
        return batches;
    }

    /** Whether the triples would leave half of the heap for queries. */
    boolean fitsInMemory() {
        return triples() * HEAP_BYTES_PER_TRIPLE < Runtime.getRuntime().maxMemory() / 2;
    }

    DatasetGraph inMemory() {
        Graph union = GraphMemFactory.createDefaultGraphSameTerm();
        DatasetGraph dataset = new DatasetGraphMapLink(union);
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
