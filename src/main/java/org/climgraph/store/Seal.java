package org.climgraph.store;

import static org.apache.commons.lang3.StringUtils.substringBefore;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names, sizes and times of the database's files after its last complete write. TDB2 has no checksums and can
 * answer wrongly from damaged files, so files that differ from the seal are not trusted.
 */
record Seal(Path file) {
    private static final String INODE = " inode ";
    private static final String CHANGED = " changed ";

    /** The folder of the sealed database, if its files are as they were. */
    Optional<Path> intact() throws IOException {
        List<String> sealed = sealed();
        Optional<Path> folder = sealed.stream()
                .findFirst()
                .filter(name -> name.matches("Data-\\d{1,9}"))
                .map(file::resolveSibling)
                .filter(Files::isDirectory);
        if (folder.isEmpty()) {
            return folder;
        }
        List<String> found = listing(folder.get());
        boolean same = found.size() == sealed.size()
                && IntStream.range(0, found.size()).allMatch(i -> agree(sealed.get(i), found.get(i)));
        return same ? folder : Optional.empty();
    }

    void set(Path folder) throws IOException {
        List<String> listing = listing(folder);
        if (!listing.equals(sealed())) {
            Disk.replace(file, (String.join("\n", listing) + "\n").getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    private List<String> sealed() throws IOException {
        return Files.exists(file) ? Files.readAllLines(file, StandardCharsets.ISO_8859_1) : List.of();
    }

    /** The time of an inode's last change cannot be set back, but it says nothing about a copy of the file. */
    private static boolean agree(String sealed, String found) {
        return substringBefore(sealed, CHANGED).equals(substringBefore(found, CHANGED))
                ? sealed.equals(found)
                : substringBefore(sealed, INODE).equals(substringBefore(found, INODE));
    }

    private static List<String> listing(Path folder) throws IOException {
        List<String> listing = new ArrayList<>(List.of(folder.getFileName().toString()));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path part : files.sorted().toList()) {
                String name = part.getFileName().toString();
                if (name.matches(".*\\.(dat|idn|bpt|bdf|obj)")) {
                    long time = Files.getLastModifiedTime(part).toMillis();
                    listing.add(name + " " + Files.size(part) + " " + time + inode(part));
                }
            }
        }
        return listing;
    }

    private static String inode(Path part) throws IOException {
        if (!part.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return "";
        }
        Map<String, Object> status = Files.readAttributes(part, "unix:ino,ctime");
        return INODE + status.get("ino") + CHANGED + status.get("ctime");
    }
}
