package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.query.SortCondition;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.OpOrder;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingComparator;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprEvalException;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.nodevalue.NodeValueString;
import org.apache.jena.sparql.util.NodeCmp;
import org.jspecify.annotations.Nullable;

/** ORDER BY in Jena's order, with each key worked out once and not at every comparison. */
final class Sorting {
    private final List<SortCondition> conditions;
    private final List<Var> tieBreakers;
    private final ExecutionContext execution;
    private final Map<Node, NodeValue> values = new HashMap<>();

    private static final class Keyed {
        private final Binding row;
        private final @Nullable NodeValue[] keys;

        Keyed(Binding row, @Nullable NodeValue[] keys) {
            this.row = row;
            this.keys = keys;
        }
    }

    Sorting(OpOrder order, ExecutionContext execution) {
        this.conditions = order.getConditions();
        this.tieBreakers = OpVars.visibleVars(order.getSubOp()).stream()
                .sorted(Comparator.comparing(Var::getName))
                .toList();
        this.execution = execution;
    }

    Iterator<Binding> sort(Iterator<Binding> rows) {
        List<Keyed> all = new ArrayList<>();
        rows.forEachRemaining(row -> {
            @Nullable NodeValue[] keys = new NodeValue[conditions.size()];
            for (int i = 0; i < keys.length; i++) {
                keys[i] = key(conditions.get(i).getExpression(), row);
            }
            all.add(new Keyed(row, keys));
        });
        all.sort(this::compare);
        return Iter.map(all.iterator(), keyed -> keyed.row);
    }

    private @Nullable NodeValue key(Expr expression, Binding row) {
        if (expression.isVariable()) {
            Node term = row.get(expression.asVar());
            return term == null ? null : values.computeIfAbsent(term, PlainStrings::value);
        }
        try {
            return expression.eval(row, execution);
        } catch (ExprEvalException e) {
            // SPARQL sorts an error as it does an unbound variable.
            return null;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Equal terms share one key, which spares comparing them.
    private int compare(Keyed one, Keyed other) {
        if (execution.getCancelSignal().get()) {
            throw new QueryCancelledException();
        }
        for (int i = 0; i < one.keys.length; i++) {
            int order = one.keys[i] == other.keys[i] ? 0 : compare(one.keys[i], other.keys[i]);
            if (order != 0) {
                return conditions.get(i).getDirection() == Query.ORDER_DESCENDING ? -order : order;
            }
        }
        for (Var variable : tieBreakers) {
            Node term = one.row.get(variable);
            Node otherTerm = other.row.get(variable);
            if (!Objects.equals(term, otherTerm)) {
                return NodeCmp.compareRDFTerms(term, otherTerm);
            }
        }
        return 0;
    }

    private static int compare(@Nullable NodeValue one, @Nullable NodeValue other) {
        return one instanceof NodeValueString && other instanceof NodeValueString
                ? one.getString().compareTo(other.getString())
                : BindingComparator.compareNodesRaw(one, other);
    }
}
