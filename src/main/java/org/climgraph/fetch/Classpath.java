package org.climgraph.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The program's own resource files, in its jar or in a folder of classes. A name is relative to the owner's package. */
public final class Classpath {
    private Classpath() {}

    /** With Unix line ends, since versions are hashes of such texts and must not depend on the checkout. */
    public static String text(Class<?> owner, String name) {
        try {
            return IOUtils.toString(url(owner, name), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of each file below a folder, whose name ends in {@code /}, by its path from there. */
    public static SortedMap<String, String> texts(Class<?> owner, String folder) {
        SortedMap<String, String> texts = new TreeMap<>();
        try {
            files(url(owner, folder)).forEach(path -> texts.put(path, text(owner, folder + path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    private static List<String> files(URL folder) throws IOException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            String prefix = jar.getEntryName();
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix) && !name.endsWith("/"))
                    .map(name -> name.substring(prefix.length()))
                    .toList();
        }
        Path root = Path.of(URI.create(folder.toString()));
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }

    private static URL url(Class<?> owner, String name) {
        return requireNonNull(owner.getResource(name), name);
    }
}
