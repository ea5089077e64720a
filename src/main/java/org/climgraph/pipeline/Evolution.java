package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.impact.Impact;
import org.climgraph.pipeline.impact.Suggestions;
import org.climgraph.schema.OntologyCheck;
import org.climgraph.schema.OntologyCheck.Problem;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaChange;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.store.Lock;

/** Checks, previews and puts in force a change to a store's ontology and shapes. None of it calls a model. */
public final class Evolution {
    private final Climgraph graph;

    Evolution(Climgraph graph) {
        this.graph = graph;
    }

    /** The mistakes in a schema, those in its cues and naming annotations included. It needs no store. */
    public static List<Problem> check(Schema schema) {
        List<Problem> problems = new ArrayList<>(OntologyCheck.problems(schema));
        try {
            Reach.reader(schema);
        } catch (InputException e) {
            problems.add(new Problem(OntologyCheck.Kind.WORDING, "In ontology/, " + e.getMessage() + "."));
        }
        return problems;
    }

    /**
     * What {@link #apply} would do. Nothing is written, and writers wait meanwhile.
     *
     * @param exhaustive whether to derive every paper and compare the store as a whole, however large it is
     */
    public Impact diff(Schema proposed, boolean exhaustive, Progress progress) {
        Lock lock = graph.store().lockForWriting();
        try (lock) {
            return new Rehearsal(graph.store().ledger(), graph.setup(), proposed, progress).run(exhaustive);
        }
    }

    /** The errors that a schema has and the one in force has not. */
    public List<Problem> newErrors(Schema proposed) {
        return newProblems(new SchemaChange(graph.setup().schema(), proposed), () -> new OntologyCheck(proposed))
                .stream()
                .filter(problem -> problem.kind().isError())
                .toList();
    }

    /** Puts a schema in force, in one commit with every graph that follows from it. */
    public Report apply(Schema proposed, Progress progress) {
        return graph.build(List.of(), new BuildOptions(null, proposed, false), progress);
    }

    /** The files of a schema that is or was in force, by the start of its version. */
    public SchemaFiles version(String version) {
        return Setup.pastSchema(graph.store().ledger(), version);
    }

    /** The unlicensed patterns that have grounded evidence, best supported first, each with a shape to paste. */
    public String suggest(int limit) {
        return Suggestions.turtle(graph.store(), graph.setup().schema(), limit);
    }

    static List<Problem> newProblems(SchemaChange change, Supplier<OntologyCheck> check) {
        boolean reasoning = change.needsReasoning();
        List<Problem> problems =
                new ArrayList<>(reasoning ? check.get().problems() : OntologyCheck.shapeProblems(change.after()));
        if (!problems.isEmpty()) {
            problems.removeAll(
                    reasoning ? OntologyCheck.problems(change.before()) : OntologyCheck.shapeProblems(change.before()));
        }
        return problems;
    }
}
