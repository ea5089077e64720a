package org.climgraph.sparql;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.expr.E_Regex;
import org.apache.jena.sparql.expr.E_StrReplace;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunctionN;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprTransform;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.expr.RegexEngine;
import org.jspecify.annotations.Nullable;

/** REGEX or REPLACE that ends with its query. One match of a careless pattern can take years. */
final class StoppableRegex extends ExprFunctionN {
    private final ExprFunctionN plain;
    private final AtomicBoolean stop;
    private @Nullable Pattern pattern;
    private List<String> compiled = List.of();

    private StoppableRegex(ExprFunctionN plain, AtomicBoolean stop) {
        super(plain.getFunctionSymbol().getSymbol(), new ExprList(plain.getArgs()));
        this.plain = plain;
        this.stop = stop;
    }

    static ExprTransform everywhere(AtomicBoolean stop) {
        return new ExprTransformCopy() {
            @Override
            public Expr transform(ExprFunctionN function, ExprList arguments) {
                return function instanceof E_Regex || function instanceof E_StrReplace
                        ? new StoppableRegex((ExprFunctionN) function.copy(arguments), stop)
                        : super.transform(function, arguments);
            }
        };
    }

    @Override
    public Expr copy(ExprList arguments) {
        return new StoppableRegex((ExprFunctionN) plain.copy(arguments), stop);
    }

    /** A replacement, and any error, are left to Jena once the search is known to end. */
    @Override
    public NodeValue eval(List<NodeValue> arguments) {
        int flagsAt = plain instanceof E_Regex ? 2 : 3;
        NodeValue text = arguments.get(0);
        NodeValue flags = arguments.size() > flagsAt ? arguments.get(flagsAt) : NodeValue.nvEmptyString;
        if ((text.isString() || text.isLangString()) && arguments.get(1).isString() && flags.isString()) {
            var matcher = pattern(arguments.get(1).getString(), flags.getString())
                    .matcher(new Watched(text.getString(), stop));
            if (plain instanceof E_Regex) {
                return NodeValue.booleanReturn(matcher.find());
            }
            var unused = matcher.results().count();
        }
        return plain.eval(arguments);
    }

    private Pattern pattern(String expression, String flags) {
        if (pattern == null || !compiled.equals(List.of(expression, flags))) {
            pattern = RegexEngine.makePattern(getFunctionPrintName(null), expression, flags);
            compiled = List.of(expression, flags);
        }
        return pattern;
    }

    private record Watched(String text, AtomicBoolean stop) implements CharSequence {
        @Override
        public char charAt(int index) {
            if (stop.get()) {
                throw new QueryCancelledException();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
