package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Ids;

/** The second stage: asks for the role and attributes of each name, from the sentences about it. */
final class RecordStage implements Stage<RecordStage.Question> {
    static final List<Aspect> ASKED = List.of(
            Aspect.PERIOD,
            Aspect.PLACE,
            Aspect.PROVIDER,
            Aspect.RESOLUTION,
            Aspect.CREATOR,
            Aspect.SUMMARY,
            Aspect.DOI,
            Aspect.URL);

    private final Prompt prompt;

    record Question(String name, String sentences, int round) {}

    RecordStage() {
        List<Prompt.Field> fields = new ArrayList<>(List.of(
                Prompt.Field.integer("id"),
                Prompt.Field.oneOf(
                        "role", Stream.of(Role.values()).map(RecordStage::word).toList())));
        ASKED.forEach(aspect -> fields.add(Prompt.Field.text(word(aspect))));
        this.prompt = Prompt.of("records", Map.of(), "records", fields.toArray(Prompt.Field[]::new));
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(Question question) {
        return question.round() + " " + Ids.key(question.name());
    }

    @Override
    public String text(List<Question> batch) {
        return Stage.numbered(batch, question -> "dataset: " + question.name() + "\n" + question.sentences());
    }

    @Override
    public Map<Question, List<Row>> answers(List<Row> rows, List<Question> batch) {
        return Stage.byNumber(rows, batch);
    }
}
