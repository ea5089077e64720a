package org.climgraph.store;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.base.Throwables;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.dboe.trans.bplustree.rewriter.BPlusTreeRewriter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndex;

/**
 * Fills an empty TDB2 as Jena's xloader does, which needs a shell and its {@code sort}: each index is sorted and then
 * written in full blocks. Inserting the quads one by one takes several times as long, and twice the disk.
 */
final class BulkLoad {
    private static final String COLUMNS = "GSPO";
    private static final int REMEMBERED_TERMS = 100_000;
    private static final int MOST_ROWS_PER_RUN = 1 << 20;
    /** Sorting takes two copies of a run, and all threads together may take an eighth of the heap. */
    private static final int HEAP_PER_ROW = 8 * 2 * SortedQuads.ROW_BYTES;

    private final NodeTupleTable table;
    private final Path folder;
    private final Map<Node, byte[]> ids = new HashMap<>();

    private BulkLoad(NodeTupleTable table, Path folder) {
        this.table = table;
        this.folder = folder;
    }

    /** Keeps its scratch files in the folder. */
    static void fill(DatasetGraphTDB tdb, Path folder, Snapshot snapshot) throws IOException {
        BulkLoad load = new BulkLoad(tdb.getQuadTable().getNodeTupleTable(), folder);
        try (FileChannel rows = FileChannel.open(folder.resolve("rows"), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE)) {
            tdb.executeWrite(() -> {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(rows), 1 << 16);
                snapshot.forEach((graph, triples) -> Uncheck.run(() -> out.write(load.rows(graph, triples))));
                Uncheck.run(out::flush);
                load.packAll(rows);
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private byte[] rows(Node graph, List<Triple> triples) {
        byte[] rows = new byte[triples.size() * SortedQuads.ROW_BYTES];
        int at = 0;
        for (Triple triple : triples) {
            at = put(graph, rows, at);
            at = put(triple.getSubject(), rows, at);
            at = put(triple.getPredicate(), rows, at);
            at = put(triple.getObject(), rows, at);
        }
        return rows;
    }

    private int put(Node term, byte[] rows, int at) {
        byte[] id = ids.get(term);
        if (id == null) {
            if (ids.size() >= REMEMBERED_TERMS) {
                ids.clear();
            }
            id = new byte[NodeId.SIZE];
            NodeIdFactory.set(table.getNodeTable().getAllocateNodeId(term), id);
            ids.put(term, id);
        }
        System.arraycopy(id, 0, rows, at, NodeId.SIZE);
        return at + NodeId.SIZE;
    }

    /** Throws only when all threads have stopped, because the caller then closes the files. */
    private void packAll(FileChannel rows) {
        List<Optional<Throwable>> failures = Stream.of(table.getTupleTable().getIndexes())
                .parallel()
                .map(index -> failure(index, rows))
                .toList();
        failures.forEach(failure -> failure.ifPresent(Throwables::throwIfUnchecked));
    }

    private Optional<Throwable> failure(TupleIndex index, FileChannel rows) {
        try {
            Uncheck.run(() -> pack(index, rows));
            return Optional.empty();
        } catch (RuntimeException | VirtualMachineError e) {
            return Optional.of(e);
        }
    }

    /** The new tree has the empty one's root, and the transaction's commit records how many blocks it has. */
    private void pack(TupleIndex index, FileChannel rows) throws IOException {
        Runtime runtime = Runtime.getRuntime();
        long fitting = runtime.maxMemory() / HEAP_PER_ROW / runtime.availableProcessors();
        BPlusTree tree = LoaderOps.idxBTree(index);
        try (SortedQuads sorted = new SortedQuads(folder.resolve("rows-" + index.getName()))) {
            int[] columns = index.getName().chars().map(COLUMNS::indexOf).toArray();
            sorted.sort(rows, columns, (int) Math.min(MOST_ROWS_PER_RUN, fitting));
            BPlusTreeRewriter.packIntoBPlusTree(
                    Iter.map(sorted, row -> new Record(row, null)),
                    tree.getParams(),
                    tree.getRecordFactory(),
                    tree.getStateManager().getBufferChannel(),
                    tree.getNodeManager().getBlockMgr(),
                    tree.getRecordsMgr().getBlockMgr());
        }
    }
}
