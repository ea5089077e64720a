package org.climgraph.pipeline;

import java.util.function.Consumer;

/** Counts the rows that an import leaves out, and shows the first of them. */
final class BadRows implements Consumer<String> {
    private static final int SHOWN = 100;

    private final Progress progress;
    private long count;

    BadRows(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void accept(String line) {
        if (++count <= SHOWN) {
            progress.message(Faults.oneLine(line));
        }
    }

    /** Says how many were not shown. */
    void finish() {
        if (count > SHOWN) {
            progress.message("and " + (count - SHOWN) + " more bad rows");
        }
    }

    long count() {
        return count;
    }
}
