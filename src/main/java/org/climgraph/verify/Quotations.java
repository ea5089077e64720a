package org.climgraph.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;

/** Finds a quotation in a paper's content, whatever its case, spacing and punctuation, and in spite of some edits. */
final class Quotations {
    /** Characters in the pieces by which a quotation votes for its place. */
    private static final int PIECE = 8;

    private static final int PLACES_TRIED = 3;

    private final String letters;
    private final List<Token> tokens = new ArrayList<>();
    /** For the offset in {@code letters} at which each word starts, its index in {@code tokens}. */
    private final TreeMap<Integer, Integer> starts = new TreeMap<>();

    /** Where the paper has the words, and what share of their characters agree. */
    record Found(Span span, double similarity) {}

    Quotations(List<Sentence> sentences) {
        StringBuilder all = new StringBuilder();
        sentences.stream()
                .flatMap(sentence -> sentence.tokens().stream())
                .filter(Token::isWord)
                .forEach(token -> {
                    starts.put(all.length(), tokens.size());
                    tokens.add(token);
                    all.append(token.key());
                });
        letters = all.toString();
    }

    Optional<Found> locate(String quotation, double minimumSimilarity) {
        String wanted = Ids.key(quotation);
        int exact = wanted.isEmpty() ? -1 : letters.indexOf(wanted);
        if (exact >= 0) {
            return Optional.of(new Found(span(exact, exact + wanted.length()), 1));
        }
        int slack = (int) (wanted.length() * (1 - minimumSimilarity)) + PIECE;
        return likelyStarts(wanted, slack).stream()
                .map(start -> align(
                        wanted,
                        Math.max(0, start - 2 * slack),
                        Math.min(letters.length(), start + wanted.length() + 2 * slack)))
                .filter(found -> found.similarity() >= minimumSimilarity)
                .max(Comparator.comparingDouble(Found::similarity));
    }

    /** Each piece of the quotation votes for where the quotation would start if the piece were unchanged. */
    private List<Integer> likelyStarts(String wanted, int slack) {
        Map<Integer, Integer> votes = new HashMap<>();
        for (int offset = 0; offset + PIECE <= wanted.length(); offset += PIECE / 2) {
            String piece = wanted.substring(offset, offset + PIECE);
            for (int at = letters.indexOf(piece); at >= 0; at = letters.indexOf(piece, at + 1)) {
                votes.merge(Math.max(0, at - offset) / slack, 1, Integer::sum);
            }
        }
        return votes.keySet().stream()
                .sorted(Comparator.<Integer, Integer>comparing(votes::get)
                        .reversed()
                        .thenComparing(bucket -> bucket))
                .limit(PLACES_TRIED)
                .map(bucket -> bucket * slack)
                .toList();
    }

    /** The stretch of a window at the least edit distance from the quotation (Sellers, 1980). */
    private Found align(String wanted, int from, int to) {
        int length = wanted.length();
        int[] cost = new int[length + 1];
        int[] origin = new int[length + 1];
        for (int i = 0; i <= length; i++) {
            cost[i] = i;
            origin[i] = from;
        }
        int best = length;
        int bestFrom = from;
        int bestTo = from + 1;
        for (int at = from; at < to; at++) {
            int diagonalCost = 0;
            int diagonalOrigin = at;
            origin[0] = at + 1;
            for (int i = 1; i <= length; i++) {
                int least = diagonalCost + (wanted.charAt(i - 1) == letters.charAt(at) ? 0 : 1);
                int leastOrigin = diagonalOrigin;
                diagonalCost = cost[i];
                diagonalOrigin = origin[i];
                int gap = cost[i - 1] < cost[i] ? i - 1 : i;
                if (cost[gap] + 1 < least) {
                    least = cost[gap] + 1;
                    leastOrigin = origin[gap];
                }
                cost[i] = least;
                origin[i] = leastOrigin;
            }
            if (cost[length] < best) {
                best = cost[length];
                bestFrom = origin[length];
                bestTo = at + 1;
            }
        }
        return new Found(span(bestFrom, bestTo), 1 - best / (double) length);
    }

    private Span span(int from, int to) {
        return tokenAt(from).span().union(tokenAt(to - 1).span());
    }

    private Token tokenAt(int offset) {
        return tokens.get(starts.floorEntry(offset).getValue());
    }
}
