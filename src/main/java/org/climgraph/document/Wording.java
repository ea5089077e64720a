package org.climgraph.document;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.climgraph.fetch.Classpath;

/** The lists of stock phrases in {@code wording.txt}, and of elements in {@code elements.txt}. */
final class Wording {
    private static final String LISTS =
            Classpath.text(Wording.class, "wording.txt") + "\n" + Classpath.text(Wording.class, "elements.txt");

    private Wording() {}

    /** Matches any phrase of a list, whatever its case. */
    static Pattern anyOf(String list) {
        return anyOf("", list, "");
    }

    /** Matches any phrase of a list between two regular expressions. */
    static Pattern anyOf(String before, String list, String after) {
        return Pattern.compile(before + lines(list).collect(joining("|", "(?iu:", ")")) + after);
    }

    /** The names in a list of elements, which spaces divide. */
    static Set<String> names(String list) {
        return lines(list).flatMap(line -> Stream.of(line.split(" ", -1))).collect(toUnmodifiableSet());
    }

    private static Stream<String> lines(String list) {
        return LISTS.lines()
                .dropWhile(line -> !line.equals("[" + list + "]"))
                .skip(1)
                .takeWhile(line -> !line.isBlank());
    }
}
