package org.climgraph.pipeline;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Verdict;
import org.climgraph.rdf.Claim;

/** How much was found in some papers, and how much of it was left after each gate. */
public final class Tally {
    static final Tally ZERO = new Tally(Map.of());

    private static final String PREFIX = "count.";
    private static final String MENTIONS = "mentions";
    private static final String CANDIDATES = "candidates";
    private static final String CLAIMS = "claims";
    private static final String REVIEW_ITEMS = "reviewItems";

    private final Map<String, Long> counts;

    private Tally(Map<String, Long> counts) {
        this.counts = counts;
    }

    static Tally of(Findings findings) {
        Map<String, Long> counts = new HashMap<>();
        counts.put(MENTIONS, (long) findings.mentions().size());
        counts.put(CANDIDATES, (long) findings.facts().size());
        counts.put(CLAIMS, (long) Claim.in(findings).size());
        counts.put(REVIEW_ITEMS, (long) findings.doubts().size());
        List<Fact> left = findings.facts();
        for (Verdict.Stage gate : Verdict.Stage.values()) {
            left = left.stream().filter(fact -> fact.passed(gate)).toList();
            counts.put(key(gate), (long) left.size());
        }
        return new Tally(counts);
    }

    /** Reads what {@link #toMeta} wrote on a graph's ledger entry. */
    static Tally fromMeta(Map<String, String> meta) {
        Map<String, Long> counts = new HashMap<>();
        meta.forEach((key, value) -> {
            if (key.startsWith(PREFIX)) {
                counts.put(key.substring(PREFIX.length()), Long.parseLong(value));
            }
        });
        return new Tally(counts);
    }

    Map<String, String> toMeta() {
        Map<String, String> meta = new HashMap<>();
        counts.forEach((key, count) -> meta.put(PREFIX + key, count.toString()));
        return meta;
    }

    Tally plus(Tally other) {
        Map<String, Long> sum = new HashMap<>(counts);
        other.counts.forEach((key, count) -> sum.merge(key, count, Long::sum));
        return new Tally(sum);
    }

    public long mentions() {
        return count(MENTIONS);
    }

    public long candidates() {
        return count(CANDIDATES);
    }

    /** The candidates that passed this gate and all before it. */
    public long after(Verdict.Stage gate) {
        return count(key(gate));
    }

    /** The accepted candidates, with each paper's repeats counted once. */
    public long claims() {
        return count(CLAIMS);
    }

    public long reviewItems() {
        return count(REVIEW_ITEMS);
    }

    private long count(String key) {
        return counts.getOrDefault(key, 0L);
    }

    private static String key(Verdict.Stage gate) {
        return gate.name().toLowerCase(Locale.ROOT);
    }
}
