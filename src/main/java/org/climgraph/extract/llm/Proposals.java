package org.climgraph.extract.llm;

import java.util.List;
import org.climgraph.llm.Row;
import org.climgraph.model.Candidate;
import org.climgraph.model.Proposer;

/**
 * All that models have proposed for one paper, before any gate.
 *
 * @param summary candidates whose subject is the paper
 */
public record Proposals(List<Candidate> triples, List<Candidate> summary, List<Reading> results) {
    public static final Proposals NONE = new Proposals(List.of(), List.of(), List.of());

    /** Below that of any cue, since models give no figure that can be relied on. */
    public static final double CONFIDENCE = 0.7;

    /** A result as a model read it from a line of a table. */
    public record Reading(TableLine line, Row row, Proposer proposer) {}
}
