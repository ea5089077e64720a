package org.climgraph.pipeline;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;
import org.climgraph.store.Backup;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.climgraph.store.Store;

/** Takes the parts of a {@link Preparation} into a store, a commit to each, under the store's write lock. */
final class PreparedImport {
    private final Ledger ledger;
    private final Progress progress;
    private final Setup setup;
    private final Build build;
    private final BitSet taken = new BitSet();
    private int expected;

    PreparedImport(Store store, Progress progress) {
        this.ledger = store.ledger();
        this.progress = progress;
        Optional<Setup> current = Setup.in(ledger);
        this.setup = current.orElseGet(Setup::builtIn);
        this.build = new Build(store, setup, false, progress);
        if (current.isEmpty()) {
            build.replaceSetup();
        }
    }

    static List<Path> find(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + ": there is no such folder");
        }
        try {
            List<Path> parts = InputFiles.children(folder).stream()
                    .filter(file -> Inputs.isZip(file.toString()))
                    .toList();
            if (parts.isEmpty()) {
                throw new InputException(folder + ": there are no prepared parts in this folder");
            }
            return parts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies an entry's object, if it has one. */
    static Entry copy(Entry entry, Ledger from, Ledger to) {
        if (entry.object() != null) {
            to.put(from.read(entry.object()));
        }
        return entry;
    }

    PreparedReport takeIn(List<Path> parts) {
        try {
            for (int i = 0; i < parts.size(); i++) {
                progress.update("Taking in " + parts.size() + " parts", (double) i / parts.size());
                Path file = parts.get(i);
                try (Scratch scratch = new Scratch()) {
                    Attempt.of(file.toString(), () -> unpack(file, scratch.resolve("part")))
                            .handle(part -> takeIn(file, part), build::fail);
                }
            }
            if (taken.cardinality() < expected) {
                build.fail(Faults.oneLine(parts.get(0).getParent() + ": only " + taken.cardinality() + " of the job's "
                        + expected + " parts were taken in; the first that lacks is number "
                        + taken.nextClearBit(0)));
            }
            return new PreparedReport(build.analysed(), build.finish(false));
        } finally {
            build.settle();
        }
    }

    private static Ledger unpack(Path file, Path folder) {
        Backup.restore(file, folder);
        Ledger part = Store.open(folder).ledger();
        if (PartLabel.in(part).isEmpty()) {
            throw new InputException("this is a store's backup, not a prepared part");
        }
        return part;
    }

    private void takeIn(Path file, Ledger part) {
        PartLabel label = PartLabel.in(part).orElseThrow();
        requireSameBasis(file, label.basis());
        build.expectGarbage();
        Workers.map(part.entries("").values(), entry -> copy(entry, part, ledger), done -> {}, (entry, same) -> {});
        Map<String, StoredPaper> papers =
                new Catalogue(part).papers().stream().collect(toMap(StoredPaper::id, paper -> paper));
        Set<StoredFile> files = new LinkedHashSet<>();
        part.entries(StoredFile.PREFIX).values().forEach(entry -> files.add(StoredFile.of(entry)));
        build.add(
                files,
                paper -> Optional.ofNullable(papers.get(paper.id()))
                        .filter(paper::hasGraphOf)
                        .flatMap(same -> Derivation.graphOf(same, part, setup)),
                done -> {});
        taken.set(label.number());
        expected = Math.max(expected, label.parts());
    }

    private void requireSameBasis(Path file, Map<String, String> theirs) {
        Map<String, String> ours = PartLabel.basisOf(ledger);
        Set<String> differing = new TreeSet<>(Sets.union(ours.keySet(), theirs.keySet()));
        differing.removeIf(kind -> Objects.equals(ours.get(kind), theirs.get(kind)));
        if (!differing.isEmpty()) {
            throw new InputException(file + ": this part was not prepared for the store as it is now (they differ in: "
                    + String.join(", ", differing) + "); run the job again with this store as its --store");
        }
    }
}
