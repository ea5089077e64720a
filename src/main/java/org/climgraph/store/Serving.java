package org.climgraph.store;

import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.climgraph.model.InputException;
import org.climgraph.sparql.Engine;
import org.climgraph.sparql.Services;
import org.climgraph.sparql.TextSearch;

/** A store's database, held open for a server and kept up to the ledger, whichever process writes that. */
public final class Serving implements AutoCloseable {
    private static final int POLL_MILLIS = 50;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Layout layout;
    private final Ledger ledger;
    private final Keeper keeper;
    private final MergedCopy copy;
    private final ScheduledExecutorService follower =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("ledger-follower")
                    .daemon(true)
                    .build());
    private final TextSearch search = new TextSearch();
    private final AtomicLong version = new AtomicLong();
    private String endpoint = "";
    private Head tried;
    private volatile String fault = "";
    private long triedAt;

    private Serving(Layout layout, Ledger ledger, Keeper keeper) {
        this.layout = layout;
        this.ledger = ledger;
        this.keeper = keeper;
        this.copy = new MergedCopy(keeper);
        this.tried = Head.before(0);
    }

    static Serving start(Layout layout, Ledger ledger, Keeper keeper) {
        Serving serving = new Serving(layout, ledger, keeper);
        try {
            serving.post();
            serving.update();
            serving.post();
            var unused = serving.follower.scheduleWithFixedDelay(
                    serving::follow, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
            return serving;
        } catch (RuntimeException e) {
            serving.close();
            throw e;
        }
    }

    /** Tells other processes where to send their queries. */
    public synchronized void announce(String sparqlEndpoint) {
        endpoint = sparqlEndpoint;
        post();
    }

    /** Runs the reader on the current graphs, whose union is the default graph. */
    public <T> T read(Function<DatasetGraph, T> reader) {
        return keeper.read(reader);
    }

    /** Runs the reader on the union of the graphs, in memory if it is there. */
    public <T> T readUnion(Function<Graph, T> reader) {
        return copy.read(graphs -> reader.apply(graphs.getDefaultGraph()));
    }

    /** Answers a query from the quickest dataset that gives the right answer, until it is told to stop. */
    public <T> T query(Query query, Services services, AtomicBoolean stop, Function<QueryExecResult, T> reader) {
        Engine engine = new Engine(query, services);
        // Taken before the graphs, so that the search index never passes for newer than it is.
        long seen = version();
        Function<DatasetGraph, T> work = graphs -> engine.answer(graphs, search.at(seen), stop, reader);
        return engine.namesGraphs() ? keeper.read(work) : copy.read(work);
    }

    /** A number that rises whenever the graphs may have changed. */
    public long version() {
        return version.get();
    }

    /** Whether the last attempt to follow the ledger succeeded. */
    public boolean isCurrent() {
        return fault.isEmpty();
    }

    /** A folder of the store for files that last no longer than the process. */
    public Path scratch() {
        return layout.running("");
    }

    /** Whether queries that name no graph are being answered from memory. */
    public boolean isInMemory() {
        return copy.isLevel();
    }

    private void update() {
        tried = copy.follow(keeper::update, () -> Snapshot.of(ledger).triples()).head();
        version.incrementAndGet();
    }

    private synchronized void follow() {
        Head head = tried;
        try {
            head = ledger.head();
            boolean due = fault.isEmpty() ? keeper.isSuspect() : System.nanoTime() - triedAt > RETRY_NANOS;
            if (head.equals(tried) && !due) {
                return;
            }
            update();
            fault = "";
        } catch (RuntimeException | VirtualMachineError e) {
            String message = e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString();
            if (message.equals(fault) && head.equals(tried)) {
                triedAt = System.nanoTime();
                return;
            }
            System.err.println("climgraph: still serving the earlier graph: " + message);
            fault = message;
            tried = head;
        }
        triedAt = System.nanoTime();
        post();
    }

    private void post() {
        new Notice(endpoint, tried.number(), fault).post(layout);
    }

    /** Lets the running task end, since an interrupt would close the database's files under it. */
    static void finish(ExecutorService executor) {
        executor.shutdown();
        for (int tries = 0; !executor.isTerminated(); tries++) {
            Lock.pause(tries);
        }
    }

    @Override
    public void close() {
        try (keeper) {
            finish(follower);
            copy.close();
            Notice.withdraw(layout);
        }
    }
}
