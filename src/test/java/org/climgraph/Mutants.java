package org.climgraph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Sound inputs with a few pieces cut, repeated, swapped or replaced, which get much further into a parser than noise. */
public final class Mutants {
    private static final Pattern PIECE = Pattern.compile("(?s)[A-Za-z_]+|\\d+|.");
    private static final List<String> ODD = List.of(
            "",
            " ",
            "\n",
            "\t",
            "\0",
            "\u00a0",
            "\"",
            "\\",
            "<",
            ">",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "$",
            "%",
            "-",
            ".",
            ",",
            "/",
            "null",
            "0",
            "-1",
            "00",
            "91",
            "361",
            "2147483647",
            "99999999999999999999",
            "1e999",
            "٣",
            "３",
            "İ",
            "🌧",
            "°",
            "年");

    private Mutants() {}

    public static Arbitrary<String> of(String... samples) {
        return Arbitraries.randomValue(random -> mutant(samples[random.nextInt(samples.length)], random));
    }

    public static String mutant(String sample, Random random) {
        List<String> pieces = new ArrayList<>(
                PIECE.matcher(sample).results().map(MatchResult::group).toList());
        for (int edits = 1 + random.nextInt(4); edits > 0 && !pieces.isEmpty(); edits--) {
            int at = random.nextInt(pieces.size());
            List<String> run = pieces.subList(at, Math.min(pieces.size(), at + 1 + random.nextInt(8)));
            switch (random.nextInt(6)) {
                case 0 -> run.clear();
                case 1 -> pieces.addAll(random.nextInt(pieces.size()), List.copyOf(run));
                case 2 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
                case 3 -> pieces.add(at, ODD.get(random.nextInt(ODD.size())));
                default -> pieces.set(at, ODD.get(random.nextInt(ODD.size())));
            }
        }
        return String.join("", pieces);
    }
}
