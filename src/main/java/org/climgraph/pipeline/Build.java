package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.climgraph.document.Documents;
import org.climgraph.llm.Models;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;

/** One run of {@code build}, under the store's write lock. */
final class Build {
    /** Files to a commit. A killed build loses no more than these. */
    private static final int BATCH = 200;
    /** The part of a batch's time that reading takes, for the progress bar. */
    private static final double READING_SHARE = 0.6;

    private final Store store;
    private final Ledger ledger;
    private final Catalogue catalogue;
    private final Setup setup;
    private final boolean reread;
    private final Progress progress;
    private final List<String> failures = new ArrayList<>();
    private final Set<StoredFile> given = new HashSet<>();
    private final Set<String> derived = new HashSet<>();

    private CompletableFuture<?> setupInForce = CompletableFuture.completedFuture(true);
    private boolean leftGarbage;
    private int added;

    /** With {@code reread}, files that the store has already are read and ranked again. */
    Build(Store store, Setup setup, boolean reread, Progress progress) {
        this.store = store;
        this.ledger = store.ledger();
        this.catalogue = new Catalogue(ledger);
        this.setup = setup;
        this.reread = reread;
        this.progress = progress;
    }

    /** Gives a new store its setup, while the first files are being read. */
    void beginStore() {
        Workers.preload(setup::analyser);
        setupInForce = Workers.start(() -> {
            Derivation derivation = derivation();
            derivation.replaceSetup();
            derivation.commit();
        });
    }

    /** Derives the chosen papers again from their stored text, in one commit. */
    void replay(Predicate<StoredPaper> chosen) {
        replay(derivation(), chosen);
    }

    /** Puts this build's setup in force in a store that has another, together with every graph that follows. */
    void replaceSetup() {
        if (!catalogue.papers().isEmpty()) {
            progress.message("Deriving all papers again, under the new base IRI, ontology, vocabulary or rules");
        }
        Derivation derivation = derivation();
        derivation.replaceSetup();
        if (reread) {
            rankAgain(derivation);
        }
        replay(derivation, paper -> true);
    }

    /** Stores new or undone decisions, which this build's setup has, together with the graphs that they change. */
    void record(List<Decision> decisions) {
        Set<String> texts = decisions.stream()
                .flatMap(decision -> decision.corrections().stream())
                .map(Correction::textHash)
                .collect(Collectors.toSet());
        boolean everywhere = texts.contains("");
        Derivation derivation = derivation();
        if (everywhere) {
            derivation.replaceSetup();
        }
        derivation.record(decisions);
        replay(derivation, paper -> everywhere || texts.contains(paper.best().textHash()));
    }

    private void rankAgain(Derivation derivation) {
        List<StoredFile> files = catalogue.papers().stream()
                .flatMap(paper -> paper.files().stream())
                .toList();
        List<StoredFile> ranked = new ArrayList<>();
        Workers.map(
                files,
                file -> Documents.rank(file.document(ledger)),
                fraction -> {},
                (file, rank) -> ranked.add(file.ranked(rank)));
        derivation.change(catalogue, files, ranked);
    }

    private void replay(Derivation derivation, Predicate<StoredPaper> chosen) {
        List<StoredPaper> papers = catalogue.papers().stream().filter(chosen).toList();
        derive(derivation, papers, fraction -> progress.update("Deriving " + papers.size() + " papers", fraction));
        leftGarbage |= derivation.commit();
    }

    void add(Inputs inputs) {
        inputs.failures().forEach(this::fail);
        inputs.passedOver().ifPresent(progress::message);
        List<Input> files = inputs.files();
        for (int from = 0; from < files.size(); from += BATCH) {
            int start = from;
            List<Input> batch = files.subList(start, Math.min(start + BATCH, files.size()));
            addBatch(
                    batch,
                    fraction -> progress.update(
                            "Building " + files.size() + " files", (start + fraction * batch.size()) / files.size()));
        }
    }

    /** Makes these papers the ones that models read and the report is on. */
    void take(List<StoredPaper> papers) {
        papers.forEach(paper -> given.addAll(paper.files()));
    }

    /** Has the models, if there are any, read the papers of the files that were given, or else all. */
    void consult(@Nullable Models models, boolean allPapers) {
        if (models != null) {
            Workers.await(setupInForce);
            leftGarbage |= new Consultation(ledger, setup, models).run(papers(allPapers), progress, this::fail);
        }
    }

    private List<StoredPaper> papers(boolean all) {
        return all ? catalogue.papers() : catalogue.papersOf(given);
    }

    /** Brings the database up to date, and reports on the papers of the files that were given, or else on all. */
    Report finish(boolean onAllPapers) {
        progress.update("Writing the database", 1);
        Workers.await(setupInForce);
        if (leftGarbage) {
            ledger.collectGarbage();
        }
        store.sync();
        List<StoredPaper> papers = papers(onAllPapers);
        papers.forEach(this::pointOutSharedDoi);
        List<Entry> graphs = papers.stream()
                .flatMap(paper -> Derivation.graphOf(paper, ledger, setup).stream())
                .toList();
        Tally tally = graphs.stream().map(graph -> Tally.fromMeta(graph.meta())).reduce(Tally.ZERO, Tally::plus);
        return new Report(added, given.size() - added, graphs.size(), pointOutIncomplete(papers), tally, failures);
    }

    /** Waits until nothing is written in the background, so that a failed build can give up its lock. */
    void settle() {
        setupInForce.handle((result, fault) -> true).join();
    }

    private void addBatch(List<Input> batch, DoubleConsumer batchProgress) {
        Set<StoredFile> files = new LinkedHashSet<>();
        Workers.map(
                batch,
                this::read,
                fraction -> batchProgress.accept(fraction * READING_SHARE),
                (input, file) -> file.handle(files::add, this::fail));
        add(files, paper -> Optional.empty(), done -> batchProgress.accept(READING_SHARE + done * (1 - READING_SHARE)));
    }

    /** Commits files whose texts are in the ledger, and derives those of their graphs that are not {@code prepared}. */
    void add(Set<StoredFile> files, Function<StoredPaper, Optional<Entry>> prepared, DoubleConsumer fractionDone) {
        List<StoredFile> changed =
                files.stream().filter(file -> !isStored(file)).toList();
        given.addAll(files);
        added += changed.size();

        Derivation derivation = derivation();
        Set<StoredPaper> outdated = new LinkedHashSet<>(derivation.change(catalogue, displacedBy(changed), changed));
        // An earlier run's analysis may have failed, and left a paper with its text alone.
        catalogue.papersOf(files).stream()
                .filter(paper -> !derived.contains(paper.id())
                        && Derivation.graphOf(paper, ledger, setup).isEmpty())
                .forEach(outdated::add);
        List<StoredPaper> left = new ArrayList<>();
        for (StoredPaper paper : outdated) {
            Optional<Entry> graph = prepared.apply(paper);
            if (graph.isEmpty() || !derivation.adopt(paper, graph.get())) {
                left.add(paper);
            }
        }
        derive(derivation, left, fractionDone);
        Workers.await(setupInForce);
        leftGarbage |= derivation.commit();
    }

    private Attempt<StoredFile> read(Input input) {
        return Attempt.of(input.shown(), input::read).then(content -> {
            String hash = DigestUtils.sha256Hex(content);
            // The name counts too: it gives the format, and the title of a paper that shows none.
            Optional<StoredFile> known = catalogue.withHash(hash).stream()
                    .filter(file -> !reread && file.name().equals(input.name()))
                    .min(StoredFile.RANKING);
            if (known.isPresent()) {
                return new Attempt.Done<>(known.get().at(input.location()));
            }
            return StoredFile.read(input, content, hash, ledger::put);
        });
    }

    /** Notes that objects may have been put which no commit names. */
    void expectGarbage() {
        leftGarbage = true;
    }

    /** How many papers this build has analysed. */
    int analysed() {
        return derived.size();
    }

    private boolean isStored(StoredFile file) {
        return catalogue.at(file.location()).filter(file::equals).isPresent();
    }

    /** The files' earlier selves: what was at the same path, and the same content at a path that is gone. */
    private Set<StoredFile> displacedBy(List<StoredFile> files) {
        Set<StoredFile> displaced = new HashSet<>();
        for (StoredFile file : files) {
            catalogue.at(file.location()).ifPresent(displaced::add);
            catalogue.withHash(file.hash()).stream()
                    .filter(other -> Locations.isGone(other.location()))
                    .forEach(displaced::add);
        }
        return displaced;
    }

    /** One line for each reason, since a spent budget may leave thousands of papers. */
    private int pointOutIncomplete(List<StoredPaper> papers) {
        Map<String, List<String>> byReason = new TreeMap<>();
        papers.forEach(paper -> StoredReplies.of(ledger, paper.id())
                .incomplete()
                .ifPresent(reason -> byReason.computeIfAbsent(reason, unused -> new ArrayList<>())
                        .add(paper.best().name())));
        byReason.forEach((reason, names) -> progress.message(
                Faults.oneLine(names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "")
                        + ": incomplete, because " + reason)));
        return byReason.values().stream().mapToInt(List::size).sum();
    }

    private void pointOutSharedDoi(StoredPaper paper) {
        StoredFile file = paper.best();
        if (derived.contains(paper.id()) && paper.sharesItsDoi()) {
            progress.message(Faults.oneLine(file.location() + ": a file with another title also has the DOI "
                    + paper.doi() + ", so this is kept as a separate paper"));
        }
    }

    private Derivation derivation() {
        return new Derivation(ledger, setup, this::fail);
    }

    private void derive(Derivation derivation, List<StoredPaper> papers, DoubleConsumer fractionDone) {
        papers.forEach(paper -> derived.add(paper.id()));
        derivation.derive(papers, fractionDone);
    }

    void fail(String line) {
        failures.add(line);
        progress.message(line);
    }
}
