package org.climgraph.vocabulary;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import org.climgraph.model.Ids;

/** Ordinary English words and very common personal names, which on their own are no sign of an entity. */
final class CommonWords {
    private static final int LONGEST_ABBREVIATION = 3;

    private final Set<String> words = new HashSet<>();

    CommonWords() {
        new String(Bundled.gunzipped("common-words.txt.gz"), StandardCharsets.UTF_8)
                .lines()
                .forEach(words::add);
        words.addAll(Bundled.lines("field-words.txt"));
    }

    boolean contains(String word) {
        return words.contains(Ids.key(word));
    }

    /** Whether the name is a common word, or so short that it abbreviates many things. */
    boolean mistakable(String name) {
        return Ids.key(name).length() <= LONGEST_ABBREVIATION || contains(name);
    }
}
