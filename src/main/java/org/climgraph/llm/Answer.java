package org.climgraph.llm;

import java.util.List;
import org.climgraph.model.Proposer;

/** What a model said to one question. No rows is an answer too: it found nothing. */
public record Answer(List<Row> rows, String model, String promptVersion) {
    public Proposer proposer() {
        return new Proposer("language model", model, promptVersion);
    }
}
