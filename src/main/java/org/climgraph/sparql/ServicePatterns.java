package org.climgraph.sparql;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVisitorBase;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpOrder;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.walker.Walker;
import org.apache.jena.sparql.expr.ExprFunctionOp;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprVisitor;
import org.apache.jena.sparql.expr.ExprVisitorBase;
import org.climgraph.model.InputException;

/** Finds the SERVICE patterns of a query. */
final class ServicePatterns extends OpVisitorBase {
    private final List<OpService> found = new ArrayList<>();

    /** There it would cost a request for each row, and Jena would take its failure for false. */
    private final ExprVisitor refuseWithinExists = new ExprVisitorBase() {
        @Override
        public void visit(ExprFunctionOp exists) {
            if (!in(exists.getGraphPattern()).isEmpty()) {
                throw new InputException("SERVICE is not allowed within EXISTS; use OPTIONAL or MINUS");
            }
        }
    };

    private ServicePatterns() {}

    static List<OpService> in(Op op) {
        ServicePatterns patterns = new ServicePatterns();
        Walker.walk(op, patterns, patterns.refuseWithinExists);
        return patterns.found;
    }

    @Override
    public void visit(OpService service) {
        found.add(service);
    }

    /** Jena's walker passes over the expressions of ORDER BY and of aggregates. */
    @Override
    public void visit(OpOrder order) {
        order.getConditions().forEach(condition -> Walker.walk(condition.getExpression(), refuseWithinExists));
    }

    @Override
    public void visit(OpGroup group) {
        group.getAggregators().forEach(aggregate -> {
            ExprList arguments = aggregate.getAggregator().getExprList();
            if (arguments != null) {
                arguments.forEach(argument -> Walker.walk(argument, refuseWithinExists));
            }
        });
    }
}
