package org.climgraph.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.tdb2.TDB2;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.sys.StoreConnection;
import org.climgraph.model.InputException;

/** One set of TDB2 files, loaded from a snapshot of the ledger and then moved on to later ones. */
final class Database implements AutoCloseable {
    /** A fresh load takes about 200: 32 bytes in each of six indexes, and a few in that of the terms. */
    private static final long MOST_INDEX_BYTES_PER_QUAD = 350;

    private static final long SPARE_INDEX_BYTES = 2L << 20;
    /** How many quads a load writes in the time that it takes to change one. */
    private static final long LOADED_PER_CHANGED = 8;
    /** What making the files costs a load, counted in quads. */
    private static final long QUADS_TO_START = 50_000;

    private static final long DISK_BYTES_PER_QUAD = 500;
    private static final long SPARE_DISK_BYTES = 16L << 20;

    private final Path folder;
    private final DatasetGraphTDB tdb;
    private final Applied applied;
    private final DatasetGraph view;
    private final ReadWriteLock readers = new ReentrantReadWriteLock();

    Database(Path folder) {
        JenaSystem.init();
        this.folder = folder;
        DatasetGraphTDB files =
                StoreConnection.connectCreate(Location.create(folder)).getDatasetGraphTDB();
        this.applied = new Applied(folder);
        this.tdb = ExactLiterals.over(files);
        tdb.getContext().setAll(files.getContext()).set(TDB2.symUnionDefaultGraph, true);
        this.view = new DatasetGraphWrapper(tdb) {
            @Override
            public Graph getDefaultGraph() {
                return tdb.getUnionGraph();
            }
        };
    }

    /** Fills a new folder. */
    static Database load(Path folder, Snapshot snapshot) throws IOException {
        Database database = create(folder, snapshot);
        try {
            database.write(() -> BulkLoad.fill(database.tdb, folder, snapshot));
            database.applied.reached(snapshot);
            return database;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            database.close();
            throw e;
        }
    }

    private static Database create(Path folder, Snapshot snapshot) throws IOException {
        Files.createDirectories(folder);
        requireRoom(folder, snapshot.triples());
        return new Database(folder);
    }

    /** Reads a snapshot that is too large for memory through a database that lasts only as long. */
    static <T> T readTemporary(Snapshot snapshot, Function<DatasetGraph, T> reader) {
        try {
            Path folder = Files.createTempDirectory("climgraph");
            try (Database database = create(folder, snapshot)) {
                // Open files last without their names, where the system allows it, so a kill leaves none behind.
                FileUtils.listFiles(folder.toFile(), null, false).forEach(FileUtils::deleteQuietly);
                BulkLoad.fill(database.tdb, folder, snapshot);
                return database.read(reader);
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (IOException e) {
            throw Disk.failure(
                    "write a copy of the database", FileUtils.getTempDirectory().toPath(), e);
        }
    }

    Path folder() {
        return folder;
    }

    boolean isAt(Head head) throws IOException {
        return applied.head().equals(head.name());
    }

    /** The graphs that differ from the snapshot, or nothing if loading afresh is called for or is quicker. */
    Optional<NavigableSet<String>> changesTo(Snapshot snapshot) throws IOException {
        Applied.State state = applied.state();
        Map<String, String> gone = state.objects();
        int held = gone.size();
        NavigableSet<String> changed = new TreeSet<>();
        snapshot.graphs().forEach((iri, entry) -> {
            if (!Graphs.object(entry).equals(gone.remove(iri))) {
                changed.add(iri);
            }
        });
        changed.addAll(gone.keySet());
        boolean much = LOADED_PER_CHANGED * snapshot.triples(changed) > snapshot.triples() + QUADS_TO_START
                || 2 * gone.size() > held;
        return much || !state.epoch().equals(snapshot.epoch()) ? Optional.empty() : Optional.of(changed);
    }

    /** Changes these graphs by their differences, in one transaction, and gives the triples added or deleted. */
    List<Triple> apply(Snapshot snapshot, Collection<String> graphs) throws IOException {
        requireRoom(folder, Math.min(snapshot.triples(), 10 * snapshot.triples(graphs)));
        List<Triple> changed = new ArrayList<>();
        write(() -> tdb.executeWrite(() -> {
            for (String iri : graphs) {
                Entry entry = snapshot.graphs().get(iri);
                Node graph = NodeFactory.createURI(iri);
                changed.addAll(replace(graph, Node.ANY, entry == null ? List.of() : snapshot.read(entry)));
            }
            List<Node> renamed = changed.stream()
                    .filter(Labels::names)
                    .map(Triple::getSubject)
                    .distinct()
                    .toList();
            for (Node subject : renamed) {
                changed.addAll(replace(snapshot.labelGraph(), subject, label(subject, snapshot.labelGraph())));
            }
        }));
        applied.reached(snapshot);
        return changed;
    }

    private List<Triple> label(Node subject, Node labelGraph) {
        Labels labels = new Labels();
        Function<Node, Iter<Triple>> stated = property -> Iter.iter(tdb.findNG(Node.ANY, subject, property, Node.ANY))
                .filter(quad -> !quad.getGraph().equals(labelGraph))
                .map(Quad::asTriple);
        // A common thing has its label in thousands of graphs, and one is enough to know.
        if (!stated.apply(Labels.LABEL).hasNext()) {
            stated.apply(Labels.ALIAS).forEach(labels::add);
        }
        return labels.derived();
    }

    private List<Triple> replace(Node graph, Node subject, List<Triple> wanted) {
        Set<Triple> missing = new LinkedHashSet<>(wanted);
        List<Triple> changed = new ArrayList<>();
        for (Quad quad : Iter.toList(tdb.findNG(graph, subject, Node.ANY, Node.ANY))) {
            if (!missing.remove(quad.asTriple())) {
                tdb.delete(quad);
                changed.add(quad.asTriple());
            }
        }
        missing.forEach(triple -> tdb.add(Quad.create(graph, triple)));
        changed.addAll(missing);
        return changed;
    }

    /** TDB2 copies the blocks that it changes and never reuses the old ones. */
    boolean isBloated(Snapshot snapshot) {
        return Sizes.indexes(folder) > MOST_INDEX_BYTES_PER_QUAD * snapshot.triples() + SPARE_INDEX_BYTES;
    }

    /** Keeps the database open until {@link #release}, unless it is closed already. */
    boolean retain() {
        return readers.readLock().tryLock();
    }

    void release() {
        readers.readLock().unlock();
    }

    <T> T read(Function<DatasetGraph, T> reader) {
        return tdb.calculateRead(() -> reader.apply(view));
    }

    /** Waits for the readers, and admits no more. */
    @Override
    public void close() {
        readers.writeLock().lock();
        StoreConnection.internalExpel(Location.create(folder), true);
    }

    /** Another program may fill the disk meanwhile. The JVM reports a lost write to a map late, and as its own fault. */
    private void write(IORunnable work) throws IOException {
        try {
            work.run();
        } catch (RuntimeException | InternalError e) {
            requireSpare();
            throw e;
        }
        requireSpare();
    }

    private void requireSpare() {
        if (folder.toFile().getUsableSpace() < SPARE_DISK_BYTES / 2) {
            throw new InputException(
                    folder + ": the disk filled up; the ledger is intact, so make room and run the command again");
        }
    }

    /** TDB2 writes through memory maps, where a full disk is a crash rather than an error. */
    private static void requireRoom(Path folder, long quads) {
        long needed = quads * DISK_BYTES_PER_QUAD + SPARE_DISK_BYTES;
        if (folder.toFile().getUsableSpace() < needed) {
            throw new InputException(folder + ": the database needs " + (needed >> 20)
                    + " MB of free disk; the ledger is intact, so make room and run the command again");
        }
    }
}
