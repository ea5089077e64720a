package org.climgraph.vocabulary;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** This package's resource files, in the jar or in a folder of classes. */
public final class Bundled {
    private Bundled() {}

    static byte[] gunzipped(String path) {
        try (InputStream in = new GZIPInputStream(url(path).openStream(), 1 << 16)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines that are not comments. */
    public static List<String> lines(String path) {
        return text(path).lines().filter(line -> !line.startsWith("#")).toList();
    }

    static Set<String> words(String path) {
        return Set.of(String.join(" ", lines(path)).split(" ", -1));
    }

    private static String text(String path) {
        try (InputStream in = url(path).openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of each .tsv file in a folder, by file name. */
    static SortedMap<String, String> tables(String folder) {
        SortedMap<String, String> tables = new TreeMap<>();
        try {
            for (String name : list(url(folder))) {
                if (name.endsWith(".tsv")) {
                    tables.put(name, text(folder + name));
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list " + folder, e);
        }
        return tables;
    }

    private static List<String> list(URL folder) throws IOException, URISyntaxException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            String prefix = jar.getEntryName();
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .map(name -> name.substring(prefix.length()))
                    .toList();
        }
        try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static URL url(String path) {
        return Objects.requireNonNull(Bundled.class.getResource(path), path);
    }
}
