package org.climgraph.extract.dataset;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.SmallFloat;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.extract.dataset.Signals.Signal;
import org.climgraph.model.Passage;

/** Scores a paper's fragments by how much they speak of data. There is no limit on how many are kept. */
final class Retrieval {
    private static final double BM25_WEIGHT = 0.6;
    private static final double PATTERN_WEIGHT = 0.2;
    private static final double SHARE_WEIGHT = 0.2;

    private static final BM25Similarity BM25 = new BM25Similarity(1.5f, 0.75f);
    private static final ImmutableSet<String> WHITELIST =
            ImmutableSet.copyOf(Wording.entry("terms").split("\\s+"));

    private static final Pattern YEAR_OR_DOI = Pattern.compile("(?:19|20)\\d\\d|10\\.\\d{4,9}");

    private final Map<Passage, Double> scores = new HashMap<>();
    private final Signals signals;

    private record Counts(Multiset<String> terms, int length, boolean patterned) {}

    Retrieval(List<Fragment> fragments, Signals signals) {
        this.signals = signals;
        List<Counts> counts = fragments.stream().map(Retrieval::count).toList();
        double[] relevance = scaled(bm25(counts));
        double[] all = new double[counts.size()];
        for (int i = 0; i < all.length; i++) {
            Counts own = counts.get(i);
            all[i] = weight(Signal.BM25, BM25_WEIGHT) * relevance[i]
                    + (own.patterned() ? weight(Signal.PATTERNS, PATTERN_WEIGHT) : 0)
                    + weight(Signal.TERM_SHARE, SHARE_WEIGHT) * own.terms().size() / own.length();
        }
        double[] scaled = scaled(all);
        for (int i = 0; i < scaled.length; i++) {
            scores.put(fragments.get(i).passage(), scaled[i]);
        }
    }

    /** From 0 to 1 within the paper; data sections and availability statements come before all else. */
    double score(Fragment fragment) {

        return scores.getOrDefault(fragment.passage(), 0.0)
                + (fragment.zone().isAlwaysRead() ? weight(Signal.SECTIONS, 1) : 0);
    }

    boolean keeps(Fragment fragment) {
        return score(fragment) >= signals.threshold();
    }

    private double weight(Signal signal, double usual) {
        return signals.uses(signal) ? usual : 0;
    }

    private static Counts count(Fragment fragment) {
        Multiset<String> terms = TreeMultiset.create();
        int length = 1;
        boolean patterned = false;
        for (Sentence sentence : fragment.sentences()) {
            for (int i = 0; i < sentence.tokens().size(); i++) {
                Token token = sentence.at(i);
                if (token.isWord()) {
                    String term = token.isIdeograph()
                            ? token.text() + sentence.at(i + 1).text()
                            : Words.singular(token.lower());
                    if (WHITELIST.contains(term)) {
                        terms.add(term);
                    }
                    patterned = patterned
                            || token.is("resolution")
                            || token.is("辨")
                            || (token.text().charAt(0) <= '2'
                                    && YEAR_OR_DOI.matcher(token.text()).matches());
                    length++;
                }
            }
        }
        return new Counts(terms, length, patterned);
    }

    /** Lucene's scorer on the paper's own statistics: an index for a single query would cost more than the reading. */
    private static double[] bm25(List<Counts> fragments) {
        Multiset<String> holders = HashMultiset.create();
        fragments.forEach(fragment -> holders.addAll(fragment.terms().elementSet()));
        long words = fragments.stream().mapToLong(Counts::length).sum();
        return fragments.stream()
                .mapToDouble(fragment -> fragment.terms().entrySet().stream()
                        .mapToDouble(term -> {
                            int held = holders.count(term.getElement());
                            return BM25.scorer(
                                            1,
                                            new CollectionStatistics(
                                                    "text", fragments.size(), fragments.size(), words, words),
                                            new TermStatistics(new BytesRef(term.getElement()), held, held))
                                    .score(term.getCount(), SmallFloat.intToByte4(fragment.length()));
                        })
                        .sum())
                .toArray();
    }

    private static double[] scaled(double[] values) {
        double least = Arrays.stream(values).min().orElse(0);
        double range = Arrays.stream(values).max().orElse(0) - least;
        return Arrays.stream(values)
                .map(value -> range > 0 ? (value - least) / range : 1)
                .toArray();
    }
}
