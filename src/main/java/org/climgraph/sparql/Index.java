package org.climgraph.sparql;

import java.util.Arrays;

/** Triples of numbered terms in one order: for each first term, the sorted pairs of the other two. It never changes. */
final class Index {
    static final Index EMPTY = new Index(new long[0][]);
    static final long[] NO_PAIRS = {};

    private final long[][] pairs;

    private Index(long[][] pairs) {
        this.pairs = pairs;
    }

    /** Indexes triples that lie one after another in the array, by the terms at these three offsets. */
    static Index of(int[] triples, int length, int terms, int key, int first, int second) {
        int[] counts = new int[terms];
        for (int at = 0; at < length; at += 3) {
            counts[triples[at + key]]++;
        }
        long[][] pairs = new long[terms][];
        Arrays.setAll(pairs, term -> counts[term] == 0 ? NO_PAIRS : new long[counts[term]]);
        for (int at = 0; at < length; at += 3) {
            int term = triples[at + key];
            pairs[term][--counts[term]] = pair(triples[at + first], triples[at + second]);
        }
        Arrays.setAll(pairs, term -> sortedOnce(pairs[term]));
        return new Index(pairs);
    }

    static long pair(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    static int second(long pair) {
        return (int) pair;
    }

    long[] pairsOf(int term) {
        return term < pairs.length ? pairs[term] : NO_PAIRS;
    }

    long size() {
        return Arrays.stream(pairs).mapToLong(some -> some.length).sum();
    }

    /** The index after a change, which shares the pairs of every term that the change leaves alone. */
    Index with(Index added, Index removed) {
        long[][] next = new long[Math.max(pairs.length, added.pairs.length)][];
        Arrays.setAll(next, term -> without(merged(pairsOf(term), added.pairsOf(term)), removed.pairsOf(term)));
        return new Index(next);
    }

    private static long[] merged(long[] old, long[] added) {
        if (old.length == 0 || added.length == 0) {
            return old.length == 0 ? added : old;
        }
        long[] both = Arrays.copyOf(old, old.length + added.length);
        System.arraycopy(added, 0, both, old.length, added.length);
        return sortedOnce(both);
    }

    private static long[] without(long[] old, long[] removed) {
        return removed.length == 0
                ? old
                : Arrays.stream(old)
                        .filter(pair -> Arrays.binarySearch(removed, pair) < 0)
                        .toArray();
    }

    private static long[] sortedOnce(long[] pairs) {
        Arrays.sort(pairs);
        int kept = 0;
        for (long pair : pairs) {
            if (kept == 0 || pairs[kept - 1] != pair) {
                pairs[kept++] = pair;
            }
        }
        return kept == pairs.length ? pairs : Arrays.copyOf(pairs, kept);
    }
}
