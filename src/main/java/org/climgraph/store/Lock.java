package org.climgraph.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.climgraph.model.InputException;

/** A lock against other threads and processes. The system frees it when its holder dies, so it is never stale. */
public final class Lock implements AutoCloseable {
    private static final int LONGEST_PAUSE_MILLIS = 25;

    private final Path file;
    private final FileChannel guard;
    private final FileChannel held;
    private Runnable lastStep = () -> {};

    private Lock(Path file, FileChannel guard, FileChannel held) {
        this.file = file;
        this.guard = guard;
        this.held = held;
    }

    /**
     * Closing any channel on a file drops every lock that the process has on it. So the real file is opened only behind
     * a shared lock on a second one, which the JVM grants once and other processes do not notice.
     */
    static Optional<Lock> attempt(Path file) {
        try {
            if (!Files.isDirectory(Disk.folderOf(file))) {
                Files.createDirectories(Disk.folderOf(file));
            }
            Optional<FileChannel> guard = locked(file.resolveSibling(file.getFileName() + ".guard"), true);
            if (guard.isEmpty()) {
                return Optional.empty();
            }
            Optional<FileChannel> held = Optional.empty();
            try {
                held = locked(file, false);
                return held.map(channel -> new Lock(file, guard.get(), channel));
            } finally {
                if (held.isEmpty()) {
                    guard.get().close();
                }
            }
        } catch (IOException e) {
            throw Disk.failure("lock", file, e);
        }
    }

    /** Waits for the lock, running {@code beforeWaiting} once if it is not free. */
    static Lock await(Path file, Runnable beforeWaiting) {
        for (int tries = 0; ; tries++) {
            Optional<Lock> lock = attempt(file);
            if (lock.isPresent()) {
                return lock.get();
            }
            if (tries == 0) {
                beforeWaiting.run();
            }
            pause(tries);
        }
    }

    /** Sleeps between tries, for longer as they add up. */
    static void pause(int tries) {
        try {
            Thread.sleep(Math.min(tries + 1, LONGEST_PAUSE_MILLIS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException("interrupted while waiting for the store", e);
        }
    }

    private static Optional<FileChannel> locked(Path file, boolean shared) throws IOException {
        FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
        boolean granted = false;
        try {
            granted = channel.tryLock(0, Long.MAX_VALUE, shared) != null;
            return granted ? Optional.of(channel) : Optional.empty();
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        } finally {
            if (!granted) {
                channel.close();
            }
        }
    }

    /** Has a step run on closing, while the lock is still held. */
    Lock endingWith(Runnable step) {
        lastStep = step;
        return this;
    }

    @Override
    public void close() {
        try (guard;
                held) {
            lastStep.run();
        } catch (IOException e) {
            throw Disk.failure("unlock", file, e);
        }
    }
}
