package org.climgraph.model;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The processor time and heap that one step on one paper may take. The work itself asks whether it may go on, so work
 * that is refused has stopped. Outside {@link #run}, nothing is counted.
 */
public final class Allowance {
    private static final Duration TIME = Duration.ofSeconds(60);

    /** Papers that need no more heap than this run side by side, and of the others one at a time. */
    private static final long SMALL = 64L << 20;

    /** The processor's clock is slow to start, and hardly any paper takes long enough to need it. */
    private static final long UNCOUNTED_NANOS = 1_000_000_000;

    // The heap is the whole JVM's, and the checks lie deep in readers and extractors that know nothing else of the run.
    private static final ReentrantLock LARGE = new ReentrantLock(true);
    private static final ThreadLocal<@Nullable Allowance> CURRENT = new ThreadLocal<>();

    private final Duration time;
    private long nextLook;
    private long cpuAtFirstLook = -1;
    private long claimed;

    private Allowance(Duration time) {
        this.time = time;
        this.nextLook = System.nanoTime() + Math.min(UNCOUNTED_NANOS, time.toNanos());
    }

    /** Does the work under an allowance of its own, or under the one that this thread has. Its claims end with it. */
    public static <T> T run(Supplier<T> work) {
        return run(TIME, work);
    }

    static <T> T run(Duration time, Supplier<T> work) {
        Allowance outer = CURRENT.get();
        if (outer != null) {
            long before = outer.claimed;
            try {
                return work.get();
            } finally {
                outer.claimed = before;
            }
        }
        CURRENT.set(new Allowance(time));
        try {
            return work.get();
        } finally {
            CURRENT.remove();
            if (LARGE.isHeldByCurrentThread()) {
                LARGE.unlock();
            }
        }
    }

    /**
     * To be called in every loop whose rounds the input can multiply.
     *
     * @throws InputException once the time is spent or the thread is interrupted
     */
    public static void check() {
        Allowance current = CURRENT.get();
        if (current != null && System.nanoTime() - current.nextLook > 0) {
            current.look();
        }
    }

    /**
     * To be called before the work takes about so many more bytes of heap. It may wait for another large paper.
     *
     * @throws InputException if the work would then have over half of the heap
     */
    public static void claim(long bytes) {
        Allowance current = CURRENT.get();
        if (current == null) {
            return;
        }
        check();
        current.claimed += bytes;
        if (current.claimed > SMALL) {
            long heap = Runtime.getRuntime().maxMemory();
            if (current.claimed > heap / 2) {
                long gigabytes = (Math.max(3 * current.claimed, 4 * heap) >> 30) + 1;
                throw new InputException(
                        "the file is too large for this heap; split it, or allow more, for example with JAVA_OPTS=-Xmx"
                                + gigabytes + "g");
            }
            if (!LARGE.isHeldByCurrentThread()) {
                LARGE.lock();
            }
        }
    }

    /** Like {@link #claim}, for what the work drops again at once. */
    public static void claimBriefly(long bytes) {
        claim(bytes);
        claim(-bytes);
    }

    /** Waiting for a model, the disk or a core costs nothing, so a busy machine refuses no more than an idle one. */
    private void look() {
        if (Thread.currentThread().isInterrupted()) {
            throw new InputException("the work on it was interrupted");
        }
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        if (cpuAtFirstLook < 0) {
            cpuAtFirstLook = cpu;
        }
        long left = time.toNanos() - (cpu - cpuAtFirstLook);
        if (left <= 0) {
            throw new InputException("the file takes more than the limit of " + time.toSeconds()
                    + " seconds of processor time; split it");
        }
        nextLook = System.nanoTime() + Math.min(UNCOUNTED_NANOS, left);
    }
}
