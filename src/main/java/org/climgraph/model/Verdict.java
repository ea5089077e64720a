package org.climgraph.model;

import org.jspecify.annotations.Nullable;

/**
 * What one gate made of one candidate, and why.
 *
 * @param decision the id of the curator's decision that it rests on
 */
public record Verdict(
        Stage gate,
        Outcome outcome,
        String reason,
        @Nullable String decision) {
    /** The gates, in the order in which a candidate meets them. */
    public enum Stage {
        CONFORMANCE("ConformanceGate"),
        GROUNDING("GroundingGate"),
        JUDGE("JudgeGate"),
        LINKING("LinkingGate");

        private final String localName;

        Stage(String localName) {
            this.localName = localName;
        }

        public String iri() {
            return Terms.cg(localName);
        }
    }

    /** Only {@code PASSED} lets a candidate through. */
    public enum Outcome {
        PASSED,
        REJECTED,
        /** The gate could not run. */
        UNVERIFIED
    }

    public static Verdict passed(Stage gate, String reason) {
        return new Verdict(gate, Outcome.PASSED, reason, null);
    }

    public static Verdict rejected(Stage gate, String reason) {
        return new Verdict(gate, Outcome.REJECTED, reason, null);
    }

    public static Verdict unverified(Stage gate, String reason) {
        return new Verdict(gate, Outcome.UNVERIFIED, reason, null);
    }

    public Verdict on(Decision curated) {
        return new Verdict(gate, outcome, reason, curated.id());
    }
}
