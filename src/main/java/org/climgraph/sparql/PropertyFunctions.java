package org.climgraph.sparql;

import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.query.text.TextIndex;
import org.apache.jena.query.text.TextQuery;
import org.apache.jena.query.text.TextQueryPF;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.pfunction.PropertyFunctionFactory;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.jspecify.annotations.Nullable;

/** The property functions that a query may use: those that Jena has registered, but none that it would load by name. */
final class PropertyFunctions extends PropertyFunctionRegistry {
    private final Supplier<TextIndex> index;

    /** The index is asked for only by a query that searches. */
    PropertyFunctions(Supplier<TextIndex> index) {
        this.index = index;
    }

    @Override
    public boolean manages(String iri) {
        return isRegistered(iri);
    }

    @Override
    public boolean isRegistered(String iri) {
        return PropertyFunctionRegistry.get().isRegistered(iri);
    }

    @Override
    public @Nullable PropertyFunctionFactory get(String iri) {
        // A property path asks this of every property, without asking first whether it is registered.
        if (!isRegistered(iri)) {
            return null;
        }
        return iri.equals(TextQuery.NS + "query")
                ? unused -> new Search(index)
                : PropertyFunctionRegistry.get().get(iri);
    }

    private static final class Search extends TextQueryPF {
        private final Supplier<TextIndex> index;

        Search(Supplier<TextIndex> index) {
            this.index = index;
        }

        @Override
        public void build(PropFuncArg subject, Node predicate, PropFuncArg object, ExecutionContext execution) {
            execution.getContext().set(TextQuery.textIndex, index.get());
            super.build(subject, predicate, object, execution);
        }
    }
}
