package org.climgraph.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Entity;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/** Asks which of some listed things a name is, if any. A model can only point at an option, never give an id. */
final class ChoiceStage implements Stage<ChoiceStage.Ballot> {
    private static final String ENTITY = "entity";

    private final Prompt prompt =
            Prompt.of("link", Map.of(), "choices", Prompt.Field.integer("id"), Prompt.Field.integer("option"));
    private final Schema schema;
    private final Vocabulary vocabulary;

    /** A name with its options in one of two orders, which give no option the same number. */
    record Ballot(LinkFallback.Unsettled name, boolean shifted) {
        /** Empty stands for none of them. */
        List<Optional<Entity>> options() {
            List<Optional<Entity>> options = new ArrayList<>();
            name.options().forEach(option -> options.add(Optional.of(option)));
            options.add(shifted ? 0 : options.size(), Optional.empty());
            return options;
        }
    }

    ChoiceStage(Schema schema, Vocabulary vocabulary) {
        this.schema = schema;
        this.vocabulary = vocabulary;
    }

    static boolean chose(Answer answer, Entity option) {
        return answer.rows().get(0).get(ENTITY).equals(option.id());
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(Ballot ballot) {
        return ballot.shifted() + "\0" + ballot.name().mention().text() + "\0"
                + ballot.name().sentence();
    }

    @Override
    public String text(List<Ballot> batch) {
        return Stage.numbered(batch, ballot -> {
            StringBuilder text =
                    new StringBuilder("name: " + ballot.name().mention().text() + "\nsentence: "
                            + ballot.name().sentence());
            int number = 0;
            for (Optional<Entity> option : ballot.options()) {
                text.append("\noption " + ++number + ": "
                        + option.map(this::describe).orElse("none of these"));
            }
            return text.toString();
        });
    }

    /** The option's id is kept and not its number, which an import would change. */
    @Override
    public Map<Ballot, List<Row>> answers(List<Row> rows, List<Ballot> batch) {
        Map<Ballot, List<Row>> answers = new HashMap<>();
        Stage.byNumber(rows, batch).forEach((ballot, its) -> {
            List<Optional<Entity>> options = ballot.options();
            String id = IntStream.range(0, options.size())
                    .filter(i -> its.stream().allMatch(row -> row.get("option").equals(Integer.toString(i + 1))))
                    .mapToObj(i -> options.get(i).map(Entity::id).orElse(""))
                    .collect(Collectors.joining());
            answers.put(ballot, List.of(new Row(Map.of(ENTITY, id))));
        });
        return answers;
    }

    private String describe(Entity entity) {
        Stream<String> context = Stream.concat(
                vocabulary.ancestors(entity).stream().limit(2).map(place -> "in " + place.label()),
                entity.names().stream().skip(1).limit(2).map(alias -> "also " + alias.text()));
        return Stream.concat(Stream.of(schema.label(entity.type())), context)
                .collect(Collectors.joining(", ", entity.label() + " (", ")"));
    }
}
