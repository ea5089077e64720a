package org.climgraph.pipeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.climgraph.corpus.Discovery;
import org.climgraph.corpus.ModelScreen;
import org.climgraph.corpus.OpenAlex;
import org.climgraph.corpus.RuleScreen;
import org.climgraph.corpus.Screen;
import org.climgraph.corpus.Search;
import org.climgraph.corpus.Work;
import org.climgraph.corpus.WorkFiles;
import org.climgraph.corpus.Works;
import org.climgraph.fetch.Downloader;
import org.climgraph.llm.Models;
import org.climgraph.model.InputException;
import org.climgraph.store.Entry;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;

/** A store's dealings with OpenAlex: records for its papers, and the search for more. See {@link Climgraph#corpus}. */
public final class Corpus {
    static final String NAME = "openalex";

    /**
     * What an import of works did.
     *
     * @param recorded how many of the store's papers have a work
     */
    public record Outcome(int works, long badRows, int papers, int recorded) {}

    private final Climgraph graph;
    private final Supplier<Store> created;

    Corpus(Climgraph graph, Supplier<Store> created) {
        this.graph = graph;
        this.created = created;
    }

    /** Puts the works of these files, or only those with a built paper's DOI, in place of the last import's. */
    public Outcome importWorks(List<Path> files, boolean onlyBuilt, Progress progress) {
        Set<String> dois = onlyBuilt ? dois() : Set.of();
        Predicate<Work> wanted = work -> !onlyBuilt || dois.contains(work.doi());
        BadRows badRows = new BadRows(progress);
        progress.update("Reading", 0);
        Works works = WorkFiles.read(files, wanted, badRows);
        badRows.finish();
        return replace(works, files.get(0).toString(), Work.OPENALEX, badRows.count());
    }

    /** Fetches the works of the built papers' DOIs in place of the last import's. After a failure it goes on where it was. */
    public Outcome fetchWorks(OpenAlex.Access access, Progress progress) {
        List<String> dois = List.copyOf(dois());
        Path pages = graph.store().folder().resolve("downloads").resolve(NAME);
        Import.dropStale(pages);
        Works works = new Works();
        Set<String> unknown = new TreeSet<>(dois);
        new OpenAlex(access, downloader(access, progress), pages).withDois(dois, batch -> {
            works.addAll(batch);
            batch.forEach(work -> unknown.remove(work.doi()));
            progress.update("Fetching " + dois.size() + " works", 1 - (double) unknown.size() / dois.size());
            return true;
        });
        FileUtils.deleteQuietly(pages.toFile());
        unknown.forEach(doi -> progress.message(Faults.oneLine(doi + ": OpenAlex has no work with this DOI")));
        return replace(works, access.address(), access.address(), 0);
    }

    /**
     * Finds, screens and downloads papers, and adds the records of those kept to the store, ready for their build.
     *
     * @param models null to screen by rules
     */
    public Discovery.Outcome discover(
            Search search,
            Discovery.Options options,
            OpenAlex.Access access,
            @Nullable Models models,
            Progress progress) {
        Store store = created.get();
        Setup setup = graph.setup();
        Screen screen = models == null
                ? new RuleScreen(setup.schema(), setup.vocabulary())
                : new ModelScreen(models, options.state().resolve("replies"));
        Discovery.Outcome outcome;
        try {
            outcome = new Discovery(
                            search,
                            options,
                            screen,
                            downloader(access, progress),
                            line -> progress.message(Faults.oneLine(line)),
                            fraction -> progress.update("Finding papers", fraction))
                    .run(access);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!outcome.kept().isEmpty()) {
            Lock lock = store.lockForWriting();
            try (lock) {
                Works works = store.ledger()
                        .entry(Bibliography.DISCOVERED)
                        .map(entry -> Bibliography.works(store.ledger(), entry))
                        .orElseGet(Works::new);
                commit(store, Bibliography.DISCOVERED, works.addAll(outcome.kept()), access.address());
            }
        }
        return outcome;
    }

    /** Takes out every work, imported or discovered. The caller holds the lock. */
    void remove() {
        Ledger ledger = graph.store().ledger();
        Set<String> keys = new TreeSet<>(ledger.entries(Bibliography.PREFIX).keySet());
        keys.add(Bibliography.SIGNS);
        keys.add(Graphs.key(graph.setup().iris().bibliographyGraph()));
        ledger.commit(List.of(), keys);
    }

    private Outcome replace(Works works, String shown, String origin, long badRows) {
        if (works.list().isEmpty()) {
            throw new InputException(shown + ": no works to import were found; the store is unchanged");
        }
        Store store = created.get();
        Lock lock = store.lockForWriting();
        try (lock) {
            Bibliography bibliography = commit(store, Bibliography.IMPORTED, works, origin);
            List<StoredPaper> papers = new Catalogue(store.ledger()).papers();
            return new Outcome(
                    works.list().size(),
                    badRows,
                    papers.size(),
                    bibliography.recorded(papers).size());
        }
    }

    private static Bibliography commit(Store store, String key, Works works, String origin) {
        Ledger ledger = store.ledger();
        Optional<Setup> current = Setup.in(ledger);
        Setup setup = current.orElseGet(Setup::builtIn);
        if (current.isEmpty()) {
            Derivation derivation = new Derivation(ledger, setup, failure -> {});
            derivation.replaceSetup();
            derivation.commit();
        }
        Entry entry = Bibliography.entry(ledger, key, works, origin);
        Bibliography bibliography = new Bibliography(ledger, List.of(entry));
        List<Entry> entries = new ArrayList<>(bibliography.entries(setup, new Catalogue(ledger).papers()));
        entries.add(entry);
        ledger.commit(entries, List.of());
        store.sync();
        ledger.collectGarbage();
        return bibliography;
    }

    private Set<String> dois() {
        Set<String> dois = new TreeSet<>();
        new Catalogue(graph.store().ledger())
                .papers().stream()
                        .map(paper -> paper.best().doi())
                        .filter(Objects::nonNull)
                        .forEach(dois::add);
        if (dois.isEmpty()) {
            throw new InputException("no paper in the store has a DOI to look up; build papers first, or name files");
        }
        return dois;
    }

    private static Downloader downloader(OpenAlex.Access access, Progress progress) {
        return new Downloader(access.limits(), new DownloadProgress(progress));
    }
}
