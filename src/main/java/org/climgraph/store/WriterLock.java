package org.climgraph.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The lock of a store's one writer, who also clears away what a killed or failed writer put and never committed. */
final class WriterLock {
    private WriterLock() {}

    static Lock await(Layout layout, Ledger ledger) {
        Path mark = layout.running("writing");
        Lock lock = Lock.await(
                layout.running("writer"),
                () -> System.err.println("Waiting for another command to finish writing to " + layout.folder()));
        try {
            begin(mark, ledger);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
        return lock.endingWith(() -> end(mark, ledger));
    }

    private static void begin(Path mark, Ledger ledger) {
        try {
            if (!mark.toFile().createNewFile()) {
                ledger.collectGarbage();
            }
        } catch (IOException e) {
            throw Disk.failure("write", mark, e);
        }
    }

    private static void end(Path mark, Ledger ledger) {
        if (ledger.hasUncommitted()) {
            ledger.collectGarbage();
        }
        try {
            Files.deleteIfExists(mark);
        } catch (IOException e) {
            throw Disk.failure("delete", mark, e);
        }
    }
}
