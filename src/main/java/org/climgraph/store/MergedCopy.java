package org.climgraph.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.climgraph.sparql.IndexedGraph;
import org.jspecify.annotations.Nullable;

/**
 * The union of the graphs in memory. It is filled in the background, and from then on replaced at each update, while
 * the queries under way keep the one that they began with.
 */
final class MergedCopy implements AutoCloseable {
    private final Keeper keeper;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("merged-copy")
            .daemon(true)
            .build());
    private final AtomicInteger updatesDue = new AtomicInteger();
    private volatile @Nullable IndexedGraph graph;

    /** The triples that have left the copy since it was filled, whose terms it may still hold. */
    private final AtomicLong removed = new AtomicLong();

    MergedCopy(Keeper keeper) {
        this.keeper = keeper;
    }

    /** Runs an update of the database. On return, the copy either shows it or is out of use until it does. */
    Keeper.Update follow(Supplier<Keeper.Update> updater, LongSupplier triples) {
        Optional<List<Triple>> changed = Optional.empty();
        boolean fits = false;
        try {
            Keeper.Update update = updater.get();
            long size = triples.getAsLong();
            changed = update.changed().filter(unused -> removed.get() <= size / 2);
            fits = IndexedGraph.fits(size);
            return update;
        } finally {
            if (fits && changed.isPresent() && isLevel()) {
                advance(changed);
            } else {
                schedule(fits, changed);
            }
        }
    }

    boolean isLevel() {
        return updatesDue.get() == 0 && graph != null;
    }

    /** Reads the copy if it is level with the database, and otherwise the database. */
    <T> T read(Function<DatasetGraph, T> reader) {
        IndexedGraph level = updatesDue.get() == 0 ? graph : null;
        return level == null ? keeper.read(reader) : reader.apply(DatasetGraphFactory.wrap(level));
    }

    private void schedule(boolean fits, Optional<List<Triple>> changed) {
        updatesDue.incrementAndGet();
        worker.execute(() -> {
            try {
                if (!fits || changed.isEmpty()) {
                    graph = null;
                }
                if (fits) {
                    advance(changed);
                }
            } finally {
                updatesDue.decrementAndGet();
            }
        });
    }

    /** Leaves no copy if it fails, so that one that lacks a change is never read. */
    private void advance(Optional<List<Triple>> changed) {
        IndexedGraph old = graph;
        IndexedGraph next = null;
        try {
            next = keeper.read(dataset -> old == null ? fill(dataset) : mend(old, changed.orElseThrow(), dataset));
        } finally {
            graph = next;
        }
    }

    /** Reads each term once, beneath TDB2's cache of terms, whose upkeep would take most of the time. */
    private IndexedGraph fill(DatasetGraph dataset) {
        removed.set(0);
        NodeTupleTable quads = TDBInternal.requireStorage(((DatasetGraphWrapper) dataset).getWrapped())
                .getQuadTable()
                .getNodeTupleTable();
        NodeTable file = quads.getNodeTable().baseNodeTable();
        Map<NodeId, Node> terms = new HashMap<>();
        // Ids that hold their own value are no keys: TDB2 takes that of 1 and that of true for equal.
        Function<NodeId, Node> term =
                id -> id.isInline() ? NodeId.extract(id) : terms.computeIfAbsent(id, file::getNodeForNodeId);
        return IndexedGraph.of(Iter.iter(quads.findAll())
                .takeWhile(unused -> !worker.isShutdown())
                .map(quad -> Triple.create(term.apply(quad.get(1)), term.apply(quad.get(2)), term.apply(quad.get(3)))));
    }

    /** A triple that left one graph may still be in another, so each is looked up. */
    private IndexedGraph mend(IndexedGraph copy, List<Triple> changed, DatasetGraph dataset) {
        Map<Boolean, List<Triple>> held = changed.stream()
                .collect(Collectors.partitioningBy(triple -> dataset.findNG(
                                Node.ANY, triple.getSubject(), triple.getPredicate(), triple.getObject())
                        .hasNext()));
        List<Triple> gone = held.getOrDefault(false, List.of());
        removed.addAndGet(gone.size());
        return copy.with(held.getOrDefault(true, List.of()).iterator(), gone.iterator());
    }

    @Override
    public void close() {
        updatesDue.incrementAndGet();
        Serving.finish(worker);
    }
}
