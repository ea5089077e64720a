package org.climgraph.link;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.vocabulary.Vocabulary;

/**
 * Finds the listed name that some words are another spelling or order of. Similarity alone would join minimum and
 * maximum temperature, so it is asked only about names whose words pair off, and never across a number or direction.
 */
final class SimilarNames {
    private static final double ACCEPT = 0.80;
    private static final double LEVENSHTEIN_WEIGHT = 0.4;
    private static final double SAME_WORD = 0.8;
    private static final int SAME_START = 3;

    private final Vocabulary vocabulary;
    private final Embeddings embeddings;
    /** For each class, its names by the start of each of their words, which two words that pair off have in common. */
    private final Map<String, ListMultimap<String, Listed>> byType = new ConcurrentHashMap<>();

    private record Listed(Entity entity, String name, List<String> words, Set<String> marks) {}

    /** The one listed thing that the words are, or else those that they resemble. */
    record Likeness(List<Entity> same, List<Entity> near) {
        Link orElse(Entity minted) {
            if (same.size() == 1) {
                return Link.to(same.get(0));
            }
            return near.isEmpty()
                    ? Link.to(minted)
                    : new Link(minted, "it is not listed, and resembles a listed name", near);
        }
    }

    SimilarNames(Vocabulary vocabulary, Embeddings embeddings) {
        this.vocabulary = vocabulary;
        this.embeddings = embeddings;
    }

    Likeness link(String name, String type) {
        List<String> words = words(name);
        Set<String> marks = marks(words);
        ListMultimap<String, Listed> byStart = byType.computeIfAbsent(type, this::listed);
        List<Listed> near = words.stream()
                .flatMap(word -> byStart.get(start(word)).stream())
                .filter(listed -> Math.abs(listed.words().size() - words.size()) <= 1 && marks.equals(listed.marks()))
                .filter(listed -> unpaired(words, listed.words())
                        <= (Math.min(words.size(), listed.words().size()) > 2 ? 1 : 0))
                .sorted(Comparator.comparing(listed -> listed.entity().id()))
                .toList();
        List<Entity> same = near.stream()
                .filter(listed -> unpaired(words, listed.words()) == 0 && similarity(name, words, listed) >= ACCEPT)
                .map(Listed::entity)
                .distinct()
                .toList();
        return new Likeness(
                same, near.stream().map(Listed::entity).distinct().limit(10).toList());
    }

    private ListMultimap<String, Listed> listed(String type) {
        ImmutableListMultimap.Builder<String, Listed> byStart = ImmutableListMultimap.builder();
        for (Entity entity : vocabulary.wellKnown(type)) {
            entity.names().stream().filter(name -> !name.ambiguous()).forEach(name -> {
                List<String> words = words(name.text());
                Listed listed = new Listed(entity, name.text(), words, marks(words));
                words.forEach(word -> byStart.put(start(word), listed));
            });
        }
        return byStart.build();
    }

    private static String start(String word) {
        return StringUtils.left(word, SAME_START);
    }

    private double similarity(String name, List<String> words, Listed listed) {
        double spelling = levenshtein(String.join(" ", words), String.join(" ", listed.words()));
        // The same words in another order are not worth loading the embedding model for.
        if (words.equals(listed.words())) {
            return 1;
        }
        return LEVENSHTEIN_WEIGHT * spelling
                + (1 - LEVENSHTEIN_WEIGHT)
                        * embeddings.cosine(name, listed.name()).orElse(0);
    }

    private static List<String> words(String name) {
        return Token.of(name).stream()
                .filter(t -> t.isWord() && !Words.isFunctionWord(t.lower()))
                .map(t -> Words.singular(t.key()))
                .sorted()
                .toList();
    }

    private static Set<String> marks(List<String> words) {
        return words.stream()
                .filter(word -> Words.DIRECTION.has(word)
                        || Words.CONTRAST.has(word)
                        || word.chars().anyMatch(Character::isDigit))
                .collect(Collectors.toSet());
    }

    /** How many words of the two names have no counterpart in the other. */
    private static int unpaired(List<String> one, List<String> other) {
        List<String> left = new ArrayList<>(other);
        int alone = 0;
        for (String word : one) {
            if (!left.remove(
                    left.stream().filter(w -> isSameWord(word, w)).findFirst().orElse(""))) {
                alone++;
            }
        }
        return alone + left.size();
    }

    /** Chemistry turns on single letters (nitrate, nitrite), so a short word may only gain or lose one. */
    private static boolean isSameWord(String one, String other) {
        return one.equals(other)
                || (one.length() > 4
                        && one.regionMatches(0, other, 0, SAME_START)
                        && one.regionMatches(one.length() - 1, other, other.length() - 1, 1)
                        && (one.length() != other.length() || one.length() > 9)
                        && levenshtein(one, other) >= SAME_WORD);
    }

    private static double levenshtein(String one, String other) {
        return 1
                - LevenshteinDistance.getDefaultInstance().apply(one, other)
                        / (double) Math.max(one.length(), other.length());
    }
}
