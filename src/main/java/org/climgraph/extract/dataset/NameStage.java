package org.climgraph.extract.dataset;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Ids;

/** The first stage: asks sentences for the names of data resources. */
final class NameStage implements Stage<NameStage.Question> {
    /** The round in which sentences that state a source, and yet gave no name, are asked again by themselves. */
    static final int SECOND_LOOK = -1;

    private final Prompt prompt = Prompt.of("datasets", Map.of(), "datasets", Prompt.Field.text("name"));

    record Question(String sentence, int round) {}

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(Question question) {
        return question.round() + " " + question.sentence();
    }

    @Override
    public String text(List<Question> batch) {
        return batch.stream().map(Question::sentence).collect(Collectors.joining("\n"));
    }

    @Override
    public Map<Question, List<Row>> answers(List<Row> rows, List<Question> batch) {
        Map<Question, String> keys = batch.stream().collect(Collectors.toMap(q -> q, q -> Ids.key(q.sentence())));
        return batch.stream()
                .collect(Collectors.toMap(
                        question -> question,
                        question -> rows.stream()
                                .filter(row -> keys.getOrDefault(question, "").contains(Ids.key(row.get("name"))))
                                .distinct()
                                .toList()));
    }
}
