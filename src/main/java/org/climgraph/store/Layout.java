package org.climgraph.store;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.climgraph.model.InputException;

/** Where things are in a store's folder, and which format it has. */
record Layout(Path folder) {
    private static final int FORMAT = 1;
    private static final String FORMAT_FILE = "format";
    private static final Pattern FORMAT_LINE = Pattern.compile("climgraph store (\\d{1,9})\\s*");
    private static final String CREATION_LOCK = "create-store";
    private static final String DRAFT = CREATION_LOCK + "-draft-";

    Path format() {
        return folder.resolve(FORMAT_FILE);
    }

    Path ledger() {
        return folder.resolve("ledger");
    }

    Path database() {
        return folder.resolve("tdb2");
    }

    /** A file that matters only while a process runs. */
    Path running(String name) {
        return folder.resolve("run").resolve(name);
    }

    /** Makes a store in a new or empty folder, or finishes one whose making was interrupted. */
    void create(Ledger ledger) {
        try {
            if (isVacant() || (Files.exists(running(CREATION_LOCK)) && !Files.exists(format()))) {
                Lock lock = Lock.await(running(CREATION_LOCK), () -> {});
                try (lock) {
                    ledger.create();
                    Disk.replace(format(), ("climgraph store " + FORMAT + "\n").getBytes(StandardCharsets.UTF_8));
                }
            }
        } catch (IOException e) {
            throw Disk.failure("make a store", folder, e);
        }
    }

    /**
     * Makes a store in a new or empty folder from one that the filler lays out elsewhere. The draft lies among the
     * locks, where it is on the right disk and leaves the folder vacant if this process is killed.
     */
    void createFrom(IOConsumer<Layout> filler) throws IOException {
        boolean existed = Files.exists(folder);
        Layout draft = new Layout(running(DRAFT + UUID.randomUUID()));
        undoHalfMove();
        requireVacant();
        try {
            for (Layout left : drafts()) {
                // Moved first, so that a process that is still filling it cannot go on with half of it.
                Files.move(left.folder(), draft.folder());
                FileUtils.deleteDirectory(draft.folder().toFile());
            }
            filler.accept(draft);
            Lock lock = Lock.await(running(CREATION_LOCK), () -> {});
            try (lock) {
                requireVacant();
                Files.move(draft.ledger(), ledger());
                Disk.flush(folder);
                Files.move(draft.format(), format());
                Disk.flush(folder);
            }
        } finally {
            FileUtils.deleteQuietly(draft.folder().toFile());
            // These succeed only on empty folders, which is how a failure leaves them.
            if (Disk.folderOf(draft.folder()).toFile().delete() && !existed) {
                Files.deleteIfExists(folder);
            }
        }
    }

    /** A kill between the two moves leaves a draft's ledger in the folder, and its format behind. */
    private void undoHalfMove() throws IOException {
        for (Layout left : drafts()) {
            Lock lock = Lock.await(running(CREATION_LOCK), () -> {});
            try (lock) {
                if (left.exists() && !exists() && Files.exists(ledger()) && !Files.exists(left.ledger())) {
                    Files.move(ledger(), left.ledger());
                }
            }
        }
    }

    private List<Layout> drafts() {
        File[] drafts = Disk.folderOf(running(DRAFT)).toFile().listFiles((run, name) -> name.startsWith(DRAFT));
        return drafts == null
                ? List.of()
                : Stream.of(drafts).map(draft -> new Layout(draft.toPath())).toList();
    }

    private void requireVacant() throws IOException {
        if (!isVacant()) {
            throw new InputException(folder + ": this is not a new or empty folder; name another with --store");
        }
    }

    /** Refuses, without touching it, a folder that is not a store of a format that this program knows. */
    void check() {
        Path file = format();
        try {
            if (isVacant()) {
                throw new InputException(folder + ": there is no store here; make one with `climgraph build`");
            }
            Matcher line = FORMAT_LINE.matcher(
                    Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
            if (!line.matches()) {
                throw new InputException(folder + ": this is not a climgraph store, and not an empty folder");
            }
            if (Integer.parseInt(line.group(1)) > FORMAT) {
                throw new InputException(folder + ": the store has format " + line.group(1)
                        + " and this climgraph reads format " + FORMAT + "; use a newer climgraph");
            }
        } catch (IOException e) {
            throw Disk.failure("read", folder, e);
        }
    }

    boolean exists() {
        return Files.exists(format());
    }

    private boolean isVacant() throws IOException {
        if (!Files.isDirectory(folder)) {
            return !Files.exists(folder);
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.allMatch(child -> child.endsWith(".DS_Store")
                    || child.endsWith("lost+found")
                    || (child.endsWith("run") && holdsOnlyLocks(child)));
        }
    }

    /** Another process may have begun to make the store a moment ago. */
    private static boolean holdsOnlyLocks(Path run) {
        String[] names = run.toFile().list();
        return names != null && Stream.of(names).allMatch(name -> name.startsWith(CREATION_LOCK));
    }
}
