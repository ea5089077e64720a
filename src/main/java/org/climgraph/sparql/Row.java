package org.climgraph.sparql;

import java.util.Arrays;
import java.util.Iterator;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBase;
import org.jspecify.annotations.Nullable;

/** Values added to a row. Rows of one pattern share their variables, where Jena's would each have a map. */
final class Row extends BindingBase {
    private final Var[] variables;
    private final Node[] values;

    Row(@Nullable Binding parent, Var[] variables, Node[] values) {
        super(parent);
        this.variables = variables;
        this.values = values;
    }

    @Override
    protected @Nullable Node get1(Var variable) {
        for (int i = 0; i < variables.length; i++) {
            if (variables[i].getName().equals(variable.getName())) {
                return values[i];
            }
        }
        return null;
    }

    @Override
    protected boolean contains1(Var variable) {
        return get1(variable) != null;
    }

    @Override
    protected Iterator<Var> vars1() {
        return Arrays.asList(variables).iterator();
    }

    @Override
    protected void forEach1(BiConsumer<Var, Node> action) {
        for (int i = 0; i < variables.length; i++) {
            action.accept(variables[i], values[i]);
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
        return new Row(newParent, variables, values);
    }
}
