package org.climgraph.pipeline.impact;

import static org.climgraph.pipeline.impact.Finding.cg;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.schema.OntologyCheck;
import org.climgraph.schema.Report;
import org.climgraph.schema.SchemaChange;
import org.climgraph.schema.Usage;
import org.climgraph.schema.Validation;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;

/**
 * Compares a store's graphs before and after a change, a batch of papers at a time. A paper's graph is complete with the
 * vocabularies', so a batch can be validated alone. The saved queries run on the first batch.
 */
public final class Comparison {
    private final SchemaChange change;
    private final Side.Pair shared;
    private final boolean everyNode;
    private final boolean everyPaper;
    private final long batchTriples;
    private final Set<Node> retyped;
    private final Validation validationBefore;
    private final Validation validationAfter;
    private final Usage usage;

    private final List<GraphChange> batch = new ArrayList<>();
    private final List<Finding> lost = new ArrayList<>();
    private final List<Finding> gained = new ArrayList<>();
    private final List<Finding> awaiting = new ArrayList<>();
    private final List<Report> reportsBefore = new ArrayList<>();
    private final List<Report> reportsAfter = new ArrayList<>();
    private final List<AnswerChange> answers = new ArrayList<>();
    private final Set<String> changedProperties = new HashSet<>();
    private long triplesInBatch;
    private int changedPapers;
    private int queriedPapers = -1;

    /**
     * Begins with the graphs that are no paper's.
     *
     * @param everyNode whether to validate also the nodes whose triples stay as they are
     * @param everyPaper whether to take also the papers whose graphs stay as they are
     */
    public Comparison(
            SchemaChange change, GraphChange others, boolean everyNode, boolean everyPaper, long batchTriples) {
        this.change = change;
        this.everyNode = everyNode;
        this.everyPaper = everyPaper;
        this.batchTriples = batchTriples;
        retyped =
                change.retypedProperties().stream().map(NodeFactory::createURI).collect(Collectors.toSet());
        validationBefore = Validation.of(change.before());
        validationAfter = Validation.of(change.after());
        usage = new Usage(change.after());
        shared = Side.of(List.of(others), Graph.emptyGraph, Graph.emptyGraph);
    }

    public void add(GraphChange paper) {
        changedPapers += paper.isEmpty() ? 0 : 1;
        if (everyPaper || !paper.isEmpty() || paper.kept().stream().anyMatch(t -> retyped.contains(t.getPredicate()))) {
            if (triplesInBatch > batchTriples) {
                compareBatch();
            }
            batch.add(paper);
            triplesInBatch += paper.kept().size() + paper.removed().size();
        }
    }

    public Impact finish(
            int papers,
            int derived,
            List<OntologyCheck.Problem> problems,
            List<String> failures,
            Supplier<OntologyCheck> check) {
        compareBatch();
        List<String> contradictions =
                change.needsReasoning() || !gained.isEmpty() ? check.get().contradictions(usage) : List.of();
        List<String> unsure = SavedQueries.all().stream()
                .filter(query -> queriedPapers < papers)
                .filter(query -> AnswerChange.named(query, changedProperties.stream())
                        .findAny()
                        .isPresent())
                .map(QueryText::name)
                .filter(name ->
                        answers.stream().noneMatch(answer -> answer.query().equals(name)))
                .toList();
        Report before = Report.union(reportsBefore);
        Report after = Report.union(reportsAfter);
        return new Impact(
                change,
                new Impact.Papers(papers, derived, changedPapers, queriedPapers),
                problems,
                failures,
                new Impact.Facts(sorted(lost), sorted(gained), sorted(awaiting)),
                after.without(before),
                before.without(after),
                contradictions,
                answers,
                unsure);
    }

    private void compareBatch() {
        Side.Pair sides = Side.of(batch, shared.before().whole(), shared.after().whole());
        Graph before = sides.before().whole();
        Graph after = sides.after().whole();
        claims(sides.before())
                .forEach(claim -> lost.add(Finding.ofClaim(claim, before, change.before(), after, change.after())));
        claims(sides.after())
                .forEach(claim -> gained.add(Finding.ofClaim(claim, after, change.after(), before, change.before())));
        sides.after().own().stream(Node.ANY, cg("rejectedBy"), cg("JudgeGate"))
                .map(Triple::getSubject)
                .filter(candidate -> after.contains(candidate, cg("unverified"), NodeValue.TRUE.asNode()))
                .forEach(candidate -> awaiting.add(Finding.ofCandidate(candidate, after, change.after())));

        Set<Node> touched = new HashSet<>();
        for (GraphChange paper : batch) {
            Stream.concat(paper.removed().stream(), paper.added().stream()).forEach(triple -> {
                touched.add(triple.getSubject());
                changedProperties.add(triple.getPredicate().getURI());
            });
        }
        validate(sides, sides, touched);
        if (queriedPapers < 0) {
            queriedPapers = batch.size();
            validate(shared, sides, Set.of());
            SavedQueries.all()
                    .forEach(query -> AnswerChange.of(query, change, sides).ifPresent(answers::add));
        }
        batch.clear();
        triplesInBatch = 0;
    }

    /** Validates nodes of some graphs, as a larger whole has them. */
    private void validate(Side.Pair graphs, Side.Pair whole, Set<Node> touched) {
        Graph before = everyNode ? graphs.before().all() : graphs.before().part(touched, retyped);
        Graph after = everyNode ? graphs.after().all() : graphs.after().part(touched, retyped);
        if (!before.isEmpty() || !after.isEmpty()) {
            reportsBefore.add(validationBefore.check(whole.before().whole(), before));
            reportsAfter.add(validationAfter.check(whole.after().whole(), after));
            after.find().forEach(triple -> usage.add(triple, whole.after().whole()));
        }
    }

    private static Stream<Node> claims(Side side) {
        return side.own().stream(Node.ANY, RDF.Nodes.predicate, Node.ANY).map(Triple::getSubject);
    }

    private static List<Finding> sorted(List<Finding> findings) {
        return findings.stream().sorted(Finding.ORDER).toList();
    }
}
