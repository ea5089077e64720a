package org.climgraph.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.jena.dboe.DBOpEnvException;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.TDBException;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Holds a store's database for this process and keeps it up to the ledger. A database that is missing, damaged or
 * bloated is loaded afresh beside the old one, which answers until then. One thread updates, and any number read.
 */
final class Keeper implements AutoCloseable {
    private static final String GENERATION = "Data-";

    private final Path folder;
    private final Ledger ledger;
    private final List<Lock> locks;
    private final Seal seal;
    private volatile @Nullable Database current;
    private volatile boolean suspect;

    /** What an update did: the state that it reached, and the triples that changed unless all may have. */
    record Update(Head head, Optional<List<Triple>> changed) {}

    private Keeper(Path folder, Ledger ledger, List<Lock> locks) {
        this.folder = folder;
        this.ledger = ledger;
        this.locks = locks;
        this.seal = new Seal(folder.resolve("seal"));
    }

    /** Takes the database unless another thread or process has it, be that climgraph or a stock Fuseki. */
    static Optional<Keeper> attempt(Layout layout, Ledger ledger) {
        return Lock.attempt(layout.running("database")).flatMap(ours -> {
            Optional<Lock> jenas = Optional.empty();
            try {
                Notice.withdraw(layout);
                jenas = Lock.attempt(layout.database().resolve("tdb.lock"));
                return jenas.map(lock -> new Keeper(layout.database(), ledger, List.of(lock, ours)));
            } finally {
                if (jenas.isEmpty()) {
                    ours.close();
                }
            }
        });
    }

    Update update() {
        try {
            if (current == null) {
                reopen();
            }
            Head head = ledger.head();
            if (current != null && !suspect && current.isAt(head)) {
                return new Update(head, Optional.of(List.of()));
            }
        } catch (IOException e) {
            throw Disk.failure("open the database", folder, e);
        }
        return Snapshot.use(ledger, this::advance);
    }

    /** Reads the database as the last update left it. */
    <T> T read(Function<DatasetGraph, T> reader) {
        Database database;
        do {
            database = Objects.requireNonNull(current, "the database is closed");
        } while (!database.retain());
        try {
            return database.read(reader);
        } catch (TDBException | DBOpEnvException e) {
            suspect = true;
            FileUtils.deleteQuietly(seal.file().toFile());
            throw new InputException(folder + ": the database is damaged and will be rebuilt; try again", e);
        } finally {
            database.release();
        }
    }

    /** Whether the next update will load afresh. */
    boolean isSuspect() {
        return suspect;
    }

    private void reopen() throws IOException {
        Optional<Path> intact = seal.intact().filter(files -> new Applied(files).exists());
        if (intact.isPresent()) {
            try {
                current = new Database(intact.get());
                seal.set(intact.get());
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(Keeper.class).info("The database does not open, and is rebuilt", e);
            }
        }
        deleteUnused();
    }

    private Update advance(Snapshot snapshot) {
        try {
            Database database = current;
            Optional<List<Triple>> changed = Optional.empty();
            if (database != null && !suspect) {
                Optional<NavigableSet<String>> graphs = database.changesTo(snapshot);
                if (graphs.isPresent()) {
                    // After an aborted write, TDB2's table of terms cannot be relied on.
                    suspect = true;
                    changed = Optional.of(database.apply(snapshot, graphs.get()));
                    seal.set(database.folder());
                    suspect = database.isBloated(snapshot);
                }
            }
            if (changed.isEmpty() || suspect) {
                reload(snapshot);
            }
            return new Update(snapshot.head(), changed);
        } catch (IOException e) {
            throw Disk.failure("write the database", folder, e);
        }
    }

    private void reload(Snapshot snapshot) throws IOException {
        Database old = current;
        deleteUnused();
        // Jena's own tools take the folder with the highest number, and know no more than four digits.
        int number = old == null ? 0 : Integer.parseInt(name(old.folder()).substring(GENERATION.length()));
        Path fresh = folder.resolve(String.format(Locale.ROOT, "%s%04d", GENERATION, number % 9999 + 1));
        try {
            current = Database.load(fresh, snapshot);
            suspect = false;
            if (old != null) {
                old.close();
            }
            seal.set(fresh);
        } finally {
            deleteUnused();
        }
    }

    private void deleteUnused() throws IOException {
        Database database = current;
        try (Stream<Path> children = Files.list(folder)) {
            // Windows cannot delete files that are still mapped; a later run does.
            children.filter(child -> name(child).startsWith(GENERATION))
                    .filter(child -> database == null || !child.equals(database.folder()))
                    .forEach(child -> FileUtils.deleteQuietly(child.toFile()));
        }
    }

    private static String name(Path path) {
        return path.getFileName().toString();
    }

    @Override
    public void close() {
        Database database = current;
        current = null;
        try {
            if (database != null) {
                database.close();
            }
        } finally {
            locks.forEach(Lock::close);
        }
    }
}
