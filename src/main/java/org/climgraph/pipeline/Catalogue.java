package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.climgraph.store.Ledger;

/** A store's files and the papers that they make up. A change costs what it touches, whatever the store's size. */
final class Catalogue {
    private final Map<String, StoredFile> byLocation = new HashMap<>();
    private final Map<String, Set<StoredFile>> byHash = new HashMap<>();
    private final SortedMap<String, Set<StoredFile>> byGroup = new TreeMap<>();

    /** The papers around a change of files, as they were and as they are. */
    record Change(List<StoredPaper> before, List<StoredPaper> after) {}

    /** Of a store that has no files yet. */
    Catalogue() {}

    Catalogue(Ledger ledger) {
        ledger.entries(StoredFile.PREFIX).values().forEach(entry -> add(StoredFile.of(entry)));
    }

    Optional<StoredFile> at(String location) {
        return Optional.ofNullable(byLocation.get(location));
    }

    Set<StoredFile> withHash(String hash) {
        return byHash.getOrDefault(hash, Set.of());
    }

    List<StoredPaper> papers() {
        return papersIn(byGroup.keySet());
    }

    /** The papers of which any of the files is a rendition. */
    List<StoredPaper> papersOf(Set<StoredFile> files) {
        return papersIn(groups(files.stream())).stream()
                .filter(paper -> paper.files().stream().anyMatch(files::contains))
                .toList();
    }

    Change change(Collection<StoredFile> removed, Collection<StoredFile> added) {
        Set<String> groups = groups(Stream.concat(removed.stream(), added.stream()));
        List<StoredPaper> before = papersIn(groups);
        removed.forEach(this::remove);
        added.forEach(this::add);
        return new Change(before, papersIn(groups));
    }

    private static Set<String> groups(Stream<StoredFile> files) {
        return new TreeSet<>(files.map(StoredPaper::group).toList());
    }

    private List<StoredPaper> papersIn(Set<String> groups) {
        List<StoredPaper> papers = new ArrayList<>();
        groups.forEach(group -> papers.addAll(StoredPaper.among(byGroup.getOrDefault(group, Set.of()))));
        return papers;
    }

    private void add(StoredFile file) {
        byLocation.put(file.location(), file);
        setsFor(file).forEach(files -> files.add(file));
    }

    private void remove(StoredFile file) {
        byLocation.remove(file.location());
        setsFor(file).forEach(files -> files.remove(file));
    }

    private List<Set<StoredFile>> setsFor(StoredFile file) {
        return List.of(
                byHash.computeIfAbsent(file.hash(), unused -> new HashSet<>()),
                byGroup.computeIfAbsent(StoredPaper.group(file), unused -> new HashSet<>()));
    }
}
