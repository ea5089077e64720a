package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.OpVisitorBase;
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
import org.apache.jena.sparql.algebra.walker.Walker;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIterConcat;
import org.apache.jena.sparql.engine.iterator.QueryIterMinus;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.join.Join;
import org.apache.jena.sparql.engine.main.JoinClassifier;
import org.apache.jena.sparql.engine.main.OpExecutor;
import org.apache.jena.sparql.engine.main.VarFinder;

/**
 * Hands each SERVICE all of its rows at once. Jena would run OPTIONAL, UNION and subqueries once for each row, and the
 * right side of other joins with no rows at all, which asks a public endpoint for everything it has.
 */
final class BatchingExecutor extends OpExecutor {
    private final Federation federation;

    BatchingExecutor(ExecutionContext execution, Federation federation) {
        super(execution);
        this.federation = federation;
    }

    static List<OpService> services(Op op) {
        List<OpService> found = new ArrayList<>();
        Walker.walk(op, new OpVisitorBase() {
            @Override
            public void visit(OpService service) {
                found.add(service);
            }
        });
        return found;
    }

    @Override
    protected QueryIterator execute(OpService service, QueryIterator input) {
        return federation.join(input, service, execCxt);
    }

    @Override
    protected QueryIterator execute(OpConditional optional, QueryIterator input) {
        return isLocal(optional.getRight())
                ? super.execute(optional, input)
                : execute(OpLeftJoin.createLeftJoin(optional.getLeft(), optional.getRight(), null), input);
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
        List<Binding> left = Iter.toList(exec(join.getLeft(), input));
        return join.getRight() instanceof OpService service
                ? execute(service, iterate(left))
                : Join.join(iterate(left), matching(left, join.getRight()), execCxt);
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
        return isLocal(union) ? super.execute(union, input) : each(flattenUnion(union), input);
    }

    @Override
    protected QueryIterator execute(OpDisjunction union, QueryIterator input) {
        return isLocal(union) ? super.execute(union, input) : each(union.getElements(), input);
    }

    @Override
    protected QueryIterator execute(OpProject subquery, QueryIterator input) {
        return input instanceof QueryIterRoot || isLocal(subquery)
                ? super.execute(subquery, input)
                : Join.join(input, super.execute(subquery, root()), execCxt);
    }

    private QueryIterator each(List<Op> branches, QueryIterator input) {
        List<Binding> rows = Iter.toList(input);
        QueryIterConcat all = new QueryIterConcat(execCxt);
        branches.forEach(branch -> all.add(exec(branch, iterate(rows))));
        return all;
    }

    /** The right side's rows, less those that can be seen beforehand to match no left row. */
    private QueryIterator matching(List<Binding> left, Op right) {
        Set<Var> candidates = new LinkedHashSet<>(VarFinder.process(right).getFixed());
        services(right).stream()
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

    private static boolean isLocal(Op op) {
        return services(op).isEmpty();
    }
}
