package org.climgraph.pipeline;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.climgraph.store.Ledger;

/** A store's files and the papers that they make up. A change costs what it touches, whatever the store's size. */
final class Catalogue {
    private final Map<String, StoredFile> byLocation = new HashMap<>();
    private final ListMultimap<String, StoredFile> byHash = ArrayListMultimap.create(0, 1);
    private final ListMultimap<String, StoredFile> byKey = ArrayListMultimap.create(0, 1);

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

    List<StoredFile> withHash(String hash) {
        return List.copyOf(byHash.get(hash));
    }

    List<StoredPaper> papers() {
        return papersIn(new TreeSet<>(byKey.keySet()));
    }

    /** The papers of which any of the files is a rendition. */
    List<StoredPaper> papersOf(Set<StoredFile> files) {
        return papersIn(keys(files.stream())).stream()
                .filter(paper -> paper.files().stream().anyMatch(files::contains))
                .toList();
    }

    Change change(Collection<StoredFile> removed, Collection<StoredFile> added) {
        Set<String> keys = keys(Stream.concat(removed.stream(), added.stream()));
        List<StoredPaper> before = papersIn(keys);
        removed.forEach(this::remove);
        added.forEach(this::add);
        return new Change(before, papersIn(keys));
    }

    private static Set<String> keys(Stream<StoredFile> files) {
        return new TreeSet<>(
                files.flatMap(file -> StoredPaper.keys(file).stream()).toList());
    }

    /** The papers of the files with these keys, and of every file that a chain of keys leads to. */
    private List<StoredPaper> papersIn(Set<String> keys) {
        List<StoredPaper> papers = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String first : keys) {
            Set<StoredFile> joined = new HashSet<>();
            Deque<String> waiting = new ArrayDeque<>(List.of(first));
            while (!waiting.isEmpty()) {
                String key = waiting.remove();
                if (seen.add(key)) {
                    List<StoredFile> files = byKey.get(key);
                    joined.addAll(files);
                    waiting.addAll(keys(files.stream()));
                }
            }
            papers.addAll(StoredPaper.among(joined));
        }
        return papers;
    }

    private void add(StoredFile file) {
        byLocation.put(file.location(), file);
        if (!byHash.containsEntry(file.hash(), file)) {
            byHash.put(file.hash(), file);
            StoredPaper.keys(file).forEach(key -> byKey.put(key, file));
        }
    }

    private void remove(StoredFile file) {
        byLocation.remove(file.location());
        byHash.remove(file.hash(), file);
        StoredPaper.keys(file).forEach(key -> byKey.remove(key, file));
    }
}
