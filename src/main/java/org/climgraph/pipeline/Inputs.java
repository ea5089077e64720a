package org.climgraph.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/** The files at some paths: folders are walked and zips listed, in the order of their names, each file once. */
final class Inputs implements AutoCloseable {
    private static final int MAX_ZIP_EXPANSION = 100;
    /** Below this size any expansion is harmless. */
    private static final long SMALL_ZIP_CONTENT = 16L << 20;

    private static final int NAMES_SHOWN = 3;

    private final List<Input> files = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final List<ZipFile> zips = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    private final List<String> companions = new ArrayList<>();
    private final Set<Path> named;

    private Inputs(List<Path> named) {
        this.named = Set.copyOf(named);
    }

    /**
     * Lists the files.
     *
     * @param skipped folders to stay out of, such as a store inside a folder of papers
     * @throws InputException if the paths lead to no file at all
     */
    static Inputs find(List<Path> paths, List<Path> skipped) {
        Inputs inputs = new Inputs(paths);
        try {
            for (Path folder : skipped) {
                inputs.seen.add(Locations.of(folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        paths.forEach(inputs::visit);
        if (!paths.isEmpty() && paths.stream().allMatch(Files::notExists)) {
            throw new InputException(String.join("; ", inputs.failures));
        }
        if (!paths.isEmpty() && inputs.files.isEmpty() && inputs.failures.isEmpty()) {
            throw new InputException(paths.get(0) + ": no files to read here");
        }
        return inputs;
    }

    List<Input> files() {
        return files;
    }

    /** One line for each path that could not be listed. */
    List<String> failures() {
        return failures;
    }

    /** One line on the files in folders and zips that are plainly not papers, if there are any. */
    Optional<String> passedOver() {
        String more = companions.size() > NAMES_SHOWN ? " and " + (companions.size() - NAMES_SHOWN) + " more" : "";
        return companions.isEmpty()
                ? Optional.empty()
                : Optional.of(Faults.oneLine("Not papers, and passed over: "
                        + String.join(", ", companions.subList(0, Math.min(NAMES_SHOWN, companions.size()))) + more));
    }

    private void visit(Path path) {
        Attempt.of(path.toString(), () -> add(path)).handle(added -> {}, failures::add);
    }

    private boolean add(Path path) throws IOException {
        String location = Locations.of(path);
        if (!seen.add(location)) {
            return false;
        }
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            for (Path child : InputFiles.children(path)) {
                if (Companions.include(child.toString()) && Files.isRegularFile(child) && !named.contains(child)) {
                    companions.add(child.toString());
                } else {
                    visit(child);
                }
            }
        } else if (!attributes.isRegularFile()) {
            throw new InputException("not a regular file");
        } else if (isZip(location)) {
            addZip(path, location, attributes.size());
        } else {
            files.add(new Input(path.toString(), location, attributes.size(), () -> Files.newInputStream(path)));
        }
        return true;
    }

    private void addZip(Path path, String location, long size) throws IOException {
        ZipFile zip = open(path);
        List<? extends ZipEntry> entries = InputFiles.entries(zip);
        // Input.read holds each entry to the size that it states, so this sum bounds the real expansion.
        if (entries.stream().mapToDouble(ZipEntry::getSize).sum()
                > Math.max(SMALL_ZIP_CONTENT, size * MAX_ZIP_EXPANSION)) {
            throw new InputException("the zip expands to more than " + MAX_ZIP_EXPANSION + " times its size");
        }
        for (ZipEntry entry : entries) {
            String shown = path + "/" + InputFiles.name(entry);
            String entryLocation = location + "/" + InputFiles.name(entry);
            if (Companions.include(shown)) {
                companions.add(shown);
            } else if (isZip(shown)) {
                failures.add(Faults.oneLine(shown + ": a zip inside a zip is not read; unpack the outer one"));
            } else if (!seen.add(entryLocation)) {
                failures.add(Faults.oneLine(shown + ": the zip has two files of this name, and only one is read"));
            } else {
                files.add(new Input(shown, entryLocation, entry.getSize(), () -> checked(zip, entry)));
            }
        }
    }

    private ZipFile open(Path path) throws IOException {
        try {
            ZipFile zip = InputFiles.openZip(path);
            zips.add(zip);
            return zip;
        } catch (ZipException e) {
            throw new InputException("not a readable zip (" + e.getMessage() + ")", e);
        }
    }

    /** ZipFile does not check what it reads, and a damaged text would pass for the paper's own words. */
    private static InputStream checked(ZipFile zip, ZipEntry entry) throws IOException {
        return ChecksumInputStream.builder()
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setInputStream(zip.getInputStream(entry))
                .get();
    }

    static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    @Override
    public void close() {
        try {
            for (ZipFile zip : zips) {
                zip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
