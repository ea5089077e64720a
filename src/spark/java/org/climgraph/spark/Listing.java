package org.climgraph.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.ReadFile;

/** The files at some paths of any file system that Hadoop knows, chosen as a build chooses them. */
final class Listing {
    private final Configuration hadoop;
    private final List<File> files = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    /** A file to read on an executor. */
    record File(URI address, String location, long size) implements Serializable {
        Stream<ReadFile> read(Configuration hadoop) {
            Path path = new Path(address);
            return ReadFile.read(location, size, () -> system(path, hadoop).open(path));
        }
    }

    /** Stays out of the {@code skipped} folders, such as a store inside a folder of papers. */
    Listing(List<Path> paths, List<Path> skipped, Configuration hadoop) throws IOException {
        this.hadoop = hadoop;
        for (Path folder : skipped) {
            seen.add(location(system(folder, hadoop).makeQualified(folder)));
        }
        for (Path path : paths) {
            try {
                visit(system(path, hadoop).getFileStatus(path));
            } catch (IOException e) {
                fail(path, e);
            }
        }
        if (files.isEmpty()) {
            throw new InputException(failures.isEmpty() ? paths.get(0) + ": no files to read here" : failures.get(0));
        }
    }

    /** Hadoop's checksums for local files would leave hidden files behind, and fail on a colon in a name. */
    static FileSystem system(Path path, Configuration hadoop) throws IOException {
        FileSystem system = path.getFileSystem(hadoop);
        return system instanceof LocalFileSystem local ? local.getRawFileSystem() : system;
    }

    List<File> files() {
        return files;
    }

    /** One line for each path that could not be listed. */
    List<String> failures() {
        return failures;
    }

    private void visit(FileStatus status) {
        Path path = status.getPath();
        try {
            String location = location(path);
            if (!seen.add(location)) {
                return;
            }
            if (!status.isDirectory()) {
                files.add(new File(path.toUri(), location, status.getLen()));
                return;
            }
            Stream.of(system(path, hadoop).listStatus(path))
                    .filter(child -> !ReadFile.isPassedOver(child.getPath().getName(), child.isDirectory()))
                    .sorted()
                    .forEach(this::visit);
        } catch (IOException e) {
            fail(path, e);
        }
    }

    private static String location(Path path) throws IOException {
        return ReadFile.location(path.toUri());
    }

    private void fail(Path path, IOException fault) {
        String cause = fault instanceof FileNotFoundException ? "no such file or folder" : Faults.describe(fault);
        failures.add(Faults.oneLine(path + ": " + cause));
    }
}
