package org.climgraph.store;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.dboe.sys.SystemIndex;

/** The bytes that a store's two parts take on disk. */
public record Sizes(long ledger, long database) {
    static Sizes of(Layout layout) {
        return new Sizes(used(layout.ledger().toFile()), used(layout.database().toFile()));
    }

    /** The part of a database that its indexes take. */
    static long indexes(Path database) {
        File[] states = database.toFile().listFiles((folder, name) -> name.matches("([GSPO]{4}|nodes)\\.bpt"));
        return states == null ? 0 : Arrays.stream(states).mapToLong(Sizes::used).sum();
    }

    /** Files may come and go meanwhile, and {@link File} counts those as empty. */
    private static long used(File file) {
        File[] children = file.listFiles();
        if (children != null) {
            return Arrays.stream(children).mapToLong(Sizes::used).sum();
        }
        // An index's two files are sparse, so their lengths say little; its state file counts their blocks.
        return switch (FilenameUtils.getExtension(file.getName())) {
            case "dat", "idn" -> 0;
            case "bpt" -> blocks(file.toPath()) * SystemIndex.BlockSize;
            default -> file.length();
        };
    }

    private static long blocks(Path state) {
        try {
            ByteBuffer rootAndCounts = ByteBuffer.wrap(Files.readAllBytes(state));
            return rootAndCounts.limit() < 3 * Long.BYTES
                    ? 0
                    : rootAndCounts.getLong(Long.BYTES) + rootAndCounts.getLong(2 * Long.BYTES);
        } catch (NoSuchFileException e) {
            return 0;
        } catch (IOException e) {
            throw Disk.failure("read", state, e);
        }
    }
}
