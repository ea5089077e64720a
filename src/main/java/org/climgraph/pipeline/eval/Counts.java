package org.climgraph.pipeline.eval;

import java.util.List;

/** What was found and labelled, found only, and labelled only. */
record Counts(int right, int extra, int missed) {
    static final Counts NONE = new Counts(0, 0, 0);
    static final Counts RIGHT = new Counts(1, 0, 0);
    static final Counts EXTRA = new Counts(0, 1, 0);
    static final Counts MISSED = new Counts(0, 0, 1);

    static Counts sum(List<Counts> all) {
        return all.stream().reduce(NONE, Counts::plus);
    }

    Counts plus(Counts other) {
        return new Counts(right + other.right, extra + other.extra, missed + other.missed);
    }

    double precision() {
        return right / (double) (right + extra);
    }

    double recall() {
        return right / (double) (right + missed);
    }

    double f1() {
        return 2.0 * right / (2 * right + extra + missed);
    }
}
