package org.climgraph.extract.llm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.Token;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Ids;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;

/** Asks sentences for triples with quotations. Every type, relation and tuple in the prompt comes from the schema. */
final class TripleStage implements Stage<Excerpt> {
    private static final String OTHER = "other";

    private final Prompt prompt;

    TripleStage(Schema schema) {
        List<Licence> licences = schema.licences().stream()
                .filter(licence -> !SummaryStage.covers(licence))
                .toList();
        SortedMap<String, String> types = new TreeMap<>();
        SortedMap<String, List<Licence>> relations = new TreeMap<>();
        for (Licence licence : licences) {
            types.put(Ids.localName(licence.subject()), licence.subject());
            types.put(Ids.localName(licence.object()), licence.object());
            relations
                    .computeIfAbsent(Ids.localName(licence.property()), name -> new ArrayList<>())
                    .add(licence);
        }
        Map<String, ?> values = Map.of(
                "types",
                types.entrySet().stream()
                        .map(type -> Map.of("name", type.getKey(), "definition", schema.definition(type.getValue())))
                        .toList(),
                "relations",
                relations.entrySet().stream()
                        .map(relation -> Map.of(
                                "name", relation.getKey(),
                                "tuples", tuples(relation.getValue()),
                                "definition",
                                        schema.definition(
                                                relation.getValue().get(0).property())))
                        .toList());
        // The quotation comes first, so that the model has the sentence before it when it names the ends.
        this.prompt = Prompt.of(
                "triples",
                values,
                "triples",
                Prompt.Field.text("quotation"),
                Prompt.Field.text("subject"),
                Prompt.Field.oneOf("subjectType", types.keySet()),
                Prompt.Field.oneOf(
                        "relation",
                        Stream.concat(relations.keySet().stream(), Stream.of(OTHER))
                                .toList()),
                Prompt.Field.text("object"),
                Prompt.Field.oneOf("objectType", types.keySet()),
                Prompt.Field.text("otherRelation"));
    }

    /** The name of a row's relation, licensed or not. */
    static String relation(Row row) {
        boolean named =
                row.get("relation").equals(OTHER) && !row.get("otherRelation").isEmpty();
        return row.get(named ? "otherRelation" : "relation");
    }

    @Override
    public Prompt prompt() {
        return prompt;
    }

    @Override
    public String identity(Excerpt excerpt) {
        return excerpt.words();
    }

    @Override
    public String text(List<Excerpt> batch) {
        return Excerpt.joined(batch);
    }

    @Override
    public boolean continues(Excerpt previous, Excerpt next) {
        return previous.passage().equals(next.passage());
    }

    @Override
    public Map<Excerpt, List<Row>> answers(List<Row> rows, List<Excerpt> batch) {
        return Stage.byFit(rows, batch, (row, excerpt) -> {
            Set<String> quoted = words(row.get("quotation"));
            Set<String> all = words(excerpt.words());
            long shared = quoted.stream().filter(all::contains).count();
            return shared / (1.0 + quoted.size() + all.size());
        });
    }

    private static Set<String> words(String text) {
        return Token.of(text).stream().map(Token::key).collect(Collectors.toSet());
    }

    /** One relation's tuples, with the subjects that have the same objects together: {@code A|B > C; D > E}. */
    private static String tuples(List<Licence> licences) {
        Map<String, String> objects = new TreeMap<>();
        licences.forEach(
                l -> objects.merge(Ids.localName(l.subject()), Ids.localName(l.object()), TripleStage::either));
        Map<String, String> subjects = new TreeMap<>();
        objects.forEach((subject, its) -> subjects.merge(its, subject, TripleStage::either));
        return subjects.entrySet().stream()
                .map(tuple -> tuple.getValue() + " > " + tuple.getKey())
                .collect(Collectors.joining("; "));
    }

    private static String either(String one, String other) {
        return one + "|" + other;
    }
}
