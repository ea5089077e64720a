package org.climgraph.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What a server tells other processes. Whoever takes the database withdraws it, so it holds while the database is taken.
 *
 * @param endpoint where it answers, or empty while it starts
 * @param tried the last commit that it has tried to apply
 * @param fault why that failed, or empty
 */
record Notice(String endpoint, long tried, String fault) {
    private static final int FIELDS = 4;

    static Optional<Notice> read(Layout layout) {
        try {
            String[] fields = Files.readString(file(layout)).split("\n", FIELDS);
            return fields.length == FIELDS
                            && ProcessHandle.of(NumberUtils.toLong(fields[0], -1))
                                    .isPresent()
                    ? Optional.of(new Notice(fields[1], NumberUtils.toLong(fields[2]), fields[3]))
                    : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw Disk.failure("read", file(layout), e);
        }
    }

    static void withdraw(Layout layout) {
        try {
            Files.deleteIfExists(file(layout));
        } catch (IOException e) {
            throw Disk.failure("delete", file(layout), e);
        }
    }

    void post(Layout layout) {
        String text = ProcessHandle.current().pid() + "\n" + endpoint + "\n" + tried + "\n" + fault;
        try {
            Disk.replace(file(layout), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            // With no notice, others read the ledger instead of waiting for one that never changes.
            withdraw(layout);
        }
    }

    private static Path file(Layout layout) {
        return layout.running("server");
    }
}
