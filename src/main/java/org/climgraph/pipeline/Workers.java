package org.climgraph.pipeline;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.climgraph.model.Allowance;
import org.slf4j.LoggerFactory;

/** Runs one step for many papers on all cores, holding few results at a time. */
public final class Workers {
    private static final long HEAP_PER_THREAD = 192L << 20;
    /** Enough that one long paper does not idle the other threads. */
    private static final int RESULTS_PER_THREAD = 16;

    private Workers() {}

    /** Hands each result to {@code consumer} on the calling thread, in the order of the items. */
    public static <T, R> void map(
            Collection<T> items, Function<T, R> step, DoubleConsumer progress, BiConsumer<T, R> consumer) {
        map(items, threads(), step, progress, consumer);
    }

    /** The same on a given number of threads, for a step that mostly waits. */
    static <T, R> void map(
            Collection<T> items, int threads, Function<T, R> step, DoubleConsumer progress, BiConsumer<T, R> consumer) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        ReadWriteLock heap = new ReentrantReadWriteLock(true);
        Deque<CompletableFuture<R>> running = new ArrayDeque<>();
        try {
            Iterator<T> waiting = items.iterator();
            double done = 0;
            for (T item : items) {
                while (waiting.hasNext() && running.size() < threads * RESULTS_PER_THREAD) {
                    T next = waiting.next();
                    running.add(CompletableFuture.supplyAsync(() -> withRoom(() -> step.apply(next), heap), pool));
                }
                consumer.accept(item, await(running.remove()));
                progress.accept(++done / items.size());
            }
        } finally {
            running.forEach(future -> future.cancel(false));
            stop(pool);
        }
    }

    /** The paper that finds the heap full need not be the one that filled it, so it gets a second try, alone. */
    private static <R> R withRoom(Supplier<R> step, ReadWriteLock heap) {
        try {
            R result = holding(heap.readLock(), step);
            if (!(result instanceof Attempt.Failed<?> failed && failed.line().endsWith(Faults.OUT_OF_MEMORY))) {
                return result;
            }
        } catch (OutOfMemoryError e) {
            LoggerFactory.getLogger(Workers.class).info("A step ran out of memory, and is tried again alone", e);
        }
        return holding(heap.writeLock(), step);
    }

    private static <R> R holding(Lock lock, Supplier<R> step) {
        lock.lock();
        try {
            return Allowance.run(step);
        } finally {
            lock.unlock();
        }
    }

    /** No step may outlive a failed run: it would write to a store whose lock has been given up. */
    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(pool);
    }

    /** Starts a task on a thread of its own. */
    static CompletableFuture<Void> start(Runnable task) {
        return CompletableFuture.runAsync(task, job -> new Thread(job, "climgraph-background").start());
    }

    /** Loads a value ahead of its use. A failure is dropped, because whoever needs the value meets it again. */
    static void preload(Callable<?> lazy) {
        Thread thread = new Thread(new FutureTask<>(lazy), "climgraph-preload");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for a result, and throws what its task threw. */
    static <R> R await(CompletableFuture<R> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static int threads() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD));
    }
}
