package org.climgraph.sparql;

import java.util.Locale;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.expr.E_Str;
import org.apache.jena.sparql.expr.E_StrLowerCase;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunction1;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.expr.ExprVar;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.nodevalue.NodeValueString;
import org.apache.jena.sparql.function.FunctionEnv;

/**
 * Shortens the way to a name in lower case, which most searches take for every name in the graph. Jena makes a literal
 * of each string on the way, and validates it as XML Schema.
 */
final class PlainStrings extends ExprTransformCopy {
    static NodeValue value(Node term) {
        return term.isLiteral() && XSDDatatype.XSDstring.equals(term.getLiteralDatatype())
                ? new NodeValueString(term.getLiteralLexicalForm(), term)
                : NodeValue.makeNode(term);
    }

    @Override
    public Expr transform(ExprVar variable) {
        return new Variable(variable.asVar());
    }

    @Override
    public Expr transform(ExprFunction1 function, Expr argument) {
        if (function instanceof E_StrLowerCase) {
            return new LowerCase(argument);
        }
        return function instanceof E_Str ? new Text(argument) : super.transform(function, argument);
    }

    private static final class Variable extends ExprVar {
        Variable(Var variable) {
            super(variable);
        }

        @Override
        public NodeValue eval(Binding row, FunctionEnv environment) {
            Node term = row == null ? null : row.get(asVar());
            return term == null ? super.eval(row, environment) : value(term);
        }
    }

    private static final class Text extends E_Str {
        Text(Expr argument) {
            super(argument);
        }

        @Override
        public NodeValue eval(NodeValue value) {
            return isPlain(value) ? value : super.eval(value);
        }
    }

    private static final class LowerCase extends E_StrLowerCase {
        LowerCase(Expr argument) {
            super(argument);
        }

        @Override
        public NodeValue eval(NodeValue value) {
            return isPlain(value)
                    ? NodeValue.makeString(value.getString().toLowerCase(Locale.ROOT))
                    : super.eval(value);
        }
    }

    /** Jena's string values also stand for types such as {@code xsd:token}, which a function's result must keep or lose. */
    private static boolean isPlain(NodeValue value) {
        return value instanceof NodeValueString
                && (!value.hasNode()
                        || XSDDatatype.XSDstring.equals(value.asNode().getLiteralDatatype()));
    }
}
