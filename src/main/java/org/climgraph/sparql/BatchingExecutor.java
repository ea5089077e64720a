package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.Table;
import org.apache.jena.sparql.algebra.TableFactory;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpDisjunction;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpMinus;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterConcat;
import org.apache.jena.sparql.engine.iterator.QueryIterConvert;
import org.apache.jena.sparql.engine.iterator.QueryIterMinus;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.join.Join;
import org.apache.jena.sparql.engine.main.JoinClassifier;
import org.apache.jena.sparql.engine.main.VarFinder;
import org.apache.jena.sparql.util.NodeFactoryExtra;

/**
 * Hands each SERVICE all of its rows at once. Jena would run OPTIONAL, UNION and subqueries once for each row, and the
 * right side of other joins with no rows at all, which asks a public endpoint for everything it has.
 */
final class BatchingExecutor extends TunedExecutor {
    private final Federation federation;

    BatchingExecutor(ExecutionContext execution, Federation federation) {
        super(execution);
        this.federation = federation;
    }

    @Override
    protected QueryIterator execute(OpService service, QueryIterator input) {
        return federation.join(input, service, execCxt);
    }

    /** The right side may read any variable of the left, so it gets whole rows, numbered to find them again. */
    @Override
    protected QueryIterator execute(OpConditional optional, QueryIterator input) {
        if (isLocal(optional.getRight())) {
            return super.execute(optional, input);
        }
        Var number = Var.alloc(ARQConstants.allocVarMarker + UUID.randomUUID());
        List<Binding> left = new ArrayList<>();
        exec(optional.getLeft(), input)
                .forEachRemaining(
                        row -> left.add(BindingFactory.binding(row, number, NodeFactoryExtra.intToNode(left.size()))));
        QueryIterator both = Join.leftJoin(iterate(left), exec(optional.getRight(), iterate(left)), null, execCxt);
        return new QueryIterConvert(
                both,
                row -> Federation.project(
                        row,
                        Iter.iter(row.vars())
                                .filter(name -> !name.equals(number))
                                .toList()),
                execCxt);
    }

    @Override
    protected QueryIterator execute(OpLeftJoin optional, QueryIterator input) {
        if (isLocal(optional.getRight())) {
            return super.execute(optional, input);
        }
        List<Binding> left = Iter.toList(exec(optional.getLeft(), input));
        return Join.leftJoin(iterate(left), matching(left, optional.getRight()), optional.getExprs(), execCxt);
    }

    @Override
    protected QueryIterator execute(OpJoin join, QueryIterator input) {
        if (isLocal(join.getRight())) {
            return super.execute(join, input);
        }
        return joined(Iter.toList(exec(join.getLeft(), input)), join.getRight());
    }

    @Override
    protected QueryIterator execute(OpMinus minus, QueryIterator input) {
        if (isLocal(minus.getRight())) {
            return super.execute(minus, input);
        }
        List<Binding> left = Iter.toList(exec(minus.getLeft(), input));
        Set<Var> common = OpVars.visibleVars(minus.getLeft());
        common.retainAll(OpVars.visibleVars(minus.getRight()));
        return QueryIterMinus.create(iterate(left), matching(left, minus.getRight()), common, execCxt);
    }

    @Override
    protected QueryIterator execute(OpUnion union, QueryIterator input) {
        return isLocal(union)
                ? super.execute(union, input)
                : each(flattenUnion(union), input, (rows, branch) -> exec(branch, iterate(rows)));
    }

    @Override
    protected QueryIterator execute(OpDisjunction union, QueryIterator input) {
        return isLocal(union)
                ? super.execute(union, input)
                : each(union.getElements(), input, (rows, branch) -> exec(branch, iterate(rows)));
    }

    @Override
    protected QueryIterator execute(OpProject subquery, QueryIterator input) {
        return input instanceof QueryIterRoot || isLocal(subquery)
                ? super.execute(subquery, input)
                : Join.join(input, super.execute(subquery, root()), execCxt);
    }

    private QueryIterator joined(List<Binding> left, Op right) {
        if (right instanceof OpService service) {
            return execute(service, iterate(left));
        }
        return right instanceof OpUnion union
                ? each(flattenUnion(union), iterate(left), this::joined)
                : Join.join(iterate(left), matching(left, right), execCxt);
    }

    private QueryIterator each(
            List<Op> branches, QueryIterator input, BiFunction<List<Binding>, Op, QueryIterator> run) {
        List<Binding> rows = Iter.toList(input);
        QueryIterConcat all = new QueryIterConcat(execCxt);
        branches.forEach(branch -> all.add(run.apply(rows, branch)));
        return all;
    }

    /** The right side's rows, less those that can be seen beforehand to match no left row. */
    private QueryIterator matching(List<Binding> left, Op right) {
        Set<Var> candidates = new LinkedHashSet<>(VarFinder.process(right).getFixed());
        ServicePatterns.in(right).stream()
                .filter(service -> service.getService().isVariable())
                .forEach(service -> candidates.add(Var.alloc(service.getService())));
        List<Var> keys = candidates.stream()
                .filter(key -> left.stream().allMatch(row -> row.contains(key)))
                .toList();
        List<Binding> values = left.stream()
                .map(row -> Federation.project(row, keys))
                .distinct()
                .toList();
        Table table = TableFactory.create(keys);
        values.forEach(table::addBinding);
        boolean narrows = right instanceof OpService || JoinClassifier.isLinear(OpTable.create(table), right);
        return exec(right, narrows ? iterate(values) : root());
    }

    private QueryIterator iterate(List<Binding> rows) {
        return Federation.iterate(rows, execCxt);
    }

    @Override
    boolean isLocal(Op op) {
        return ServicePatterns.in(op).isEmpty();
    }
}
