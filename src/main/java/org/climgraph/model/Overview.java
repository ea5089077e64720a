package org.climgraph.model;

/**
 * What a language model made of a paper as a whole, accepted or not.
 *
 * @param summary facts whose subject stands for the paper, whatever id the store gives it
 */
public record Overview(List<Fact> summary, List<Result> results) {
    public static final Overview NONE = new Overview(List.of(), List.of());

    /**
     * A value from a table.
     *
     * @param fact that a model has the result, whose entity carries the value and its qualifiers
     * @param qualifiers the entities that those point to
     */
    public record Result(Fact fact, List<Entity> qualifiers) {}
}
