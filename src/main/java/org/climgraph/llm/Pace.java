package org.climgraph.llm;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when calls may start: spaced out, held back together when a server asks for it, and not after a stop. */
final class Pace {
    private final long interval;
    private long next = System.nanoTime();
    private @Nullable String stop;

    Pace(int callsPerMinute) {
        this.interval = TimeUnit.MINUTES.toNanos(1) / callsPerMinute;
    }

    /** Waits for a turn, and tells whether the run goes on. */
    synchronized boolean await() throws InterruptedException {
        while (stop == null && next - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, next - System.nanoTime());
        }
        next = System.nanoTime() + interval;
        return stop == null;
    }

    synchronized void holdBack(Duration delay) {
        next += Math.max(0, System.nanoTime() + delay.toNanos() - next);
    }

    /** Ends all calling. The first reason stands. */
    synchronized void stop(String reason) {
        stop = stop == null ? reason : stop;
        notifyAll();
    }

    synchronized Optional<String> stopped() {
        return Optional.ofNullable(stop);
    }
}
