package org.climgraph.pipeline;

import java.util.List;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something that a curator can decide on, as the graph has it.
 *
 * @param words the doubtful mention, or the triple
 * @param triple null for a mention
 * @param options what a doubtful mention may stand for
 */
public record ReviewItem(
        String iri,
        Kind kind,
        String paper,
        String title,
        String words,
        String reason,
        @Nullable Proposed triple,
        List<Quote> quotes,
        List<Option> options) {
    private static final int SHORT_ID = 8;

    /** A doubtful link or merge, a rejected fact, or an accepted one. */
    public enum Kind {
        LINK,
        REJECTED,
        CLAIM
    }

    /**
     * The parts of a fact.
     *
     * @param subject for a claim its IRI, and for a rejected fact its class; likewise the object
     * @param gate the IRI of the gate that rejected it
     */
    public record Proposed(
            String subject,
            String property,
            String object,
            @Nullable String gate) {}

    /**
     * One evidence, with offsets in code points. A doubtful mention is its subject.
     *
     * @param span null for a quotation that is not in the paper
     */
    public record Quote(
            String text,
            @Nullable Integer page,
            @Nullable Span span,
            @Nullable Span subject,
            @Nullable Span object) {}

    public record Option(String iri, String label) {}

    /** Enough of its IRI to name it by. */
    public String id() {
        return Ids.localName(iri).substring(0, SHORT_ID);
    }
}
