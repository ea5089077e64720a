package org.climgraph.verify;

import java.util.List;
import org.climgraph.model.Candidate;
import org.climgraph.model.Verdict;

/** One check on the candidates of a paper. They come together, since SHACL and language models are cheaper by the batch. */
public interface Gate {
    /** A verdict, and the candidate with whatever the gate learnt about it. */
    record Ruling(Candidate candidate, Verdict verdict) {
        boolean isPassed() {
            return verdict.outcome() == Verdict.Outcome.PASSED;
        }
    }

    Verdict.Stage stage();

    /** One ruling for each candidate, in their order. */
    List<Ruling> check(List<Candidate> candidates);
}
