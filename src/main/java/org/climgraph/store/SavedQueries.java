package org.climgraph.store;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The queries of {@code queries/}, which the build puts in the jar. */
public final class SavedQueries {
    private static final String FOLDER = "/org/climgraph/queries/";

    private SavedQueries() {}

    /** The query of this name, with or without {@code .rq}. */
    public static Optional<QueryText> named(String name) {
        String plain = name.replaceFirst("\\.rq$", "");
        URL url = plain.matches("[\\w-]+") ? SavedQueries.class.getResource(FOLDER + plain + ".rq") : null;
        try {
            return url == null
                    ? Optional.empty()
                    : Optional.of(new QueryText(plain, IOUtils.toString(url, StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new IllegalStateException("cannot read " + url, e);
        }
    }

    /** Every query, in the order of their names. */
    public static List<QueryText> all() {
        URL folder = Objects.requireNonNull(SavedQueries.class.getResource(FOLDER));
        try {
            if (folder.openConnection() instanceof JarURLConnection connection) {
                try (FileSystem jar = FileSystems.newFileSystem(
                        Path.of(connection.getJarFileURL().toURI()))) {
                    return in(jar.getPath(FOLDER));
                }
            }
            return in(Path.of(folder.toURI()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list " + folder, e);
        }
    }

    private static List<QueryText> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(
                            file -> FilenameUtils.getBaseName(file.getFileName().toString()))
                    .sorted()
                    .flatMap(name -> named(name).stream())
                    .toList();
        }
    }
}
