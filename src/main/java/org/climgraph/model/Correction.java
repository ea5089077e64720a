package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link Decision} is about. One in a paper is keyed by the hash of the text and by spans of it, which no change of
 * ontology, vocabulary or base IRI can move.
 */
public sealed interface Correction {
    /** The hash of the text that it is about; empty if it holds for every paper. */
    default String textHash() {
        return "";
    }

    /** The triple whose ends are at these spans is stated there, or is not. A subject with no span is the paper. */
    record OfFact(
            String textHash,
            @Nullable Span subject,
            String subjectType,
            String property,
            Span object,
            String objectType,
            Span evidence)
            implements Correction {}

    /**
     * The words at this span, and the paper's other mentions that were linked like them, stand for an entity.
     *
     * @param target null if they name nothing, or for a split a thing that only this paper knows
     */
    record OfLink(String textHash, Span span, @Nullable Entity target) implements Correction {}

    /** In every paper, one entity is really another. */
    record OfEntity(Entity retired, Entity kept) implements Correction {}

    /** In every paper, these words are a name of an entity. */
    record OfName(String alias, Entity target) implements Correction {}
}
