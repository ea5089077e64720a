package org.climgraph.llm;

import java.time.Duration;

/**
 * What a run may ask of its models.
 *
 * @param budget input and output tokens of all calls together
 * @param concurrency calls under way at once
 * @param callsPerMinute calls started, retries included
 * @param timeout for one reply
 * @param passageTokens of a paper's words in one call
 * @param replyTokens of one reply, with any thinking
 * @param repeats of each call about datasets, whose answers are merged
 * @param firstBackOff the wait before the first retry, which doubles with each further one
 */
public record Limits(
        long budget,
        int concurrency,
        int callsPerMinute,
        Duration timeout,
        int passageTokens,
        int replyTokens,
        int repeats,
        Duration firstBackOff) {
    public static final Limits DEFAULT =
            new Limits(Long.MAX_VALUE, 4, 600, Duration.ofMinutes(5), 4000, 8192, 1, Duration.ofSeconds(1));
}
