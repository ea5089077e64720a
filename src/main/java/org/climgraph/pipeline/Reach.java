package org.climgraph.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.climgraph.extract.Naming;
import org.climgraph.extract.fact.StatementReader;
import org.climgraph.model.Terms;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaChange;

/** Tells from a paper's {@link Footprint} whether a change of schema can touch its graph. In doubt, it can. */
final class Reach {
    /** Mentions and dataset links consult the licences of these, and leave no footprint. */
    private static final Set<String> CONSULTED_EARLY =
            Set.of(Terms.cg("hasSubsequentVersion"), Terms.cg("derivedFrom"));

    private final SchemaChange change;
    private final Footprint footprint;
    private final StatementReader before;
    private final StatementReader after;
    private final Set<String> retyped;
    private final boolean everywhere;
    private final Map<List<String>, Boolean> verdicts = new HashMap<>();

    Reach(SchemaChange change) {
        this.change = change;
        this.footprint = new Footprint(change.before());
        this.before = reader(change.before());
        this.after = reader(change.after());
        this.retyped = change.retypedProperties();
        this.everywhere = change.changesClasses()
                || change.licences().all().map(Licence::property).anyMatch(CONSULTED_EARLY::contains);
    }

    /** Throws {@link org.climgraph.model.InputException} for a cue or naming annotation that cannot be read. */
    static StatementReader reader(Schema schema) {
        return new StatementReader(schema, new Naming(schema));
    }

    /** Whether deriving the paper again can give another graph, version stamps aside. */
    boolean mayChange(Map<String, String> meta) {
        return everywhere
                || !Footprint.isOn(meta)
                || any(meta, Footprint.TUPLES, this::isJudgedOtherwise)
                || any(meta, Footprint.TRIALS, this::isReadOtherwise);
    }

    /** Whether the paper's graph has a property with another domain or range. */
    boolean hasRetypedProperty(Map<String, String> meta) {
        return !retyped.isEmpty() && any(meta, Footprint.PROPERTIES, retyped::containsAll);
    }

    private boolean isJudgedOtherwise(List<String> terms) {
        Licence tuple = new Licence(terms.get(0), terms.get(1), terms.get(2));
        return change.changesGuards()
                || !change.before().refusal(tuple).equals(change.after().refusal(tuple));
    }

    private boolean isReadOtherwise(List<String> terms) {
        return after.mayDifferFrom(before, terms.subList(0, 2), terms.subList(2, terms.size()));
    }

    private boolean any(Map<String, String> meta, String kind, Predicate<List<String>> test) {
        return Footprint.rows(meta, kind)
                .anyMatch(row -> verdicts.computeIfAbsent(List.of(kind, row), key -> test.test(footprint.terms(row))));
    }
}
