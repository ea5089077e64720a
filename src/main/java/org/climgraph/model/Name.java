package org.climgraph.model;

/**
 * One way to write an entity.
 *
 * @param language a language tag, or empty for English
 * @param ambiguous whether the words often mean something else ({@code historical}, {@code pr}, {@code AO}), so that
 *     they count only where the paper defines them or the context bears them out
 */
public record Name(String text, String language, boolean ambiguous) {
    public static Name of(String text) {
        return new Name(text, "", false);
    }
}
