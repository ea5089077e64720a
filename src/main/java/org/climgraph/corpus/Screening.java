package org.climgraph.corpus;

/**
 * Whether a work belongs in the corpus, and why.
 *
 * @param by the rules, or the model's name
 */
public record Screening(Decision decision, String reason, String by) {
    /** The outcomes. */
    public enum Decision {
        KEPT,
        DROPPED,
        /** The record says too little. */
        UNDECIDED
    }
}
