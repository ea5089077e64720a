package org.climgraph.vocabulary;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;

/** Ordinary English words and very common personal names, which on their own are no sign of an entity. */
final class CommonWords {
    private static final int LONGEST_ABBREVIATION = 3;

    private static final int LONGEST_ACRONYM = 5;
    private static final int LONGEST_EVERYDAY_PHRASE = 3;
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final Set<String> words = new HashSet<>();

    private CommonWords() {
        new String(Bundled.gunzipped("common-words.txt.gz"), StandardCharsets.UTF_8)
                .lines()
                .forEach(words::add);
        words.addAll(Bundled.lines("field-words.txt"));
    }

    static CommonWords shared() {
        return Shared.WORDS;
    }

    boolean contains(String word) {
        return words.contains(Ids.key(word));
    }

    /** Whether the name is a common word, or so short that it abbreviates many things. */
    boolean mistakable(String name) {
        return Ids.key(name).length() <= LONGEST_ABBREVIATION || contains(name);
    }

    /** Whether the name is a common word, or each of its words a common or a short one. */
    boolean isEveryday(String name) {
        return contains(name)
                || WORD_BREAK
                        .splitAsStream(name)
                        .allMatch(word -> mistakable(word) || contains(Strings.CI.removeEnd(word, "s")));
    }

    /** Whether an imported name is a short code or a few everyday words, which papers use for other things too. */
    boolean needsContext(String name) {
        String key = Ids.key(name);
        if (key.codePoints().anyMatch(Character::isIdeographic)) {
            return key.length() < LONGEST_ABBREVIATION;
        }
        boolean digits = key.chars().anyMatch(Character::isDigit);
        long words = WORD_BREAK
                .splitAsStream(name)
                .filter(word -> word.length() > LONGEST_ABBREVIATION)
                .count();
        return key.length() <= (digits ? LONGEST_ACRONYM - 1 : LONGEST_ACRONYM)
                || contains(key)
                || (words <= LONGEST_EVERYDAY_PHRASE && isEveryday(name) && !(digits && words == 0));
    }

    /** Those of the texts that are not blank, as imported names. */
    List<Name> names(List<String> texts) {
        return texts.stream()
                .map(text -> StringUtils.normalizeSpace(Normalizer.normalize(text, Normalizer.Form.NFC)))
                .filter(text -> !text.isEmpty())
                .distinct()
                .map(text -> new Name(text, "", needsContext(text)))
                .toList();
    }

    private static final class Shared {
        static final CommonWords WORDS = new CommonWords();
    }
}
