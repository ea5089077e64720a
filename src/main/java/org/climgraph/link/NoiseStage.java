package org.climgraph.link;

import java.util.List;
import java.util.Map;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.schema.Schema;

/** Asks whether an unlisted name is a new concept or noise. */
final class NoiseStage implements Stage<LinkFallback.Unsettled> {
    private static final String CONCEPT = "concept";

    private final Prompt prompt = Prompt.of(
            "noise",
            Map.of(),
            "names",
            Prompt.Field.integer("id"),
            Prompt.Field.oneOf("kind", List.of(CONCEPT, "noise")));
    private final Schema schema;

    NoiseStage(Schema schema) {
        this.schema = schema;
    }

    static boolean isNoise(Answer answer) {
        return !answer.rows().stream().allMatch(row -> row.get("kind").equalsIgnoreCase(CONCEPT));
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(LinkFallback.Unsettled name) {
        return name.mention().type() + "\0" + name.mention().text();
    }

    @Override
    public String text(List<LinkFallback.Unsettled> batch) {
        return Stage.numbered(
                batch,
                name -> "name: " + name.mention().text() + "\ntype: "
                        + schema.label(name.mention().type()) + "\nsentence: " + name.sentence());
    }

    @Override
    public Map<LinkFallback.Unsettled, List<Row>> answers(List<Row> rows, List<LinkFallback.Unsettled> batch) {
        return Stage.byNumber(rows, batch);
    }
}
