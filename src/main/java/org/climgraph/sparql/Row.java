package org.climgraph.sparql;

import java.util.Arrays;
import java.util.Iterator;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBase;
import org.jspecify.annotations.Nullable;

/** Values added to a row, kept as a graph's numbers, so that the next pattern need not look them up. */
final class Row extends BindingBase {
    private final IndexedGraph graph;
    private final Var[] variables;
    private final int[] numbers;

    Row(@Nullable Binding parent, IndexedGraph graph, Var[] variables, int[] numbers) {
        super(parent);
        this.graph = graph;
        this.variables = variables;
        this.numbers = numbers;
    }

    /** The number of a variable's value in any row of a query on this graph, or {@code ANY} if it has none. */
    static int number(@Nullable Binding row, Var variable, IndexedGraph graph) {
        Binding rest = row;
        for (; rest instanceof Row numbered; rest = numbered.parent) {
            int place = numbered.place(variable);
            if (place >= 0) {
                return numbered.numbers[place];
            }
        }
        Node term = rest == null ? null : rest.get(variable);
        return term == null ? IndexedGraph.ANY : graph.number(term);
    }

    private int place(Var variable) {
        String name = variable.getName();
        for (int i = 0; i < variables.length; i++) {
            if (variables[i].getName().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    protected @Nullable Node get1(Var variable) {
        int place = place(variable);
        return place < 0 ? null : graph.term(numbers[place]);
    }

    @Override
    protected boolean contains1(Var variable) {
        return place(variable) >= 0;
    }

    @Override
    protected Iterator<Var> vars1() {
        return Arrays.asList(variables).iterator();
    }

    @Override
    protected void forEach1(BiConsumer<Var, Node> action) {
        for (int i = 0; i < variables.length; i++) {
            action.accept(variables[i], graph.term(numbers[i]));
        }
    }

    @Override
    protected int size1() {
        return variables.length;
    }

    @Override
    protected boolean isEmpty1() {
        return variables.length == 0;
    }

    @Override
    protected Binding detachWithNewParent(Binding newParent) {
        return new Row(newParent, graph, variables, numbers);
    }
}
