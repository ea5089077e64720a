package org.climgraph.store;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.SystemUtils;
import org.climgraph.model.InputException;

/** Writes that survive a crash, and the words for those that fail. */
public final class Disk {
    static final String UNFINISHED = ".tmp";

    private Disk() {}

    static void replace(Path file, byte[] content) throws IOException {
        replace(file, out -> out.write(content));
    }

    /** Gives the file all that the writer writes, or leaves it as it was. */
    public static void replace(Path file, IOConsumer<OutputStream> writer) throws IOException {
        deleteAbandonedDrafts(file);
        place(file, writer);
        flush(folderOf(file));
    }

    /** Like {@link #replace}, but the name survives a power cut only once its folder is flushed. */
    static void place(Path file, IOConsumer<OutputStream> writer) throws IOException {
        Path draft = file.resolveSibling(draftPrefix(file) + UUID.randomUUID() + UNFINISHED);
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                markInUse(channel);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                writer.accept(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String draftPrefix(Path file) {
        return ".climgraph-" + Integer.toHexString(file.getFileName().toString().hashCode()) + "-";
    }

    private static void markInUse(FileChannel draft) {
        try {
            draft.tryLock();
        } catch (IOException | OverlappingFileLockException e) {
            // A backup may go to a disk that has no locks, where no draft is ever taken for abandoned either.
        }
    }

    /** A killed writer leaves its draft, which may be as large as the store, and the system frees the lock on it. */
    private static void deleteAbandonedDrafts(Path file) {
        String prefix = draftPrefix(file);
        File[] drafts = folderOf(file).toFile().listFiles((folder, name) -> name.startsWith(prefix));
        for (File draft : drafts == null ? new File[0] : drafts) {
            try (FileChannel channel = FileChannel.open(draft.toPath(), StandardOpenOption.WRITE)) {
                if (channel.tryLock() != null) {
                    Files.delete(draft.toPath());
                }
            } catch (IOException | OverlappingFileLockException e) {
                // It is in use, gone or another user's.
            }
        }
    }

    /** Makes the names in a folder durable. Windows cannot open a folder, and journals names by itself. */
    static void flush(Path folder) throws IOException {
        if (!SystemUtils.IS_OS_WINDOWS) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    static InputException failure(String action, Path path, IOException cause) {
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new InputException(path + ": cannot " + action + ": " + reason, cause);
    }
}
