package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Allowance;
import org.jspecify.annotations.Nullable;

/** Names that one paper introduces, and that hold throughout it. The first meaning given to some words stays. */
final class Glossary {
    /** What some words mean in this paper; with no type, nothing that the ontology has a class for. */
    record Entry(List<String> words, String name, @Nullable String type) {}

    private final Map<String, List<Entry>> byFirstWord = new HashMap<>();

    /** The longest entry that begins at a token. */
    Optional<Entry> at(Sentence sentence, int from) {
        List<Entry> entries = byFirstWord.get(spelling(sentence.at(from)));
        return entries == null
                ? Optional.empty()
                : entries.stream()
                        .filter(entry -> isAt(entry, sentence, from))
                        .max(Comparator.comparingInt(entry -> entry.words().size()));
    }

    private static boolean isAt(Entry entry, Sentence sentence, int from) {
        Allowance.check();
        for (int i = 1; i < entry.words().size(); i++) {
            if (!entry.words().get(i).equals(spelling(sentence.at(from + i)))) {
                return false;
            }
        }
        return true;
    }

    private static String spelling(Token token) {
        return token.isHyphen() ? "-" : Words.singular(token.isCode() ? token.text() : token.lower());
    }

    void add(String words, String name, @Nullable String type) {
        Allowance.check();
        List<String> spelt = Token.of(words).stream().map(Glossary::spelling).toList();
        List<Entry> entries = byFirstWord.computeIfAbsent(spelt.get(0), first -> new ArrayList<>());
        if (entries.stream().noneMatch(entry -> entry.words().equals(spelt))) {
            entries.add(new Entry(spelt, name, type));
        }
    }
}
