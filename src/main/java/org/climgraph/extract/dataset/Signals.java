package org.climgraph.extract.dataset;

import java.util.Set;

/**
 * What decides which passages the rules read for datasets.
 *
 * @param threshold the score, from 0 to 1 within its paper, from which a passage is read whole
 */
public record Signals(Set<Signal> unused, double threshold) {
    public static final Signals DEFAULT = new Signals(Set.of(), 0.35);

    /** A reason to read a passage or sentence. */
    public enum Signal {
        BM25,
        /** A year, resolution or DOI. */
        PATTERNS,
        /** The share of words that speak of data. */
        TERM_SHARE,
        /** Data sections and availability statements. */
        SECTIONS,
        /** A single sentence that names a dataset or speaks of data, in a passage with a low score. */
        SECOND_LOOK
    }

    public Signals {
        unused = Set.copyOf(unused);
    }

    boolean uses(Signal signal) {
        return !unused.contains(signal);
    }
}
