package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * Words of a paper that name a thing.
 *
 * @param text the words as the paper has them
 * @param name the words to link by, which for an abbreviation may be its long form
 * @param type the IRI of a class
 * @param entity what the words stand for; null before linking and when they could not be linked
 */
public record Mention(
        Span span,
        String text,
        String name,
        String type,
        @Nullable Entity entity) {
    public Mention linkedTo(Entity linked) {
        return new Mention(span, text, name, linked.type(), linked);
    }
}
