package org.climgraph.extract.fact;

import java.util.List;
import org.climgraph.extract.Naming;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.vocabulary.Vocabulary;

/**
 * How often statements like one are right. Two things make a statement less sure: that only a preposition or word order joins
 * its ends, and that an end is a phrase which no vocabulary lists.
 */
public record Confidence(Vocabulary vocabulary, Naming naming) {
    /** With neither, one and both, as measured on the papers used in tuning. */
    private static final List<Double> SHARE_RIGHT = List.of(0.97, 0.92, 0.8);

    public double of(Statement statement) {
        boolean unlisted = isUnlistedPhrase(statement.subject()) || isUnlistedPhrase(statement.object());
        return SHARE_RIGHT.get((statement.telling() ? 0 : 1) + (unlisted ? 1 : 0));
    }

    private boolean isUnlistedPhrase(Mention mention) {
        Naming.Style style = naming.style(mention.type());
        Entity entity = mention.entity();
        return style != Naming.Style.IDENTIFIER
                && style != Naming.Style.LISTED
                && (entity == null || vocabulary.entity(entity.id()).isEmpty());
    }
}
