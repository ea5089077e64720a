package org.climgraph.model;

import java.util.List;
import java.util.Optional;

/**
 * A candidate after the gates. An accepted one has its evidence span and both entities. An unlicensed one is still
 * grounded, so that the ontology's owner can see which missing licences have good evidence.
 *
 * @param verdicts in gate order
 */
public record Fact(Candidate candidate, List<Verdict> verdicts) {
    public Fact {
        verdicts = List.copyOf(verdicts);
    }

    public boolean passed(Verdict.Stage gate) {
        return verdicts.stream().anyMatch(v -> v.gate() == gate && v.outcome() == Verdict.Outcome.PASSED);
    }

    /** Whether every gate ran and passed it. */
    public boolean accepted() {
        return List.of(Verdict.Stage.values()).stream().allMatch(this::passed);
    }

    /** The first verdict that held the candidate back. */
    public Optional<Verdict> refusal() {
        return verdicts.stream()
                .filter(v -> v.outcome() != Verdict.Outcome.PASSED)
                .findFirst();
    }
}
