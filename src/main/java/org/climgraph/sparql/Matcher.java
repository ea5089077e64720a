package org.climgraph.sparql;

import static org.climgraph.sparql.IndexedGraph.ANY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.jspecify.annotations.Nullable;

/**
 * Extends one row after another by the matches of some triple patterns. At each step it takes the pattern with the
 * fewest matches for the values so far, so the order of joins suits a rare place as well as a common one.
 */
final class Matcher {
    private final IndexedGraph graph;
    private final AtomicBoolean stop;
    private final List<Var> variables = new ArrayList<>();

    /** A term's number, or the complement of a variable's. Those before the depth are in the order of their joins. */
    private final int[][] patterns;

    private final IndexedGraph.Scan[] scans;
    private IndexedGraph.Scan spare;
    private final int[] values;

    /** For each variable, the depth that gave it its value, or -1 for the row itself. */
    private final int[] depths;

    private @Nullable Binding row;
    private Var[] open = {};
    private int depth = -1;

    /** There must be at least one pattern. */
    Matcher(IndexedGraph graph, List<Triple> triples, AtomicBoolean stop) {
        this.graph = graph;
        this.stop = stop;
        this.patterns = new int[triples.size()][];
        this.scans = new IndexedGraph.Scan[triples.size()];
        for (int i = 0; i < patterns.length; i++) {
            Triple triple = triples.get(i);
            patterns[i] = new int[] {code(triple.getSubject()), code(triple.getPredicate()), code(triple.getObject())};
            scans[i] = graph.new Scan();
        }
        this.spare = graph.new Scan();
        this.values = new int[variables.size()];
        this.depths = new int[variables.size()];
    }

    private int code(Node term) {
        if (!Var.isVar(term)) {
            return graph.number(term);
        }
        Var variable = Var.alloc(term);
        if (!variables.contains(variable)) {
            variables.add(variable);
        }
        return ~variables.indexOf(variable);
    }

    void start(Binding input) {
        row = input;
        Var[] unbound = new Var[values.length];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            values[i] = Row.number(input, variables.get(i), graph);
            depths[i] = values[i] == ANY ? patterns.length : -1;
            if (values[i] == ANY) {
                unbound[count++] = variables.get(i);
            }
        }
        if (!Arrays.equals(open, 0, open.length, unbound, 0, count)) {
            open = Arrays.copyOf(unbound, count);
        }
        depth = 0;
        choose();
    }

    /** The row with its next match, or null when it has no more. */
    @Nullable
    Binding next() {
        while (depth >= 0) {
            if (stop.get()) {
                throw new QueryCancelledException();
            }
            for (int code : patterns[depth]) {
                if (code < 0 && depths[~code] >= depth) {
                    values[~code] = ANY;
                }
            }
            if (!scans[depth].next()) {
                depth--;
            } else if (take(scans[depth].found)) {
                if (depth == patterns.length - 1) {
                    return extended();
                }
                depth++;
                choose();
            }
        }
        return null;
    }

    /** A pattern that shares no variable with the row so far would multiply it, so such a one comes last. */
    private void choose() {
        int best = depth;
        long fewest = Long.MAX_VALUE;
        for (int pass = 0; pass < 2 && fewest == Long.MAX_VALUE; pass++) {
            for (int i = depth; i < patterns.length && fewest > 1; i++) {
                int[] pattern = patterns[i];
                if (pass > 0 || isKnown(pattern[0]) || isKnown(pattern[1]) || isKnown(pattern[2])) {
                    long count = spare.open(value(pattern[0]), value(pattern[1]), value(pattern[2]));
                    if (count < fewest) {
                        IndexedGraph.Scan beaten = scans[depth];
                        scans[depth] = spare;
                        spare = beaten;
                        fewest = count;
                        best = i;
                    }
                }
            }
        }
        int[] chosen = patterns[best];
        System.arraycopy(patterns, depth, patterns, depth + 1, best - depth);
        patterns[depth] = chosen;
    }

    private boolean isKnown(int code) {
        return code < 0 && values[~code] != ANY;
    }

    private int value(int code) {
        return code < 0 ? values[~code] : code;
    }

    /** Fails only if the pattern has a variable twice, and the triple two terms there. */
    private boolean take(int[] triple) {
        for (int i = 0; i < triple.length; i++) {
            int code = patterns[depth][i];
            if (value(code) == ANY) {
                values[~code] = triple[i];
                depths[~code] = depth;
            } else if (value(code) != triple[i]) {
                return false;
            }
        }
        return true;
    }

    private Binding extended() {
        int[] numbers = new int[open.length];
        for (int i = 0, count = 0; i < values.length; i++) {
            if (depths[i] >= 0) {
                numbers[count++] = values[i];
            }
        }
        return new Row(row, graph, open, numbers);
    }
}
