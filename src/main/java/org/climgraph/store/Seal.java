package org.climgraph.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The names, sizes and times of the database's files after its last complete write. TDB2 has no checksums and can
 * answer wrongly from damaged files, so files that differ from the seal are not trusted.
 */
record Seal(Path file) {
    /** The folder of the sealed database, if its files are as they were. */
    Optional<Path> intact() throws IOException {
        String sealed = Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
        Optional<Path> folder = sealed.lines()
                .findFirst()
                .filter(name -> name.matches("Data-\\d{1,9}"))
                .map(file::resolveSibling)
                .filter(Files::isDirectory);
        return folder.isPresent() && listing(folder.get()).equals(sealed) ? folder : Optional.empty();
    }

    void set(Path folder) throws IOException {
        if (!intact().equals(Optional.of(folder))) {
            Disk.replace(file, listing(folder).getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    private static String listing(Path folder) throws IOException {
        StringBuilder listing = new StringBuilder().append(folder.getFileName()).append('\n');
        try (Stream<Path> files = Files.list(folder)) {
            for (Path part : files.sorted().toList()) {
                String name = part.getFileName().toString();
                if (name.matches(".*\\.(dat|idn|bpt|bdf|obj)")) {
                    long time = Files.getLastModifiedTime(part).toMillis();
                    listing.append(name + " " + Files.size(part) + " " + time + "\n");
                }
            }
        }
        return listing.toString();
    }
}
