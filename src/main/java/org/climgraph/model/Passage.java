package org.climgraph.model;

/**
 * One block of a paper: a paragraph, heading, caption or table.
 *
 * @param section the heading above it as printed ("2.1 Study area"), or empty
 */
public record Passage(Span span, Kind kind, String section) {
    /** What a block is for. */
    public enum Kind {
        TITLE,
        HEADING,
        PARAGRAPH,
        CAPTION,
        TABLE,
        /** Authors, affiliations, dates and licence notices. */
        FRONT_MATTER,
        /** Acknowledgements, funding, author contributions and competing interests. */
        BACK_MATTER,
        REFERENCES;

        /** Whether the block is the paper's own subject matter, which extractors read. */
        public boolean isContent() {
            return this != FRONT_MATTER && this != BACK_MATTER && this != REFERENCES;
        }
    }
}
