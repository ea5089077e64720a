package org.climgraph.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.climgraph.model.InputException;
import org.climgraph.sparql.Engine;
import org.climgraph.sparql.Services;

/** A folder with a ledger and the database derived from it. */
public final class Store implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 2_000;
    private static final long SERVER_PATIENCE_MILLIS = 30_000;
    private static final long SILENT_MILLIS = 5_000;
    private static final long TRIPLES_PER_MILLI = 50;

    private final Layout layout;
    private final Ledger ledger;

    private Store(Path folder) {
        this.layout = new Layout(folder);
        this.ledger = new Ledger(layout.ledger(), layout.running("journal"));
    }

    /** Opens the store in this folder, making it if the folder is new or empty. */
    public static Store create(Path folder) {
        Store store = new Store(folder);
        store.layout.create(store.ledger);
        store.layout.check();
        return store;
    }

    /** Opens a store that exists. */
    public static Store open(Path folder) {
        Store store = new Store(folder);
        store.layout.check();
        return store;
    }

    /** Whether a store has been made in the folder. */
    public static boolean exists(Path folder) {
        return new Layout(folder).exists();
    }

    public Path folder() {
        return layout.folder();
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Keeps other writers out until closed, waiting for the one before. */
    public Lock lockForWriting() {
        return WriterLock.await(layout, ledger);
    }

    /**
     * Brings the database up to the ledger, or waits until the server that holds it has. If some other command keeps it
     * for long, the work is left to the next reader.
     */
    public void sync() {
        take(false).ifPresent(keeper -> {
            try (keeper) {
                keeper.update();
            }
        });
    }

    /** Like {@link #sync}, but loads the database afresh, so that its files keep no trace of removed graphs. */
    public void compact() {
        Snapshot.beginEpoch(ledger);
        sync();
    }

    /** Runs the reader on the current graphs, whose union is the default graph, whoever holds the database. */
    public <T> T read(Function<DatasetGraph, T> reader) {
        Optional<Keeper> taken = take(false);
        return taken.isPresent() ? readOnce(taken.get(), reader) : readFromLedger(reader);
    }

    /** Runs a reader that goes through all of the union, which is several times as quick in memory, if it fits. */
    public <T> T readWhole(Function<Graph, T> reader) {
        Optional<Graph> union = Snapshot.use(ledger, Snapshot::union);
        return union.isPresent() ? reader.apply(union.get()) : read(dataset -> reader.apply(dataset.getDefaultGraph()));
    }

    /** Runs a query, with SERVICE off, and hands over the answer. */
    public <T> T query(Query query, Function<QueryExecResult, T> reader) {
        return query(query, Services.NONE, reader);
    }

    /**
     * Runs a query that may call these services. A server that holds the database is asked first, since that saves
     * loading a copy.
     */
    public <T> T query(Query query, Services services, Function<QueryExecResult, T> reader) {
        Engine engine = new Engine(query, services);
        Optional<Keeper> taken = take(false);
        Function<DatasetGraph, T> locally = dataset -> engine.answer(dataset, reader);
        if (taken.isPresent()) {
            return readOnce(taken.get(), locally);
        }
        Optional<QueryExecResult> served = endpoint().flatMap(engine::askServer);
        return served.isPresent() ? reader.apply(served.get()) : readFromLedger(locally);
    }

    /** The SPARQL endpoint of the server that has the store, if there is one. */
    public Optional<String> endpoint() {
        return Notice.read(layout).map(Notice::endpoint).filter(endpoint -> !endpoint.isEmpty());
    }

    /** Visits each graph's sorted triples in a fixed order, straight from the ledger. */
    public void forEachGraph(BiConsumer<Node, List<Triple>> visitor) {
        Snapshot.of(ledger).forEach(visitor);
    }

    /** The IRIs of the graphs that {@link #forEachGraph} visits. */
    public List<String> graphNames() {
        Snapshot snapshot = Snapshot.of(ledger);
        return Stream.concat(
                        snapshot.graphs().keySet().stream(),
                        Stream.of(snapshot.labelGraph().getURI()))
                .toList();
    }

    /** Takes the database for a server, until the result is closed. */
    public Serving serve() {
        return Serving.start(
                layout,
                ledger,
                take(true)
                        .orElseThrow(() -> new InputException(folder()
                                + Notice.read(layout)
                                        .map(notice -> ": the store is already being served at " + notice.endpoint())
                                        .orElse(": another program has the database open")
                                        .stripTrailing())));
    }

    /** The bytes on disk of the ledger and of the database. */
    public Sizes sizes() {
        return Sizes.of(layout);
    }

    /**
     * Takes the database, or gives nothing: once a server that has it is level with the ledger, or once the wait for
     * another command has cost as much as loading a copy would.
     */
    private Optional<Keeper> take(boolean toServe) {
        Head head = ledger.head();
        long start = System.nanoTime();
        long patience = -1;
        boolean told = false;
        for (int tries = 0; ; tries++) {
            Optional<Keeper> keeper = Keeper.attempt(layout, ledger);
            if (keeper.isPresent()) {
                return keeper;
            }
            long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            Optional<Notice> server = Notice.read(layout);
            if (server.isEmpty()) {
                if (patience < 0) {
                    patience = (toServe ? SERVER_PATIENCE_MILLIS : PATIENCE_MILLIS)
                            + Snapshot.of(ledger).triples() / TRIPLES_PER_MILLI;
                }
                if (waited > patience) {
                    return Optional.empty();
                }
            } else if (toServe || server.get().tried() >= head.number()) {
                if (!toServe && !server.get().fault().isEmpty()) {
                    throw new InputException("the server could not update the database: "
                            + server.get().fault());
                }
                return Optional.empty();
            }
            if (!told && waited > SILENT_MILLIS) {
                System.err.println("Waiting for the process that has the database of " + folder());
                told = true;
            }
            Lock.pause(tries);
        }
    }

    private static <T> T readOnce(Keeper keeper, Function<DatasetGraph, T> reader) {
        try (keeper) {
            keeper.update();
            return keeper.read(reader);
        }
    }

    private <T> T readFromLedger(Function<DatasetGraph, T> reader) {
        return Snapshot.use(
                ledger,
                snapshot -> snapshot.fitsInMemory()
                        ? reader.apply(snapshot.inMemory())
                        : Database.readTemporary(snapshot, reader));
    }

    /** The database is held only during a call or by a {@link Serving}, so there is nothing to give back. */
    @Override
    public void close() {}
}
