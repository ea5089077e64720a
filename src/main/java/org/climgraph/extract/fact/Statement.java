package org.climgraph.extract.fact;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;

/**
 * A triple as some sentences put it.
 *
 * @param evidence its sentence, with those before it that a pronoun refers back to
 * @param wording the words that join the two
 */
public record Statement(
        Mention subject, String property, Mention object, Span evidence, Stance stance, String wording) {
    /** The measured shares of stated facts that are right, with both ends listed in a vocabulary and without. */
    private static final double LISTED = 0.96;

    private static final double UNLISTED = 0.87;

    /** This statement with an entity for an object that has none, as the value in a table's cell has not. */
    public Statement linkedBy(Function<Mention, Optional<Entity>> links) {
        Mention linked = object.entity() == null
                ? links.apply(object).map(object::linkedTo).orElse(object)
                : object;
        return new Statement(subject, property, linked, evidence, stance, wording);
    }

    /** This statement as the built-in extractor's proposal. */
    public Candidate propose(Document document, Predicate<Mention> isListed) {
        return new Candidate(
                Candidate.End.of(subject),
                property,
                Candidate.End.of(object),
                evidence.of(document.text()),
                evidence,
                List.of(),
                Proposer.BUILT_IN,
                isListed.test(subject) && isListed.test(object) ? LISTED : UNLISTED,
                false);
    }
}
