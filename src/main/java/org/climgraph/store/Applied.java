package org.climgraph.store;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.TripleTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndex;
import org.apache.jena.tdb2.store.tupletable.TupleIndexWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The database's record of what it has applied. It lives in TDB2's own default graph, so it changes in the same
 * transaction as the data, and is no part of the union of the named graphs.
 */
record Applied(Graph record) {
    private static final Node OBJECTS = NodeFactory.createURI("urn:climgraph:applied:objects");
    private static final Node STATE = NodeFactory.createURI("urn:climgraph:applied:state");
    private static final Node HEAD = NodeFactory.createURI("urn:climgraph:applied:head");
    private static final Node EPOCH = NodeFactory.createURI("urn:climgraph:applied:epoch");

    /** A default graph in which the record cannot be found, even by a query that asks for that graph by name. */
    static TripleTable hiddenIn(DatasetGraphTDB tdb) {
        NodeTupleTable triples = tdb.getTripleTable().getNodeTupleTable();
        TupleIndex blind = new TupleIndexWrapper(triples.getTupleTable().getIndex(0)) {
            @Override
            public Iterator<Tuple<NodeId>> find(Tuple<NodeId> pattern) {
                return Collections.emptyIterator();
            }

            @Override
            public Iterator<Tuple<NodeId>> all() {
                return Collections.emptyIterator();
            }
        };
        return new TripleTable(new TupleIndex[] {blind}, triples.getNodeTable());
    }

    boolean isAt(Head head) {
        return record.contains(STATE, HEAD, NodeFactory.createLiteralString(head.name()));
    }

    boolean sharesEpoch(Snapshot snapshot) {
        return record.contains(STATE, EPOCH, NodeFactory.createLiteralString(snapshot.epoch()));
    }

    void reached(Snapshot snapshot) {
        set(STATE, HEAD, snapshot.head().name());
        set(STATE, EPOCH, snapshot.epoch());
    }

    /** The object that each graph was loaded from, by the graph's IRI. */
    Map<String, String> objects() {
        Map<String, String> objects = new HashMap<>();
        record.find(OBJECTS, Node.ANY, Node.ANY)
                .forEach(triple -> objects.put(
                        triple.getPredicate().getURI(), triple.getObject().getLiteralLexicalForm()));
        return objects;
    }

    void loaded(Node graph, @Nullable Entry entry) {
        set(OBJECTS, graph, entry == null ? null : entry.object());
    }

    private void set(Node subject, Node property, @Nullable String value) {
        record.find(subject, property, Node.ANY).toList().forEach(record::delete);
        if (value != null) {
            record.add(subject, property, NodeFactory.createLiteralString(value));
        }
    }
}
