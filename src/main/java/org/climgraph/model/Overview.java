package org.climgraph.model;

import java.util.List;

/**
 * What a language model made of a paper as a whole, accepted or not.
 *
 * @param summary facts whose subject stands for the paper, whatever id the store gives it
 * @param gaps why the model has not read all of the paper; empty if it has, or was never asked
 */
public record Overview(List<Fact> summary, List<Result> results, List<String> gaps) {
    public static final Overview NONE = new Overview(List.of(), List.of(), List.of());

    /**
     * A value from a table.
     *
     * @param fact that a model has the result, whose entity carries the value and its qualifiers
     * @param qualifiers the entities that those point to
     */
    public record Result(Fact fact, List<Entity> qualifiers) {}
}
