package org.climgraph.cli;

import java.io.PrintWriter;
import org.climgraph.pipeline.Progress;

/** Writes messages to standard error, under a progress bar if that is a terminal. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter err;
    private final boolean terminal;
    private String drawn = "";

    /** Java cannot ask whether standard error is a terminal, so the launcher says. */
    ProgressBar(PrintWriter err) {
        this(err, Boolean.getBoolean("climgraph.terminal"));
    }

    ProgressBar(PrintWriter err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    @Override
    public void update(String activity, double fraction) {
        if (terminal) {
            int filled = (int) (fraction * WIDTH);
            draw("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + (int) (fraction * 100) + "% "
                    + activity);
        }
    }

    @Override
    public void message(String line) {
        String bar = drawn;
        draw("");
        err.println(line);
        draw(bar);
    }

    @Override
    public void close() {
        draw("");
    }

    private void draw(String bar) {
        if (!bar.equals(drawn)) {
            err.print("\r" + " ".repeat(drawn.length()) + "\r" + bar);
            err.flush();
            drawn = bar;
        }
    }
}
