package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.climgraph.extract.llm.CandidateSet;
import org.climgraph.llm.Models;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Paper;
import org.climgraph.store.Ledger;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;
import org.climgraph.vocabulary.Aliases;
import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.Source;
import org.jspecify.annotations.Nullable;

/**
 * Builds and changes the knowledge graph in one folder.
 *
 * <pre>{@code
 * try (Climgraph graph = Climgraph.at(Path.of("kg"))) {
 *     Report report = graph.build(List.of(Path.of("papers")), BuildOptions.DEFAULT, Progress.NONE);
 *     long quads = graph.store().read(dataset -> dataset.stream().count());
 * }
 * }</pre>
 *
 * An operation that cannot run at all throws {@link org.climgraph.model.InputException}. One paper's failure is reported
 * in the result and costs no other.
 */
public final class Climgraph implements AutoCloseable {
    private final Path folder;
    private @Nullable Store store;

    private Climgraph(Path folder) {
        this.folder = folder;
    }

    /** The graph in a folder, which the first build makes. */
    public static Climgraph at(Path folder) {
        return new Climgraph(folder);
    }

    /** The store, to query, serve or export. */
    public synchronized Store store() {
        if (store == null) {
            store = Store.open(folder);
        }
        return store;
    }

    /** The base IRI, schema and vocabularies in force. */
    public Setup setup() {
        return Setup.in(store().ledger()).orElseGet(Setup::builtIn);
    }

    /** Adds files, folders and zips. A file that the store has already is skipped, and an edited one replaced. */
    public Report build(List<Path> paths, BuildOptions options, Progress progress) {
        try (Inputs inputs = Inputs.find(paths, List.of(folder))) {
            Store target = paths.isEmpty() ? store() : create();
            Lock lock = target.lockForWriting();
            try (lock) {
                Optional<Setup> current = Setup.in(target.ledger());
                Setup setup = options.appliedTo(current.orElseGet(Setup::builtIn));
                Build build = new Build(target, setup, options.refresh(), progress);
                try {
                    if (current.isEmpty()) {
                        build.beginStore();
                    } else if (!setup.equals(current.get())) {
                        build.replaceSetup();
                    }
                    build.add(inputs);
                    build.consult(options.models(), paths.isEmpty());
                    return build.finish(paths.isEmpty());
                } finally {
                    build.settle();
                }
            }
        }
    }

    /** What {@link #build} would send to the options' models, which must be a {@link Models#dryRun}. */
    public Estimate estimate(List<Path> paths, BuildOptions options, Progress progress) {
        boolean exists = paths.isEmpty() || Store.exists(folder);
        Setup setup = options.appliedTo(exists ? setup() : Setup.builtIn());
        try (Inputs inputs = Inputs.find(paths, List.of(folder))) {
            return Estimate.of(
                    inputs, exists ? store().ledger() : null, setup, requireNonNull(options.models()), progress);
        }
    }

    /** Derives the chosen papers again from their stored text, in one commit. No file is read. */
    public Report replay(Predicate<Paper> chosen, Progress progress) {
        Lock lock = store().lockForWriting();
        try (lock) {
            Build build = new Build(store(), setup(), false, progress);
            build.replay(paper -> chosen.test(paper.paper()));
            return build.finish(true);
        }
    }

    /** Puts an importer's sources in place of those of their names, and links the papers again in the same commit. */
    public Imported importFrom(Importer importer, ImportOptions options, Progress progress) {
        Import reading = new Import(importer, options, progress);
        List<Source> sources = reading.sources(() -> {
            create();
            return folder.resolve("downloads");
        });
        Lock lock = create().lockForWriting();
        try (lock) {
            Setup current = setup();
            List<String> names = sources.stream().map(Source::name).toList();
            List<Source> replaced = current.imports().stream()
                    .filter(source -> names.contains(source.name()))
                    .toList();
            Report papers = putInForce(current.withSources(names, sources), progress);
            return new Imported(sources, replaced, reading.badRows(), papers);
        }
    }

    /**
     * Takes other people's candidates through the gates. Those whose paper the store lacks wait for it, unverified.
     *
     * @param models null to call no language model
     */
    public CandidateReport importCandidates(List<Path> paths, @Nullable Models models, Progress progress) {
        List<String> failures = new ArrayList<>();
        Map<String, List<CandidateSet>> files = CandidateImport.read(paths, failures::add);
        if (files.isEmpty()) {
            throw new InputException(failures.isEmpty() ? "there is no file to import" : failures.get(0));
        }
        Lock lock = create().lockForWriting();
        try (lock) {
            Setup setup = setup();
            if (Setup.in(store().ledger()).isEmpty()) {
                putInForce(setup, Progress.NONE);
            }
            Build build = new Build(store(), setup, false, progress);
            failures.forEach(build::fail);
            CandidateImport change = new CandidateImport(store().ledger());
            files.forEach(change::add);
            List<StoredPaper> papers = change.commit(setup, build::fail);
            build.take(papers);
            build.consult(models, false);
            int read = files.values().stream()
                    .flatMap(List::stream)
                    .mapToInt(set -> set.rows().size())
                    .sum();
            return new CandidateReport(read, change.waiting(papers), build.finish(false));
        }
    }

    /** Takes in the parts that a {@link Preparation} wrote to a folder, as a build of their files would. */
    public PreparedReport importPrepared(Path parts, Progress progress) {
        List<Path> files = PreparedImport.find(parts);
        Lock lock = create().lockForWriting();
        try (lock) {
            return new PreparedImport(store(), progress).takeIn(files);
        }
    }

    /** What awaits a curator, and the means to decide on it. */
    public Review review() {
        return new Review(store());
    }

    /** The operations on the ontology and shapes. */
    public Evolution evolution() {
        return new Evolution(this);
    }

    /** The operations that use OpenAlex. */
    public Corpus corpus() {
        return new Corpus(this, this::create);
    }

    /** Takes imported sources out, and links the papers again in the same commit. */
    public Report removeSources(List<String> names, Progress progress) {
        Lock lock = store().lockForWriting();
        try (lock) {
            Setup current = setup();
            List<String> imported =
                    new ArrayList<>(current.imports().stream().map(Source::name).toList());
            imported.remove(Aliases.NAME);
            if (Bibliography.isIn(store().ledger())) {
                imported.add(Corpus.NAME);
            }
            for (String name : names) {
                if (!imported.contains(name)) {
                    throw new InputException("no imported source is named '" + name + "'; the store has "
                            + (imported.isEmpty() ? "none" : String.join(", ", imported)));
                }
            }
            if (names.contains(Corpus.NAME)) {
                corpus().remove();
            }
            return putInForce(current.withSources(names, List.of()), progress);
        }
    }

    private Report putInForce(Setup setup, Progress progress) {
        Build build = new Build(store(), setup, false, progress);
        build.replaceSetup();
        return build.finish(true);
    }

    /** Takes out the files with these paths or names and the papers with these DOIs or IRIs, and deletes their text. */
    public Removal remove(List<String> names) {
        Ledger ledger = store().ledger();
        Lock lock = store().lockForWriting();
        try (lock) {
            Setup setup = setup();
            Catalogue catalogue = new Catalogue(ledger);
            Finder finder = new Finder(catalogue.papers(), setup.iris());
            Set<StoredFile> files = new LinkedHashSet<>();
            List<String> failures = new ArrayList<>();
            CandidateImport candidates = new CandidateImport(ledger);
            List<String> withdrawn = new ArrayList<>();
            for (String name : names) {
                boolean heldCandidates = candidates.withdraw(name);
                if (heldCandidates) {
                    withdrawn.add(name);
                }
                Attempt.of(name, () -> finder.find(name))
                        .handle(files::addAll, heldCandidates ? line -> {} : failures::add);
            }
            if (!withdrawn.isEmpty()) {
                candidates.commit(setup, failures::add);
            }
            Set<StoredFile> kept = new LinkedHashSet<>();
            catalogue.papersOf(files).forEach(paper -> kept.addAll(paper.files()));

            Derivation derivation = new Derivation(ledger, setup, failures::add);
            derivation.derive(derivation.change(catalogue, files, List.of()), fraction -> {});
            derivation.commit();
            // Also when nothing fitted, so that running a killed removal again finishes it.
            ledger.collectGarbage();
            store().compact();
            return new Removal(
                    Stream.concat(withdrawn.stream(), files.stream().map(StoredFile::location))
                            .toList(),
                    catalogue.papersOf(kept).stream().map(StoredPaper::paper).toList(),
                    failures);
        }
    }

    private synchronized Store create() {
        if (store == null) {
            store = Store.create(folder);
        }
        return store;
    }

    @Override
    public synchronized void close() {
        if (store != null) {
            store.close();
        }
    }
}
