package org.climgraph.server;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/** How much room the heap has left. */
final class Heap {
    private static final double FULL = 0.8;
    private static final int SHARES = 32;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @SuppressWarnings("deprecation") // Its successor, threadId, needs Java 19.
    long allocatedBy(Thread thread) {
        return threads.getThreadAllocatedBytes(thread.getId());
    }

    /** Whether so many bytes could be why the heap is full. */
    boolean isMuch(long bytes) {
        return bytes > Runtime.getRuntime().maxMemory() / SHARES;
    }

    /** Whether long-lived objects are about to fill their part of the heap, even with the garbage gone. */
    boolean isNearlyFull() {
        if (!looksFull()) {
            return false;
        }
        ManagementFactory.getMemoryMXBean().gc();
        return looksFull();
    }

    /** Only the pool of long-lived objects supports a usage threshold. */
    private static boolean looksFull() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
                .map(MemoryPoolMXBean::getUsage)
                .anyMatch(Heap::isFull);
    }

    private static boolean isFull(MemoryUsage usage) {
        return usage.getMax() > 0 && usage.getUsed() > FULL * usage.getMax();
    }
}
