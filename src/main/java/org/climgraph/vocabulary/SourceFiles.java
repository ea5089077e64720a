package org.climgraph.vocabulary;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BOMInputStream;
import org.climgraph.model.InputException;

/** Opens upstream files as they come: plain, gzipped, zipped or in folders. */
final class SourceFiles {
    /** What an importer does with one file. */
    interface Reading {
        void read(String name, BufferedReader text) throws IOException;
    }

    private SourceFiles() {}

    /** Reads in order of path, whatever the order given. */
    static void read(List<Path> paths, Reading reading) {
        for (Path path : paths.stream().sorted().toList()) {
            try {
                read(path, reading);
            } catch (NoSuchFileException e) {
                throw new InputException(path + ": no such file", e);
            } catch (IOException e) {
                throw new InputException(path + ": cannot be read: " + e.getMessage(), e);
            }
        }
    }

    /** Passes on each line that is not blank or a comment, and adds the file and line to a complaint about it. */
    static void lines(String name, BufferedReader text, Consumer<String> consumer) throws IOException {
        int number = 1;
        for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
            try {
                if (!line.isBlank() && !line.startsWith("#")) {
                    consumer.accept(line);
                }
            } catch (IllegalArgumentException e) {
                throw new InputException(name + ", line " + number + ": " + e.getMessage(), e);
            }
        }
    }

    private static void read(Path path, Reading reading) throws IOException {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            try (Stream<Path> children = Files.list(path)) {
                read(children.toList(), reading);
            }
        } else if (name.endsWith(".zip")) {
            try (ZipFile zip = new ZipFile(path.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    read(name + "/" + entry.getName(), zip.getInputStream(entry), reading);
                }
            }
        } else {
            try (InputStream in = Files.newInputStream(path)) {
                read(name, name.endsWith(".gz") ? new GZIPInputStream(in) : in, reading);
            }
        }
    }

    private static void read(String name, InputStream in, Reading reading) throws IOException {
        InputStream plain = BOMInputStream.builder().setInputStream(in).get();
        try (BufferedReader text = new BufferedReader(new InputStreamReader(plain, StandardCharsets.UTF_8))) {
            reading.read(name, text);
        }
    }
}
