package org.climgraph.verify;

import java.util.List;
import java.util.Map;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Candidate;
import org.climgraph.schema.Schema;

/** Asks whether evidence supports a triple, and whether it is the paper's own. The model sees nothing else. */
final class JudgeStage implements Stage<Candidate> {
    private static final String SUPPORTED = "supported";
    private static final String CITED = "cited";

    private final Prompt prompt = Prompt.of(
            "judge",
            Map.of(),
            "verdicts",
            Prompt.Field.integer("id"),
            Prompt.Field.oneOf("verdict", List.of(SUPPORTED, "unsupported")),
            Prompt.Field.oneOf("source", List.of("own", CITED)));
    private final Schema schema;

    JudgeStage(Schema schema) {
        this.schema = schema;
    }

    /** A reply that says both is no support. */
    static boolean supports(Answer answer) {
        return answer.rows().stream().allMatch(row -> row.get("verdict").equalsIgnoreCase(SUPPORTED));
    }

    static boolean isCited(Answer answer) {
        return answer.rows().get(0).get("source").equalsIgnoreCase(CITED);
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public boolean isJudging() {
        return true;
    }

    @Override
    public String identity(Candidate candidate) {
        return String.join(
                "\0",
                candidate.subject().words(),
                candidate.property(),
                candidate.object().words(),
                candidate.quotation());
    }

    @Override
    public String text(List<Candidate> batch) {
        return Stage.numbered(
                batch,
                candidate -> "evidence: " + candidate.quotation() + "\nclaim: " + described(candidate.subject()) + " "
                        + schema.label(candidate.property()) + " " + described(candidate.object()));
    }

    @Override
    public Map<Candidate, List<Row>> answers(List<Row> rows, List<Candidate> batch) {
        return Stage.byNumber(rows, batch);
    }

    private String described(Candidate.End end) {
        return "\"" + end.words() + "\" (" + schema.label(end.type()) + ")";
    }
}
