package org.climgraph.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.ArrayUtils;
import org.climgraph.model.InputException;

/**
 * The file of commits, one to a line, and the entries that they add up to. The first line is a checkpoint of every
 * entry. Bytes are only ever appended, or the whole file replaced by a new checkpoint, so readers need no lock. Not
 * thread-safe.
 */
final class Journal {
    private static final int SPARE_RECORDS = 1000;

    private final Path file;
    private final NavigableMap<String, Entry> entries = new TreeMap<>();
    private Head head = Head.before(0);
    private long length;
    private long records;
    private boolean torn;
    private boolean hasTombstones;

    Journal(Path file) {
        this.file = file;
    }

    NavigableMap<String, Entry> entries() {
        refresh();
        return entries;
    }

    /** Reads only the end of the file, unless a write is unfinished. */
    Head head() {
        try (FileChannel channel = open()) {
            Optional<Head> last = headAt(channel, channel.size());
            if (last.isPresent()) {
                return last.get();
            }
        } catch (IOException e) {
            throw Disk.failure("read", file, e);
        }
        refresh();
        return head;
    }

    /** Adds a commit, which is durable after {@link #flush}. The caller holds the journal's lock. */
    void append(Commit commit) throws IOException {
        refresh();
        if (torn || records > 2L * entries.size() + SPARE_RECORDS) {
            checkpoint();
        }
        Files.write(file, line(head, commit), StandardOpenOption.APPEND);
    }

    void flush() throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(false);
        }
    }

    /** Drops the lines that still tell of removed keys. The caller holds the journal's lock. */
    void forgetRemoved() throws IOException {
        refresh();
        if (hasTombstones) {
            checkpoint();
        }
    }

    /** Starts the file afresh from the entries last read. */
    void checkpoint() throws IOException {
        byte[] line = checkpointLine();
        Disk.replace(file, line);
        head = Head.parse(line, line.length - Head.BYTES).orElseThrow();
        length = line.length;
        records = entries.size();
        torn = false;
        hasTombstones = false;
    }

    /** A whole journal that holds the entries last read, and nothing of earlier ones. */
    byte[] checkpointLine() throws IOException {
        return line(Head.before(head.number() + 1), new Commit(entries.values(), List.of()));
    }

    private static byte[] line(Head before, Commit commit) throws IOException {
        byte[] json = commit.toJson();
        return ArrayUtils.addAll(json, before.then(json, 0, json.length).toBytes());
    }

    private void refresh() {
        try (FileChannel channel = open()) {
            if (!headAt(channel, length).equals(Optional.of(head))) {
                entries.clear();
                length = 0;
                records = 0;
                hasTombstones = false;
            }
            torn = false;
            if (channel.size() > length) {
                replay(Channels.newInputStream(channel.position(length)).readAllBytes());
            }
            if (length == 0) {
                throw damage();
            }
        } catch (IOException e) {
            throw Disk.failure("read", file, e);
        }
    }

    private void replay(byte[] bytes) throws IOException {
        int start = 0;
        for (int end; (end = ArrayUtils.indexOf(bytes, (byte) '\n', start) + 1) > 0; start = end) {
            int size = end - start - Head.BYTES;
            if (size < 0) {
                throw damage();
            }
            Head stated = Head.parse(bytes, start + size).orElseThrow(this::damage);
            Head before = length == 0 ? Head.before(stated.number()) : head;
            if (!before.then(bytes, start, size).equals(stated)) {
                throw damage();
            }
            Commit commit = Commit.fromJson(bytes, start, size);
            commit.tombstones().forEach(entries::remove);
            commit.puts().forEach(entry -> entries.put(entry.key(), entry));
            hasTombstones |= !commit.tombstones().isEmpty();
            records += commit.size();
            length += end - start;
            head = stated;
        }
        // A line with no end was never acknowledged: its writer is still at work, was killed or ran out of disk.
        torn = start < bytes.length;
        int size = bytes.length - start - Head.BYTES;
        if (size >= 0) {
            // Unless all of it is there, and it is the line end that has been altered.
            bytes[bytes.length - 1] = '\n';
            if (Head.parse(bytes, start + size).equals(Optional.of(head.then(bytes, start, size)))) {
                throw damage();
            }
        }
    }

    private static Optional<Head> headAt(FileChannel channel, long end) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Head.BYTES);
        return end >= Head.BYTES && channel.read(bytes, end - Head.BYTES) == Head.BYTES
                ? Head.parse(bytes.array(), 0)
                : Optional.empty();
    }

    private FileChannel open() throws IOException {
        try {
            return FileChannel.open(file);
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": the ledger's journal is missing; restore it from a backup", e);
        }
    }

    private InputException damage() {
        return new InputException(
                file + ": the ledger is damaged in the line at byte " + length + "; restore it from a backup");
    }
}
