package org.climgraph.sparql;

import java.util.function.Function;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.text.TextIndex;
import org.jspecify.annotations.Nullable;

/** The index behind {@code text:query}, which is made by the first search and brought up to date by later ones. */
public final class TextSearch {
    private @Nullable LiteralIndex index;
    private long indexed;

    /** Gives the index for a graph that is of this version or a later one. */
    public Function<Graph, TextIndex> at(long version) {
        return graph -> level(graph, version);
    }

    private synchronized TextIndex level(Graph graph, long version) {
        LiteralIndex current = index;
        if (current == null || version > indexed) {
            // Stays empty if anything fails, so that a half-changed index is never searched.
            index = null;
            current = current == null ? new LiteralIndex() : current;
            current.follow(graph);
            index = current;
            indexed = Math.max(indexed, version);
        }
        return current;
    }
}
