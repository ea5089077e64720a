package org.climgraph.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A triple that an extractor proposes. It enters the graph only through the gates.
 *
 * @param property the IRI of a property, which the ontology need not have
 * @param quotation the words offered as evidence; once grounded, the paper's own
 * @param evidence where the paper has the quotation; null until known
 * @param qualifiers the period, experiment or member to which the claim is limited
 * @param cited whether the paper takes the fact from another work
 */
public record Candidate(
        End subject,
        String property,
        End object,
        String quotation,
        @Nullable Span evidence,
        List<Attribute> qualifiers,
        Proposer proposer,
        double confidence,
        boolean cited) {
    public Candidate {
        qualifiers = List.copyOf(qualifiers);
    }

    /**
     * The subject or object of a candidate.
     *
     * @param type the IRI of a class, which the ontology need not have
     * @param span where the paper has the words; null until known
     * @param entity what the words stand for; null until linked
     */
    public record End(
            String words,
            String type,
            @Nullable Span span,
            @Nullable Entity entity) {
        public static End of(Mention mention) {
            return new End(mention.text(), mention.type(), mention.span(), mention.entity());
        }
    }

    public Candidate withEnds(End newSubject, End newObject) {
        return new Candidate(
                newSubject, property, newObject, quotation, evidence, qualifiers, proposer, confidence, cited);
    }

    /** This candidate with the paper's own words as its quotation. */
    public Candidate groundedAt(Span span, Document document) {
        return new Candidate(
                subject, property, object, span.of(document.text()), span, qualifiers, proposer, confidence, cited);
    }

    public Candidate withCited(boolean isCited) {
        return new Candidate(subject, property, object, quotation, evidence, qualifiers, proposer, confidence, isCited);
    }

    public Candidate withConfidence(double other) {
        return new Candidate(subject, property, object, quotation, evidence, qualifiers, proposer, other, cited);
    }
}
