package org.climgraph.server;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What queries may take.
 *
 * @param timeout the longest that one may run, or null for that of {@code fuseki-config/}
 * @param answerBytes the largest answer, before compression
 * @param queries how many run at once; four times as many may wait
 */
public record Limits(@Nullable Duration timeout, long answerBytes, int queries) {
    public static final Limits DEFAULT = new Limits(null, 256L << 20, 16);
}
