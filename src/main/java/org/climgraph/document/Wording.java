package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** The lists of stock phrases in {@code wording.txt}. */
final class Wording {
    private static final String LISTS = load();

    private Wording() {}

    /** Matches any phrase of a list, whatever its case. */
    static Pattern anyOf(String list) {
        return anyOf("", list, "");
    }

    /** Matches any phrase of a list between two regular expressions. */
    static Pattern anyOf(String before, String list, String after) {
        String phrases = LISTS.lines()
                .dropWhile(line -> !line.equals("[" + list + "]"))
                .skip(1)
                .takeWhile(line -> !line.isBlank())
                .collect(joining("|", "(?iu:", ")"));
        return Pattern.compile(before + phrases + after);
    }

    private static String load() {
        try (InputStream in = requireNonNull(Wording.class.getResourceAsStream("wording.txt"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
