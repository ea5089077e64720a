package org.climgraph.model;

import java.util.List;

/**
 * A link that a curator should look at.
 *
 * @param evidence the sentence around the mention
 * @param options the entities that the words may stand for
 */
public record Doubt(Mention mention, Span evidence, String reason, List<Entity> options) {
    public Doubt {
        options = List.copyOf(options);
    }
}
