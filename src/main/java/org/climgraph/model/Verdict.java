package org.climgraph.model;

/** What one gate made of one candidate, and why. */
public record Verdict(Stage gate, Outcome outcome, String reason) {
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
        return new Verdict(gate, Outcome.PASSED, reason);
    }

    public static Verdict rejected(Stage gate, String reason) {
        return new Verdict(gate, Outcome.REJECTED, reason);
    }

    public static Verdict unverified(Stage gate, String reason) {
        return new Verdict(gate, Outcome.UNVERIFIED, reason);
    }
}
