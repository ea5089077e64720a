package org.climgraph.vocabulary;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.climgraph.fetch.Classpath;

/** This package's lists and tables. */
public final class Bundled {
    private Bundled() {}

    static byte[] gunzipped(String path) {
        try (InputStream in = new GZIPInputStream(Bundled.class.getResourceAsStream(path), 1 << 16)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines that are not comments. */
    static List<String> lines(String path) {
        return Classpath.text(Bundled.class, path)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    /** The cells of those lines, which tabs separate. */
    public static List<String[]> rows(String path) {
        return lines(path).stream().map(line -> line.split("\t", -1)).toList();
    }

    static Set<String> words(String path) {
        return Set.of(String.join(" ", lines(path)).split(" ", -1));
    }
}
