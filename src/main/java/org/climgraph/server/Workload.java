package org.climgraph.server;

import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.jena.query.QueryCancelledException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Admits a limited number of queries, and stops those that run too long or would fill the heap. */
final class Workload implements AutoCloseable {
    private static final int WAITING_PER_SLOT = 4;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int WATCH_MILLIS = 20;
    private static final String NO_MEMORY = "The query needs more memory than the server has; narrow it or add LIMIT";

    /** How a query ended. */
    enum Outcome {
        ANSWERED,
        FAILED,
        TURNED_AWAY,
        TIMED_OUT,
        OUT_OF_MEMORY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final int size;
    private final Semaphore slots;
    private final Set<Job> running = ConcurrentHashMap.newKeySet();
    private final Map<Outcome, LongAdder> counts = new ConcurrentHashMap<>();
    private final LongAdder nanos = new LongAdder();
    private final Heap heap = new Heap();
    private final ScheduledExecutorService watch =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("query-watch")
                    .daemon(true)
                    .build());

    /** An admitted query, which holds its slot until it is closed. */
    final class Job implements AutoCloseable {
        private final long start = System.nanoTime();
        private final Thread thread = Thread.currentThread();
        private final long allocatedBefore = heap.allocatedBy(thread);
        private final AtomicBoolean stop = new AtomicBoolean();
        private final Duration timeout;
        private volatile @Nullable Outcome stoppedFor;

        private Job(Duration timeout) {
            this.timeout = timeout;
        }

        /** Does the work, which is given the signal that tells it to stop. */
        <T> T run(Function<AtomicBoolean, T> work) {
            Outcome outcome = Outcome.FAILED;
            running.add(this);
            try {
                T result = work.apply(stop);
                // Jena swallows some exceptions, so an answer that was told to stop may lack rows.
                if (stop.get()) {
                    throw new QueryCancelledException();
                }
                outcome = Outcome.ANSWERED;
                return result;
            } catch (RuntimeException | OutOfMemoryError e) {
                Outcome cause = e instanceof OutOfMemoryError ? Outcome.OUT_OF_MEMORY : stoppedFor;
                if (cause == null) {
                    throw e;
                }
                outcome = cause;
                throw new Refusal(
                        HttpStatus.SERVICE_UNAVAILABLE_503,
                        cause == Outcome.OUT_OF_MEMORY
                                ? NO_MEMORY
                                : "The query timed out after " + timeout.toMillis() / 1000.0 + " s");
            } finally {
                running.remove(this);
                counter(outcome).increment();
                nanos.add(System.nanoTime() - start);
            }
        }

        private void stopFor(Outcome cause) {
            if (stoppedFor == null) {
                stoppedFor = cause;
                stop.set(true);
            }
        }

        private long allocated() {
            return heap.allocatedBy(thread) - allocatedBefore;
        }

        @Override
        public void close() {
            slots.release();
        }
    }

    Workload(int size) {
        this.size = size;
        this.slots = new Semaphore(size, true);
        var unused = watch.scheduleWithFixedDelay(this::watch, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    Job admit(Duration timeout) {
        try {
            if (waiting() < WAITING_PER_SLOT * size && slots.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return new Job(timeout);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        counter(Outcome.TURNED_AWAY).increment();
        throw new Refusal(HttpStatus.TOO_MANY_REQUESTS_429, "The server is busy with other queries; try again soon");
    }

    int active() {
        return size - slots.availablePermits();
    }

    int waiting() {
        return slots.getQueueLength();
    }

    LongAdder counter(Outcome outcome) {
        return counts.computeIfAbsent(outcome, unused -> new LongAdder());
    }

    double seconds() {
        return nanos.sum() / 1e9;
    }

    private void watch() {
        try {
            for (Job job : running) {
                if (System.nanoTime() - job.start > job.timeout.toNanos()) {
                    job.stopFor(Outcome.TIMED_OUT);
                }
            }
            // The JVM tells what a thread has allocated and not what it still holds, so the first stands for the
            // second.
            Optional<Job> largest = running.stream()
                    .filter(job -> job.stoppedFor == null && heap.isMuch(job.allocated()))
                    .max(Comparator.comparingLong(Job::allocated));
            if (largest.isPresent() && heap.isNearlyFull()) {
                largest.get().stopFor(Outcome.OUT_OF_MEMORY);
            }
        } catch (OutOfMemoryError e) {
            // An error that left this method would end the watch for good; the next round sees the full heap.
        }
    }

    @Override
    public void close() {
        running.forEach(job -> job.stopFor(Outcome.TIMED_OUT));
        watch.shutdownNow();
    }
}
