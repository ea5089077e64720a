package org.climgraph.store;

import org.apache.jena.datatypes.BaseDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdInline;
import org.apache.jena.tdb2.store.QuadTable;
import org.apache.jena.tdb2.store.StoragePrefixesTDB;
import org.apache.jena.tdb2.store.StorageTDB;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetable.NodeTableWrapper;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;

/**
 * TDB2 packs numbers and dates into their ids by value, and so turns 0.90 into 0.9. This keeps the literals that it
 * would alter as ordinary terms, which any TDB2 reads back as they were written.
 */
final class ExactLiterals extends NodeTableWrapper {
    private final NodeTableWrapper packing;

    private ExactLiterals(NodeTableWrapper packing) {
        super(packing);
        this.packing = packing;
    }

    /** The same files and transactions, with exact literals in the named graphs. */
    static DatasetGraphTDB over(DatasetGraphTDB tdb) {
        NodeTupleTable quads = tdb.getQuadTable().getNodeTupleTable();
        QuadTable exact = new QuadTable(
                quads.getTupleTable().getIndexes(), new ExactLiterals((NodeTableWrapper) quads.getNodeTable()));
        return new DatasetGraphTDB(
                tdb.getLocation(),
                tdb.getStoreParams(),
                tdb.getReorderTransform(),
                new StorageTDB(tdb.getTxnSystem(), tdb.getTripleTable(), exact),
                (StoragePrefixesTDB) tdb.getStoragePrefixes(),
                tdb.getTxnSystem());
    }

    @Override
    public NodeId getAllocateNodeId(Node node) {
        if (!isAltered(node)) {
            return packing.getAllocateNodeId(node);
        }
        // The file of terms also keeps valid numbers by value. So the term goes in beneath the cache under a datatype
        // of the same IRI that calls it invalid, and is then found there like any other.
        NodeTable cache = packing.wrapped();
        BaseDatatype opaque = new BaseDatatype(node.getLiteralDatatypeURI()) {
            @Override
            public boolean isValid(String lexicalForm) {
                return false;
            }
        };
        cache.wrapped().getAllocateNodeId(NodeFactory.createLiteralDT(node.getLiteralLexicalForm(), opaque));
        return cache.getAllocateNodeId(node);
    }

    @Override
    public NodeId getNodeIdForNode(Node node) {
        return (isAltered(node) ? packing.wrapped() : packing).getNodeIdForNode(node);
    }

    private static boolean isAltered(Node node) {
        NodeId packed = NodeId.inline(node);
        return packed == null
                ? NodeIdInline.hasInlineDatatype(node)
                : !NodeId.extract(packed).equals(node);
    }
}
