package org.climgraph.verify;

import com.google.common.collect.Streams;
import java.util.List;
import org.climgraph.model.Candidate;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;

/** Rejects a candidate that the shapes do not license. */
public final class ConformanceGate implements Gate {
    private final Schema schema;

    public ConformanceGate(Schema schema) {
        this.schema = schema;
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.CONFORMANCE;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        return Streams.zip(
                        candidates.stream(),
                        schema.violations(candidates).stream(),
                        (candidate, violation) -> new Ruling(
                                candidate,
                                violation
                                        .map(message -> Verdict.rejected(stage(), message))
                                        .orElse(Verdict.passed(stage(), "licensed"))))
                .toList();
    }
}
