package org.climgraph.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOBiConsumer;
import org.climgraph.model.InputException;

/**
 * The record of a store: keys that name immutable objects, changed by atomic, durable commits. Any number of threads
 * and processes may use it, and each call sees every commit made before it.
 */
public final class Ledger {
    private final Path folder;
    private final Path lockFile;
    private final ObjectFiles objects;
    private final Journal journal;
    private volatile boolean uncommitted;

    Ledger(Path folder, Path lockFile) {
        this.folder = folder;
        this.lockFile = lockFile;
        this.objects = new ObjectFiles(folder.resolve("objects"));
        this.journal = new Journal(folder.resolve("journal"));
    }

    /** Lays out an empty ledger, unless one is there. */
    synchronized void create() throws IOException {
        Files.createDirectories(folder.resolve("objects"));
        if (!Files.exists(folder.resolve("journal"))) {
            journal.checkpoint();
        }
    }

    /** Keeps the content and gives its name, for an entry to use. */
    public String put(byte[] content) {
        uncommitted = true;
        return objects.put(content);
    }

    public byte[] read(String object) {
        return objects.read(object);
    }

    /** The entries whose keys begin so, as they are now. */
    public synchronized SortedMap<String, Entry> entries(String keyPrefix) {
        return new TreeMap<>(journal.entries().subMap(keyPrefix, keyPrefix + Character.MAX_VALUE));
    }

    public synchronized Optional<Entry> entry(String key) {
        return Optional.ofNullable(journal.entries().get(key));
    }

    /** Removes some keys and then sets others, all or none. A commit that would change nothing is not written. */
    public void commit(Collection<Entry> puts, Collection<String> tombstones) {
        try {
            objects.flush(
                    puts.stream().map(Entry::object).filter(Objects::nonNull).toList());
            append(puts, tombstones);
            uncommitted = false;
            // Outside the locks, so that the threads of one build share their waits for the disk.
            journal.flush();
        } catch (IOException e) {
            throw Disk.failure("write", folder, e);
        }
    }

    private synchronized void append(Collection<Entry> puts, Collection<String> tombstones) throws IOException {
        Lock lock = Lock.await(lockFile, () -> {});
        try (lock) {
            for (Entry entry : puts) {
                if (entry.object() != null && !objects.exists(entry.object())) {
                    throw new InputException(folder + ": the content of " + entry.key() + " is not in the ledger");
                }
            }
            Map<String, Entry> current = journal.entries();
            List<String> removed =
                    tombstones.stream().filter(current::containsKey).toList();
            if (!removed.isEmpty() || puts.stream().anyMatch(entry -> !entry.equals(current.get(entry.key())))) {
                journal.append(new Commit(puts, removed));
            }
        }
    }

    /**
     * Deletes the objects that no entry names, and every trace of removed keys. Call it under {@link
     * Store#lockForWriting}, when all that was put has been committed.
     */
    public synchronized void collectGarbage() {
        Lock lock = Lock.await(lockFile, () -> {});
        try (lock;
                DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "*" + Disk.UNFINISHED)) {
            for (Path draft : drafts) {
                Files.delete(draft);
            }
            journal.flush();
            objects.retain(objectsInUse());
            uncommitted = false;
            journal.forgetRemoved();
        } catch (IOException e) {
            throw Disk.failure("tidy", folder, e);
        }
    }

    /** Whether something has been put since the last commit. */
    boolean hasUncommitted() {
        return uncommitted;
    }

    /** The names of the objects that entries have now. */
    synchronized SortedSet<String> objectsInUse() {
        return journal.entries().values().stream()
                .map(Entry::object)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Hands over the files of a ledger that holds the last commit, each checked first. No lock is taken.
     *
     * @return false if a writer deleted one of them meanwhile, so that the copy is not whole
     */
    boolean copyTo(IOBiConsumer<Path, byte[]> copy) throws IOException {
        Collection<String> used;
        byte[] checkpoint;
        synchronized (this) {
            used = objectsInUse();
            checkpoint = journal.checkpointLine();
        }
        copy.accept(folder.resolve("journal"), checkpoint);
        for (String object : used) {
            try {
                objects.read(object);
                copy.accept(objects.file(object), Files.readAllBytes(objects.file(object)));
            } catch (InputException | NoSuchFileException e) {
                if (objectsInUse().contains(object)) {
                    throw e;
                }
                return false;
            }
        }
        return true;
    }

    /** Reads the journal and every object against their checksums, and makes the objects' names durable. */
    void verify() throws IOException {
        List<String> used = List.copyOf(objectsInUse());
        used.forEach(objects::read);
        objects.flush(used);
    }

    synchronized Head head() {
        return journal.head();
    }
}
