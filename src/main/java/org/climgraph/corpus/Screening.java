package org.climgraph.corpus;

import java.util.List;

/**
 * Whether a work belongs in the corpus, and why.
 *
 * @param by the rules, or the model's name
 */
public record Screening(Decision decision, String reason, String by) {
    static final List<String> CRITERIA = List.of("model", "dataset", "result");
    static final String REVIEW = "a review or opinion piece";
    static final String OTHER_FIELD = "it is not about climate or Earth science";

    /** The outcomes. */
    public enum Decision {
        KEPT,
        DROPPED,
        /** The record says too little. */
        UNDECIDED
    }

    /** The decision on research in the field, given the words for each criterion that it meets. */
    static Screening ofResearch(Work work, List<String> met, String by) {
        if (!met.isEmpty()) {
            return new Screening(Decision.KEPT, String.join("; ", met), by);
        }
        return work.summary().isEmpty()
                ? new Screening(Decision.UNDECIDED, "there is no abstract, and the title does not settle it", by)
                : new Screening(Decision.DROPPED, "the abstract shows no model, dataset or quantitative result", by);
    }

    static String quoting(String what, String words) {
        return what + ": \"" + words + "\"";
    }
}
