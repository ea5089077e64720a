package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpDistinct;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpOrder;
import org.apache.jena.sparql.algebra.op.OpPath;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.TriplePath;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIter;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.iterator.QueryIterSingleton;
import org.apache.jena.sparql.path.P_Alt;
import org.apache.jena.sparql.path.P_Inverse;
import org.apache.jena.sparql.path.P_Link;
import org.apache.jena.sparql.path.Path;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.tdb2.solver.OpExecutorTDB2;

/** Jena's executor, with a quicker sort, which hands triple patterns to the indexes of an {@link IndexedGraph}. */
class TunedExecutor extends OpExecutorTDB2 {
    TunedExecutor(ExecutionContext execution) {
        super(execution);
    }

    @Override
    protected QueryIterator execute(OpBGP patterns, QueryIterator input) {
        return arePlain(List.of(patterns)) ? matches(input, List.of(patterns), false) : super.execute(patterns, input);
    }

    /** Jena would plan the right side anew for each row. */
    @Override
    protected QueryIterator execute(OpConditional optional, QueryIterator input) {
        List<Op> right = List.of(optional.getRight());
        return arePlain(right) ? matches(exec(optional.getLeft(), input), right, true) : super.execute(optional, input);
    }

    @Override
    protected QueryIterator execute(OpUnion union, QueryIterator input) {
        List<Op> branches = flattenUnion(union);
        return arePlain(branches) ? matches(input, branches, false) : super.execute(union, input);
    }

    /** Whether each is some triple patterns on an indexed graph. */
    private boolean arePlain(List<Op> groups) {
        return isIndexed()
                && groups.stream()
                        .allMatch(group -> group instanceof OpBGP plain
                                && !plain.getPattern().isEmpty());
    }

    private QueryIterator matches(QueryIterator input, List<Op> groups, boolean optional) {
        List<List<Triple>> alternatives = groups.stream()
                .map(group -> ((OpBGP) group).getPattern().getList())
                .toList();
        return new Matches(input, alternatives, optional, execCxt);
    }

    @Override
    protected QueryIterator execute(OpPath step, QueryIterator input) {
        TriplePath path = step.getTriplePath();
        List<List<Triple>> alternatives = new ArrayList<>();
        return isIndexed() && addLinks(path.getSubject(), path.getPath(), path.getObject(), alternatives)
                ? new Matches(input, alternatives, false, execCxt)
                : super.execute(step, input);
    }

    /** Whether the path is a mere choice of properties, in either direction. */
    private boolean addLinks(Node from, Path path, Node to, List<List<Triple>> alternatives) {
        if (path instanceof P_Alt choice) {
            return addLinks(from, choice.getLeft(), to, alternatives)
                    && addLinks(from, choice.getRight(), to, alternatives);
        }
        if (path instanceof P_Inverse inverse) {
            return addLinks(to, inverse.getSubPath(), from, alternatives);
        }
        return path instanceof P_Link link
                && !PropertyFunctionRegistry.get().isRegistered(link.getNode().getURI())
                && alternatives.add(List.of(Triple.create(from, link.getNode(), to)));
    }

    @Override
    protected QueryIterator execute(OpOrder order, QueryIterator input) {
        return new Whole(exec(order.getSubOp(), input), rows -> new Sorting(order, execCxt).sort(rows), execCxt);
    }

    /** Jena would also merge the outer rows that are equal, and so lose answers. */
    @Override
    protected QueryIterator execute(OpDistinct distinct, QueryIterator input) {
        if (!(distinct.getSubOp() instanceof OpProject select) || !isLocal(select)) {
            return super.execute(distinct, input);
        }
        if (input instanceof QueryIterRoot) {
            return new Distinct(exec(select.getSubOp(), input), BindingFactory.empty(), select.getVars(), execCxt);
        }
        return QueryIter.flatMap(
                input,
                outer -> new Distinct(
                        exec(select.getSubOp(), QueryIterSingleton.create(outer, execCxt)),
                        outer,
                        select.getVars(),
                        execCxt),
                execCxt);
    }

    /** Whether the work may be done once for each row. */
    boolean isLocal(Op work) {
        return true;
    }

    @Override
    protected QueryIterator execute(OpJoin join, QueryIterator input) {
        return started(super.execute(join, input));
    }

    @Override
    protected QueryIterator execute(OpLeftJoin join, QueryIterator input) {
        return started(super.execute(join, input));
    }

    @Override
    protected QueryIterator execute(OpTable table, QueryIterator input) {
        return started(super.execute(table, input));
    }

    /** Jena 5.6's hash join fails if it is closed before it has been asked for a row. */
    private static QueryIterator started(QueryIterator rows) {
        var unused = rows.hasNext();
        return rows;
    }

    private boolean isIndexed() {
        return execCxt.getActiveGraph() instanceof IndexedGraph;
    }
}
