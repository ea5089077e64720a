package org.climgraph.llm;

/**
 * Calls and their tokens.
 *
 * @param cached the part of the input that the provider read from its cache
 */
public record Usage(long calls, long input, long cached, long output) {
    public static final Usage ZERO = new Usage(0, 0, 0, 0);

    public Usage plus(Usage other) {
        return new Usage(calls + other.calls, input + other.input, cached + other.cached, output + other.output);
    }
}
