package org.climgraph.store;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.mem2.GraphMem2Fast;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;

/** The union of the graphs in memory, which follows the database in the background and is used only when level. */
final class MergedCopy implements AutoCloseable {
    private final Keeper keeper;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("merged-copy")
            .daemon(true)
            .build());
    private final AtomicInteger updatesDue = new AtomicInteger();
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private volatile @Nullable Graph graph;

    MergedCopy(Keeper keeper) {
        this.keeper = keeper;
    }

    /** Runs an update of the database and then follows it, staying out of use until both are done. */
    Keeper.Update follow(Supplier<Keeper.Update> updater, BooleanSupplier fits) {
        updatesDue.incrementAndGet();
        Optional<List<Triple>> changed = Optional.empty();
        boolean wanted = false;
        try {
            Keeper.Update update = updater.get();
            changed = update.changed();
            wanted = fits.getAsBoolean();
            return update;
        } finally {
            schedule(wanted, changed);
        }
    }

    boolean isLevel() {
        return updatesDue.get() == 0 && graph != null;
    }

    /** Reads the copy if it is level with the database, and otherwise the database. */
    <T> T read(Function<DatasetGraph, T> reader) {
        if (isLevel() && lock.readLock().tryLock()) {
            try {
                Graph level = graph;
                if (level != null && isLevel()) {
                    return reader.apply(DatasetGraphFactory.wrap(level));
                }
            } finally {
                lock.readLock().unlock();
            }
        }
        return keeper.read(reader);
    }

    private void schedule(boolean wanted, Optional<List<Triple>> changed) {
        worker.execute(() -> {
            lock.writeLock().lock();
            try {
                Graph old = changed.isPresent() ? graph : null;
                // Stays empty if anything fails, so that a half-changed copy is never read.
                graph = null;
                if (wanted) {
                    graph = keeper.read(dataset -> old == null ? fill(dataset) : mend(old, changed.get(), dataset));
                }
            } finally {
                lock.writeLock().unlock();
                updatesDue.decrementAndGet();
            }
        });
    }

    private Graph fill(DatasetGraph dataset) {
        Graph copy = new GraphMem2Fast();
        Iterator<Quad> quads = dataset.find();
        while (quads.hasNext() && !worker.isShutdown()) {
            copy.add(quads.next().asTriple());
        }
        return copy;
    }

    /** A triple that left one graph may still be in another, so each is looked up. */
    private static Graph mend(Graph copy, List<Triple> changed, DatasetGraph dataset) {
        for (Triple triple : changed) {
            if (dataset.findNG(Node.ANY, triple.getSubject(), triple.getPredicate(), triple.getObject())
                    .hasNext()) {
                copy.add(triple);
            } else {
                copy.delete(triple);
            }
        }
        return copy;
    }

    @Override
    public void close() {
        updatesDue.incrementAndGet();
        Serving.finish(worker);
    }
}
