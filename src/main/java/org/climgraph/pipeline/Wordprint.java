package org.climgraph.pipeline;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.codec.digest.MurmurHash3;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;

/**
 * A short sample of a paper's wording, by which two files show that they hold one text without being loaded. It is the
 * smallest hashes of the runs of letters in the paragraphs, so layout, numbers and citation marks do not change it.
 */
final class Wordprint {
    private static final int SIZE = 48;
    /** Each letter is shifted out of a run's hash after 64 / 2 = 32 more. */
    private static final int SHIFT = 2;
    /** Renditions of one paper share most of their wording, and two papers on one subject next to none. */
    private static final double SHARED = 0.4;

    private Wordprint() {}

    static String of(Document document) {
        TreeSet<Integer> smallest = new TreeSet<>();
        int bound = Integer.MAX_VALUE;
        for (Passage passage : document.passages()) {
            long run = 0;
            for (int i = passage.span().start();
                    passage.kind() == Passage.Kind.PARAGRAPH
                            && i < passage.span().end();
                    i++) {
                char c = document.text().charAt(i);
                if (Character.isLetter(c)) {
                    run = (run << SHIFT) + Character.toLowerCase(c) * 0x9e3779b97f4a7c15L;
                    int hash = MurmurHash3.hash32(run) >>> 1;
                    if (hash < bound && smallest.add(hash) && smallest.size() > SIZE) {
                        bound = smallest.last();
                        smallest.remove(bound);
                    }
                }
            }
        }
        return smallest.stream()
                .map(hash -> Integer.toString(hash, Character.MAX_RADIX))
                .collect(joining(" "));
    }

    static boolean agree(String first, String second) {
        Set<String> shared = new HashSet<>(Arrays.asList(first.split(" ", -1)));
        shared.retainAll(Arrays.asList(second.split(" ", -1)));
        return shared.size() >= SHARED * SIZE;
    }
}
