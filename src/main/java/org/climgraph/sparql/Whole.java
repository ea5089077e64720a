package org.climgraph.sparql;

import java.util.Iterator;
import java.util.function.UnaryOperator;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIter1;
import org.jspecify.annotations.Nullable;

/** What some work makes of all the input rows. It starts when the first row is asked for. */
final class Whole extends QueryIter1 {
    private final UnaryOperator<Iterator<Binding>> work;
    private @Nullable Iterator<Binding> result;

    Whole(QueryIterator input, UnaryOperator<Iterator<Binding>> work, ExecutionContext execution) {
        super(input, execution);
        this.work = work;
    }

    private Iterator<Binding> result() {
        if (result == null) {
            result = work.apply(getInput());
        }
        return result;
    }

    @Override
    protected boolean hasNextBinding() {
        return result().hasNext();
    }

    @Override
    protected Binding moveToNextBinding() {
        return result().next();
    }

    @Override
    protected void requestSubCancel() {}

    @Override
    protected void closeSubIterator() {}
}
