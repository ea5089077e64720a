package org.climgraph.sparql;

import java.util.List;
import java.util.Objects;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIter1;
import org.jspecify.annotations.Nullable;

/** Each input row with the matches of each of some groups of triple patterns. */
final class Matches extends QueryIter1 {
    private final Matcher[] alternatives;
    private final boolean optional;
    private int alternative;
    private @Nullable Binding row;
    private boolean matched;
    private @Nullable Binding ready;

    /** If they are optional, a row that has no match is passed on as it is. */
    Matches(QueryIterator input, List<List<Triple>> alternatives, boolean optional, ExecutionContext execution) {
        super(input, execution);
        IndexedGraph graph = (IndexedGraph) execution.getActiveGraph();
        this.alternatives = new Matcher[alternatives.size()];
        for (int i = 0; i < this.alternatives.length; i++) {
            this.alternatives[i] = new Matcher(graph, alternatives.get(i), execution.getCancelSignal());
        }
        this.optional = optional;
    }

    @Override
    protected boolean hasNextBinding() {
        while (ready == null) {
            if (row == null) {
                if (!getInput().hasNext()) {
                    return false;
                }
                row = getInput().next();
                matched = false;
                alternative = 0;
                alternatives[0].start(row);
            }
            ready = alternatives[alternative].next();
            if (ready != null) {
                matched = true;
            } else if (++alternative < alternatives.length) {
                alternatives[alternative].start(row);
            } else {
                ready = optional && !matched ? row : null;
                row = null;
            }
        }
        return true;
    }

    @Override
    protected Binding moveToNextBinding() {
        Binding next = Objects.requireNonNull(ready);
        ready = null;
        return next;
    }

    @Override
    protected void requestSubCancel() {}

    @Override
    protected void closeSubIterator() {}
}
