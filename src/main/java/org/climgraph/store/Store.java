package org.climgraph.store;

import java.nio.file.Path;
import java.util.function.Function;
import org.apache.jena.sparql.core.DatasetGraph;

/** A folder with a ledger and the database derived from it. */
public final class Store implements AutoCloseable {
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

    public Path folder() {
        return layout.folder();
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Keeps other writers out until closed, waiting for the one before. */
    public Lock lockForWriting() {
        return Lock.await(
                layout.running("writer"),
                () -> System.err.println("Waiting for another command to finish writing to " + folder()));
    }

    /** Brings the database up to the ledger. */
    public void sync() {}

    /** Brings the database up to the ledger, leaving no trace of removed graphs in its files. */
    public void compact() {}

    /** Runs the reader on the current graphs, whose union is the default graph. */
    public <T> T read(Function<DatasetGraph, T> reader) {
        return reader.apply(Snapshot.of(ledger).inMemory());
    }

    @Override
    public void close() {}
}
