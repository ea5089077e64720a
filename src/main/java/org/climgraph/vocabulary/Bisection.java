package org.climgraph.vocabulary;

import java.util.function.IntPredicate;

/** Binary search over packed data, which has no objects for the JDK's own to compare. */
final class Bisection {
    private Bisection() {}

    /** The first position that passes a test which all later ones pass too, or {@code size} if none does. */
    static int first(int size, IntPredicate test) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
