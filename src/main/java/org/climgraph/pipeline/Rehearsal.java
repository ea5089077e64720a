package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.jena.graph.Triple;
import org.climgraph.pipeline.impact.Comparison;
import org.climgraph.pipeline.impact.GraphChange;
import org.climgraph.pipeline.impact.Impact;
import org.climgraph.schema.OntologyCheck;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaChange;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.store.Entry;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;
import org.climgraph.vocabulary.Source;

/** Derives in memory what putting a schema in force would write, for the papers that it can touch, and compares. */
final class Rehearsal {
    /** The triples of papers that are compared at a time. A store with no more is compared as a whole. */
    private static final long BATCH = 40_000;

    private static final long HEAP_PER_TRIPLE = 2_000;

    private final Ledger ledger;
    private final Setup before;
    private final Setup after;
    private final Progress progress;
    private final List<String> failures = new ArrayList<>();

    private record Job(StoredPaper paper, Optional<Entry> graph, boolean derive) {}

    Rehearsal(Ledger ledger, Setup before, Schema proposed, Progress progress) {
        this.ledger = ledger;
        this.before = before;
        this.after = before.withSchema(proposed);
        this.progress = progress;
    }

    /** With {@code exhaustive}, no shortcut is taken. */
    Impact run(boolean exhaustive) {
        Workers.preload(after::analyser);
        SchemaChange change = new SchemaChange(before.schema(), after.schema());
        Reach reach = new Reach(change);
        Map<String, Entry> others = new HashMap<>(ledger.entries(Graphs.key("")));
        List<Job> all = new ArrayList<>();
        for (StoredPaper paper : new Catalogue(ledger).papers()) {
            Optional<Entry> graph = Derivation.graphOf(paper, ledger, before);
            graph.ifPresent(entry -> others.remove(entry.key()));
            all.add(new Job(paper, graph, exhaustive || reach.mayChange(meta(graph))));
        }
        long triples = all.stream()
                .flatMap(job -> job.graph().stream())
                .mapToLong(Graphs::size)
                .sum();
        // Only the built-in integrity shapes are known to look no further than one paper and the vocabularies.
        boolean everyNode = exhaustive
                || change.changesClasses()
                || change.changesIntegrityShapes()
                || !after.schema().files().sameIntegrityShapes(SchemaFiles.builtIn());
        long batch =
                exhaustive ? Long.MAX_VALUE : everyNode ? Runtime.getRuntime().maxMemory() / HEAP_PER_TRIPLE : BATCH;
        boolean everyPaper = everyNode || triples <= BATCH;
        List<Job> jobs = all.stream()
                .filter(job -> everyPaper || job.derive() || reach.hasRetypedProperty(meta(job.graph())))
                .toList();

        List<OntologyCheck.Problem> problems = new ArrayList<>();
        Lazy<OntologyCheck> check = new Lazy<>(() -> new OntologyCheck(after.schema()));
        CompletableFuture<Void> checked =
                Workers.start(() -> problems.addAll(Evolution.newProblems(change, check::get)));
        Comparison comparison = new Comparison(change, shared(others, change), everyNode, everyPaper, batch);
        Derivation derivation = new Derivation(ledger, after, failures::add);
        Workers.map(
                jobs,
                job -> compare(job, derivation),
                fraction -> progress.update("Comparing " + jobs.size() + " papers", fraction),
                (job, compared) -> compared.handle(comparison::add, failures::add));
        Workers.await(checked);
        int derived = (int) all.stream().filter(Job::derive).count();
        return comparison.finish(all.size(), derived, problems, failures, check::get);
    }

    private Attempt<GraphChange> compare(Job job, Derivation derivation) {
        List<Triple> stored =
                job.graph().map(entry -> Graphs.triples(ledger, entry)).orElse(List.of());
        return job.derive()
                ? derivation.rehearse(job.paper()).map(derived -> GraphChange.between(stored, derived))
                : new Attempt.Done<>(GraphChange.none(stored));
    }

    /** The graphs of no paper, as one. */
    private GraphChange shared(Map<String, Entry> graphs, SchemaChange change) {
        Map<String, List<Triple>> rewritten = new HashMap<>();
        rewritten.put(Graphs.key(after.iris().ontologyGraph()), after.writer().ontology());
        if (change.changesClasses()) {
            for (Source source : after.vocabulary().sources()) {
                rewritten.put(
                        Graphs.key(after.iris().vocabularyGraph(source.name())),
                        after.writer().vocabulary(source));
            }
        }
        List<Triple> stored = new ArrayList<>();
        List<Triple> derived = new ArrayList<>();
        graphs.forEach((key, entry) -> {
            List<Triple> triples = Graphs.triples(ledger, entry);
            stored.addAll(triples);
            derived.addAll(rewritten.getOrDefault(key, triples));
        });
        return GraphChange.between(stored, derived);
    }

    private static Map<String, String> meta(Optional<Entry> graph) {
        return graph.map(Entry::meta).orElse(Map.of());
    }
}
