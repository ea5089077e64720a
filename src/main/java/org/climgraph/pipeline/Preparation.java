package org.climgraph.pipeline;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.climgraph.store.Backup;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * Derives papers away from their store, under its setup. It travels to any number of machines, and each writes parts
 * that {@link Climgraph#importPrepared} takes in. A part is the backup of a ledger with some files and their graphs.
 */
public final class Preparation implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String ZIP = "ledger.zip";
    private static final String STORE = "store";

    /** The backup of a ledger that holds the setup alone. */
    private final byte[] backup;

    private final Map<String, String> basis;
    private transient @Nullable Setup setup;

    /** What a part holds, and one line for each file or paper that failed. */
    public record Outcome(int files, int papers, List<String> failures) implements Serializable {}

    private Preparation(byte[] backup, Map<String, String> basis) {
        this.backup = backup;
        this.basis = basis;
    }

    /** Under the setup of the store in this folder, or the built-in one if there is none yet. The store is only read. */
    public static Preparation forStore(Path folder) throws IOException {
        try (Scratch scratch = new Scratch();
                Store copy = Store.create(scratch.resolve(STORE))) {
            Ledger ledger = copy.ledger();
            List<Entry> entries = Store.exists(folder) ? copySetup(folder, ledger) : List.of();
            ledger.commit(entries.isEmpty() ? Setup.builtIn().put(ledger) : entries, List.of());
            Backup.write(copy, scratch.resolve(ZIP));
            return new Preparation(Files.readAllBytes(scratch.resolve(ZIP)), PartLabel.basisOf(ledger));
        }
    }

    /** What {@link #divide} needs to know of a file. Keys that collide only share a part. */
    public static List<Integer> keysOf(ReadFile file) {
        return file.keys().stream().map(String::hashCode).toList();
    }

    /** Gives the first key of each file a part, so that all that may be renditions of one paper share theirs. */
    public static Map<Integer, Integer> divide(List<List<Integer>> files, int parts) {
        Map<Integer, Integer> joinedTo = new HashMap<>();
        for (List<Integer> keys : files) {
            int first = root(joinedTo, keys.get(0));
            keys.forEach(key -> joinedTo.put(root(joinedTo, key), first));
        }
        Map<Integer, Integer> groups = new HashMap<>();
        Map<Integer, Integer> partByKey = new HashMap<>();
        for (List<Integer> keys : files) {
            int group = groups.computeIfAbsent(root(joinedTo, keys.get(0)), unused -> groups.size());
            partByKey.put(keys.get(0), group % parts);
        }
        return partByKey;
    }

    /** Derives the papers of these files one after the other, and writes them as one part. Any thread may call. */
    public Outcome write(Iterator<ReadFile> files, int number, int parts, OutputStream out) throws IOException {
        try (Scratch scratch = new Scratch();
                Store part = Store.create(scratch.resolve(STORE))) {
            List<String> failures = new ArrayList<>();
            List<StoredFile> stored = new ArrayList<>();
            files.forEachRemaining(file -> {
                if (file instanceof ReadFile.Text text) {
                    stored.add(text.putIn(part.ledger()));
                } else {
                    failures.add(((ReadFile.Failed) file).line());
                }
            });
            int unread = failures.size();
            Derivation derivation = new Derivation(part.ledger(), setup(), failures::add);
            List<StoredPaper> papers = derivation.change(new Catalogue(), List.of(), stored);
            // A task of a cluster has one core, whatever its machine has.
            papers.forEach(paper -> derivation.derive(List.of(paper), fraction -> {}));
            derivation.commit();
            new PartLabel(number, parts, basis).commitTo(part.ledger());
            Backup.write(part, scratch.resolve(ZIP));
            Files.copy(scratch.resolve(ZIP), out);
            return new Outcome(stored.size(), papers.size() - (failures.size() - unread), failures);
        }
    }

    private synchronized Setup setup() throws IOException {
        if (setup == null) {
            try (Scratch scratch = new Scratch()) {
                Backup.restore(Files.write(scratch.resolve(ZIP), backup), scratch.resolve(STORE));
                Setup restored =
                        Setup.in(Store.open(scratch.resolve(STORE)).ledger()).orElseThrow();
                // Loads every part of it while the ledger is still there.
                restored.analyser();
                setup = restored;
            }
        }
        return setup;
    }

    private static List<Entry> copySetup(Path folder, Ledger to) {
        try (Store store = Store.open(folder)) {
            List<Entry> entries = Setup.entries(store.ledger());
            entries.forEach(entry -> PreparedImport.copy(entry, store.ledger(), to));
            return entries;
        }
    }

    private static int root(Map<Integer, Integer> joinedTo, int key) {
        int root = key;
        while (joinedTo.getOrDefault(root, root) != root) {
            root = joinedTo.getOrDefault(root, root);
        }
        joinedTo.put(key, root);
        return root;
    }
}
