package org.climgraph.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Vocabulary;

/** The words of generated papers, drawn by Zipf's law: the second of a kind comes half as often as the first. */
final class Names {
    private static final List<String> SYLLABLES =
            List.of("ka ro mi ve tu sa lo ne di gar bel tor win hal zu pe os ul fen cra".split(" ", -1));

    private final Map<String, List<String>> ranked = new HashMap<>();

    /** A kind that is a class goes on, after the names in the file, with the starter vocabulary's in a fixed shuffle. */
    Names() throws IOException {
        Vocabulary vocabulary = Vocabulary.starter();
        sections("names.txt").forEach((kind, lines) -> {
            Set<String> names = new LinkedHashSet<>();
            lines.forEach(line -> names.addAll(List.of(line.split("\\|", -1))));
            List<String> rest = new ArrayList<>(vocabulary.ofType(Terms.cg(kind)).stream()
                    .map(Entity::label)
                    .toList());
            Collections.shuffle(rest, new Random(1));
            names.addAll(rest);
            ranked.put(kind, List.copyOf(names));
        });
    }

    /** The lines of a resource by the {@code [heading]} that they stand under. */
    static Map<String, List<String>> sections(String resource) throws IOException {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        for (String line : IOUtils.resourceToString("/org/climgraph/bench/" + resource, UTF_8)
                .lines()
                .toList()) {
            if (line.startsWith("[")) {
                lines = new ArrayList<>();
                sections.put(line.substring(1, line.length() - 1), lines);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                lines.add(line);
            }
        }
        return sections;
    }

    List<String> all(String kind) {
        return Objects.requireNonNull(ranked.get(kind), kind);
    }

    String draw(String kind, Random random) {
        return all(kind).get(rank(all(kind).size(), random));
    }

    /** A number below the limit, by Zipf's law. */
    static int rank(int limit, Random random) {
        return (int) Math.pow(limit + 1, random.nextDouble()) - 1;
    }

    /** A word that no vocabulary lists. There is no end of them, so a corpus keeps gaining new ones as it grows. */
    static String unlisted(Random random) {
        return word(rank(1_000_000, random));
    }

    /** A different word for each number. */
    static String word(int number) {
        StringBuilder word = new StringBuilder();
        for (int left = number + SYLLABLES.size() * SYLLABLES.size(); left > 0; left /= SYLLABLES.size()) {
            word.append(SYLLABLES.get(left % SYLLABLES.size()));
        }
        return StringUtils.capitalize(word.toString());
    }

    static String acronym(Random random) {
        return unlisted(random).toUpperCase(Locale.ROOT);
    }

    /** Neighbouring seeds start {@link Random} on nearly the same numbers, so they are spread first. */
    static Random random(int paper, int purpose) {
        return new Random(new SplittableRandom(paper * 1_000L + purpose).nextLong());
    }
}
