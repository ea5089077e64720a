package org.climgraph.pipeline;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.apache.jena.graph.Triple;
import org.climgraph.extract.fact.Trials;
import org.climgraph.model.Candidate;
import org.climgraph.model.Decision;
import org.climgraph.model.Document;
import org.climgraph.model.Findings;
import org.climgraph.rdf.GraphWriter;
import org.climgraph.rdf.Paper;
import org.climgraph.store.Entry;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;
import org.climgraph.vocabulary.Source;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one commit: changes to a store's files or setup, and the graphs that follow from them. Graphs are always
 * derived from the stored text, so a replay and a fresh build cannot differ. Only the entries are held in memory.
 */
final class Derivation {
    private final Ledger ledger;
    private final Setup setup;
    private final Consumer<String> onFailure;
    private final Imports imports;
    private final Lazy<Footprint> footprint;
    /** By paper, the replies that this commit changes. */
    private final Map<String, StoredReplies> replies = new HashMap<>();

    private final List<Entry> puts = new ArrayList<>();
    private final Set<String> tombstones = new LinkedHashSet<>();
    private boolean newSetup;
    private boolean newDecisions;
    private @Nullable Catalogue changed;
    /** The papers around the changed files, as they were and as they are. */
    private final List<StoredPaper> touched = new ArrayList<>();

    /** Whether imported candidates may have gained or lost their paper. */
    private boolean movesCandidates;

    private record Derived(List<Triple> triples, Map<String, String> meta) {}

    /** A paper whose analysis fails is left with its text and no graph, and {@code onFailure} hears why. */
    Derivation(Ledger ledger, Setup setup, Consumer<String> onFailure) {
        this(ledger, setup, new Imports(ledger), onFailure);
    }

    Derivation(Ledger ledger, Setup setup, Imports imports, Consumer<String> onFailure) {
        this.imports = imports;
        this.footprint = new Lazy<>(() -> new Footprint(setup.schema()));
        this.ledger = ledger;
        this.setup = setup;
        this.onFailure = onFailure;
    }

    /** The entry of a paper's graph, with its {@link Tally} in the meta. */
    static Optional<Entry> graphOf(StoredPaper paper, Ledger ledger, Setup setup) {
        return ledger.entry(graphKey(paper, setup));
    }

    /** Puts the setup in force, with its own graphs. The papers' graphs go, and must be derived in this commit. */
    void replaceSetup() {
        movesCandidates = true;
        newSetup = true;
        tombstones.addAll(Setup.keys(ledger));
        tombstones.addAll(ledger.entries(Graphs.key("")).keySet());
        puts.addAll(setup.put(ledger));
        GraphWriter writer = setup.writer();
        puts.add(Graphs.entry(ledger, setup.iris().ontologyGraph(), writer.ontology(), Map.of()));
        for (Source source : setup.vocabulary().sources()) {
            String graph = setup.iris().vocabularyGraph(source.name());
            puts.add(Graphs.entry(ledger, graph, writer.vocabulary(source), Map.of()));
        }
    }

    /** Records a change of files, and gives the papers whose graphs it outdates. */
    List<StoredPaper> change(Catalogue catalogue, Collection<StoredFile> removed, Collection<StoredFile> added) {
        removed.forEach(file -> tombstones.add(file.key()));
        added.forEach(file -> puts.add(file.entry()));
        Catalogue.Change change = catalogue.change(removed, added);
        movesCandidates = true;
        handOver(change);
        if (!removed.isEmpty() || !added.isEmpty()) {
            changed = catalogue;
            touched.addAll(change.before());
            touched.addAll(change.after());
        }
        Map<String, StoredPaper> gone = new HashMap<>();
        change.before().forEach(paper -> gone.put(paper.id(), paper));
        List<StoredPaper> outdated = new ArrayList<>();
        for (StoredPaper paper : change.after()) {
            StoredPaper before = gone.remove(paper.id());
            if (before == null || !before.hasGraphOf(paper)) {
                outdated.add(paper);
            }
        }
        gone.values().forEach(paper -> tombstones.add(graphKey(paper, setup)));
        return outdated;
    }

    /** What models and others proposed for a paper follows it to a new id, and is deleted with it. */
    private void handOver(Catalogue.Change change) {
        List<StoredReplies> handedOver = new ArrayList<>();
        for (StoredPaper paper : change.before()) {
            StoredReplies stored = StoredReplies.of(ledger, paper.id());
            List<Entry> imported = imports.of(paper);
            if (stored.entries().isEmpty() && imported.isEmpty()) {
                continue;
            }
            stored.entries().forEach(entry -> tombstones.add(entry.key()));
            replies.put(paper.id(), new StoredReplies(paper.id(), List.of()));
            change.after().stream()
                    .filter(paper::livesOnIn)
                    .findFirst()
                    .ifPresentOrElse(
                            heir -> handedOver.add(stored.movedTo(heir.id())),
                            () -> imported.forEach(entry -> tombstones.add(entry.key())));
        }
        handedOver.forEach(this::replaceReplies);
    }

    void record(List<Decision> decisions) {
        newDecisions = true;
        decisions.forEach(decision -> puts.add(StoredDecisions.put(ledger, decision)));
    }

    void replaceReplies(StoredReplies stored) {
        replies.put(stored.paperId(), stored);
    }

    /** Records a change of imported candidates, which this derivation's {@link Imports} must already show. */
    void changeImports(Collection<Entry> removed, Collection<Entry> added) {
        movesCandidates = true;
        removed.forEach(entry -> tombstones.add(entry.key()));
        puts.addAll(added);
    }

    /** Derives the papers' graphs, telling {@code progress} the fraction that is done. */
    void derive(Collection<StoredPaper> papers, DoubleConsumer progress) {
        if (papers.isEmpty()) {
            return;
        }
        // Loaded here, because a setup that cannot be loaded is no paper's fault.
        Analyser analyser = setup.analyser();
        GraphWriter writer = setup.writer();
        Workers.map(papers, paper -> graph(paper, analyser, writer), progress, (paper, graph) -> {
            tombstones.add(graphKey(paper, setup));
            graph.handle(puts::add, onFailure);
        });
    }

    /** Takes a graph that the rules derived elsewhere, unless models or others have proposed more for the paper. */
    boolean adopt(StoredPaper paper, Entry graph) {
        StoredReplies answered = replies.getOrDefault(paper.id(), StoredReplies.of(ledger, paper.id()));
        if (!answered.entries().isEmpty() || !imports.of(paper).isEmpty()) {
            return false;
        }
        tombstones.add(graph.key());
        puts.add(graph);
        return true;
    }

    /** Commits, and tells whether anything was replaced or removed, which leaves garbage in the ledger. */
    boolean commit() {
        deriveBibliography();
        if ((newSetup || newDecisions) && !setup.decisions().all().isEmpty()) {
            puts.add(Graphs.entry(
                    ledger, setup.iris().curationGraph(), setup.writer().decisions(setup.decisions()), Map.of()));
        }
        boolean replaces = tombstones.stream().anyMatch(key -> ledger.entry(key).isPresent());
        replies.values().forEach(stored -> puts.addAll(stored.entries()));
        ledger.commit(puts, tombstones);
        return (movesCandidates && new Imports(ledger).deriveWaiting(setup)) || replaces;
    }

    private void deriveBibliography() {
        if (Bibliography.isIn(ledger) && (newSetup || Bibliography.isTouchedBy(ledger, touched))) {
            List<StoredPaper> papers = (changed != null ? changed : new Catalogue(ledger)).papers();
            for (Entry entry : new Bibliography(ledger, List.of()).entries(setup, papers)) {
                tombstones.add(entry.key());
                puts.add(entry);
            }
        }
    }

    /** The triples that {@link #derive} would write for a paper. */
    Attempt<List<Triple>> rehearse(StoredPaper paper) {
        return analyse(paper, setup.analyser(), setup.writer()).map(Derived::triples);
    }

    private Attempt<Entry> graph(StoredPaper stored, Analyser analyser, GraphWriter writer) {
        return analyse(stored, analyser, writer)
                .map(derived ->
                        Graphs.entry(ledger, setup.iris().paperGraph(stored.id()), derived.triples(), derived.meta()));
    }

    private Attempt<Derived> analyse(StoredPaper stored, Analyser analyser, GraphWriter writer) {
        Paper paper = stored.paper();
        Document document = stored.best().document(ledger);
        StoredReplies answered = replies.getOrDefault(stored.id(), StoredReplies.of(ledger, stored.id()));
        return Attempt.of(stored.best().location(), () -> {
            List<Candidate> imported = imports.candidates(stored, analyser);
            Trials trials = new Trials();
            Findings findings = analyser.analyse(document, imported, answered.inquiry(ledger), Variant.NONE, trials);
            List<Triple> triples =
                    writer.paper(paper, document, findings, Instant.now().truncatedTo(ChronoUnit.SECONDS));
            Map<String, String> meta = Tally.of(findings).toMeta();
            meta.put("paper", setup.iris().of(paper.id()));
            meta.put("title", paper.title());
            // What others propose is read by the schema's names and labels, so any change of it may matter.
            if (imported.isEmpty() && answered.entries().isEmpty()) {
                meta.putAll(footprint.get().of(findings, trials, triples));
            }
            return new Derived(triples, meta);
        });
    }

    private static String graphKey(StoredPaper paper, Setup setup) {
        return Graphs.key(setup.iris().paperGraph(paper.id()));
    }
}
