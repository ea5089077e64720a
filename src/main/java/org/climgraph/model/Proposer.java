package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * Who proposed a candidate, for provenance.
 *
 * @param model a language model as {@code provider:name}
 * @param prompt the version of the prompt that it was given
 */
public record Proposer(
        String agent, @Nullable String model, @Nullable String prompt) {
    public static final Proposer BUILT_IN = new Proposer("built-in extractor", null, null);
}
