package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.llm.CandidateFiles;
import org.climgraph.extract.llm.CandidateSet;
import org.climgraph.fetch.InputFiles;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/** One change of a store's imported candidates, under its write lock. A file replaces what it brought before. */
final class CandidateImport {
    private final Ledger ledger;
    private final Imports before;
    private final Set<String> sources = new HashSet<>();
    private final List<Entry> added = new ArrayList<>();

    CandidateImport(Ledger ledger) {
        this.ledger = ledger;
        this.before = new Imports(ledger);
    }

    /** The sets of each file that could be read, by its location. */
    static Map<String, List<CandidateSet>> read(List<Path> paths, Consumer<String> onFailure) {
        Map<String, List<CandidateSet>> files = new LinkedHashMap<>();
        InputFiles.walk(
                paths,
                file -> Attempt.of(file.shown(), () -> CandidateFiles.read(file, onFailure))
                        .handle(sets -> files.put(location(file.shown()), sets), onFailure));
        return files;
    }

    void add(String source, List<CandidateSet> sets) {
        sources.add(source);
        sets.forEach(set -> added.add(Imports.entry(ledger, source, set)));
    }

    /** Takes out what came from the file or folder at a path, and tells whether anything did. */
    boolean withdraw(String path) {
        List<String> found = before.entries().stream()
                .map(Imports::source)
                .filter(source -> !path.isBlank() && Locations.isAtOrUnder(source, location(path)))
                .toList();
        sources.addAll(found);
        return !found.isEmpty();
    }

    /** Commits the change with the graphs that follow from it, and gives the papers that it touches. */
    List<StoredPaper> commit(Setup setup, Consumer<String> onFailure) {
        Map<Boolean, List<Entry>> replaced = before.entries().stream()
                .collect(Collectors.partitioningBy(entry -> sources.contains(Imports.source(entry))));
        List<Entry> removed = requireNonNull(replaced.get(true));
        Imports after = new Imports(
                ledger,
                Stream.concat(requireNonNull(replaced.get(false)).stream(), added.stream())
                        .toList());
        Imports changed = new Imports(
                ledger, Stream.concat(removed.stream(), added.stream()).toList());
        List<StoredPaper> papers = new Catalogue(ledger)
                .papers().stream().filter(paper -> !changed.of(paper).isEmpty()).toList();
        Derivation derivation = new Derivation(ledger, setup, after, onFailure);
        derivation.changeImports(removed, added);
        derivation.derive(papers, fraction -> {});
        if (derivation.commit()) {
            ledger.collectGarbage();
        }
        return papers;
    }

    /** How many of the added candidates are for none of these papers. */
    int waiting(List<StoredPaper> papers) {
        return new Imports(ledger, added)
                .waiting(papers).values().stream()
                        .flatMap(List::stream)
                        .mapToInt(Imports::size)
                        .sum();
    }

    private static String location(String path) {
        return Path.of(path).toAbsolutePath().normalize().toString();
    }
}
