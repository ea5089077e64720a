package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * One attribute of a dataset use, with its own evidence.
 *
 * @param value the normal form of the words
 * @param evidence the sentence or table row that holds the words
 * @param entity what the value stands for, once an aspect that has a type is linked
 */
public record Detail(
        Aspect aspect,
        String value,
        Span words,
        Span evidence,
        @Nullable Entity entity,
        Proposer proposer) {

    /** What a detail tells. */
    public enum Aspect {
        PERIOD("period", null),
        PLACE("usedForPlace", "Place"),
        EXTENT("extent", null),
        RESOLUTION("usedAtResolution", "Resolution"),
        FREQUENCY("usedAtFrequency", "Frequency"),
        VARIABLE("usedForVariable", "Variable"),
        PROVIDER("statedProvider", "Institution"),
        CREATOR("statedCreator", null),
        DOI("statedDoi", null),
        URL("url", null),
        LEVEL("statedLevel", null),
        VERSION("statedVersion", null),
        SUMMARY("summary", null);

        private final String property;
        private final @Nullable String type;

        Aspect(String property, @Nullable String type) {
            this.property = property;
            this.type = type;
        }

        public String property() {
            return Terms.cg(property);
        }

        /** The class of the values, or null when they are literals. */
        public @Nullable String type() {
            return type == null ? null : Terms.cg(type);
        }
    }

    /** One that the built-in extractor found. */
    public Detail(Aspect aspect, String value, Span words, Span evidence, @Nullable Entity entity) {
        this(aspect, value, words, evidence, entity, Proposer.BUILT_IN);
    }

    public Detail by(Proposer other) {
        return new Detail(aspect, value, words, evidence, entity, other);
    }

    public Detail linkedTo(Entity linked) {
        return new Detail(
                aspect, aspect == Aspect.RESOLUTION ? value : linked.label(), words, evidence, linked, proposer);
    }
}
