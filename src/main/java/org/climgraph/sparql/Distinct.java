package org.climgraph.sparql;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.engine.iterator.QueryIterProcessBinding;
import org.jspecify.annotations.Nullable;

/** The rows of {@code SELECT DISTINCT}, each joined to the outer row for which the subquery was run. */
final class Distinct extends QueryIterProcessBinding {
    private final Binding outer;
    private final List<Var> columns;
    private final Set<List<Node>> seen = new HashSet<>();

    Distinct(QueryIterator rows, Binding outer, List<Var> columns, ExecutionContext execution) {
        super(rows, execution);
        this.outer = outer;
        this.columns = columns;
    }

    @Override
    public @Nullable Binding accept(Binding row) {
        Node[] values = new Node[columns.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = row.get(columns.get(i));
        }
        if (!seen.add(Arrays.asList(values))) {
            return null;
        }
        BindingBuilder joined = Binding.builder(outer);
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null && !outer.contains(columns.get(i))) {
                joined.add(columns.get(i), values[i]);
            }
        }
        return joined.build();
    }
}
