package org.climgraph.llm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One kind of question about a paper. {@link Inquiry} batches the questions, sends those with no answer yet, and halves
 * a batch whose reply is cut off.
 *
 * @param <Q> the smallest thing that is asked about, such as a sentence or a triple with its evidence
 */
public interface Stage<Q> {
    Prompt prompt();

    /** What makes two questions the same. It must not depend on the ontology, the vocabulary or the prompt. */
    String identity(Q question);

    /** The words to send for some questions. */
    String text(List<Q> batch);

    /** The rows of a reply by the question that they answer. A question that is left out is asked again. */
    Map<Q, List<Row>> answers(List<Row> rows, List<Q> batch);

    /** How much of a batch a question takes up, in tokens. */
    default int weight(Q question) {
        return Tokens.count(text(List.of(question)));
    }

    /** Whether a question is better not parted from the one before it. */
    default boolean continues(Q previous, Q next) {
        return false;
    }

    /** Whether the questions go to the judge's model. */
    default boolean isJudging() {
        return false;
    }

    /** Numbers the words of each question from 1, for a reply whose rows give that number as {@code id}. */
    static <Q> String numbered(List<Q> batch, Function<Q, String> words) {
        return IntStream.range(0, batch.size())
                .mapToObj(i -> "id: " + (i + 1) + "\n" + words.apply(batch.get(i)))
                .collect(Collectors.joining("\n\n"));
    }

    /** The rows of each of some {@link #numbered} questions that the reply does not leave out. */
    static <Q> Map<Q, List<Row>> byNumber(List<Row> rows, List<Q> batch) {
        Map<Q, List<Row>> found = new LinkedHashMap<>();
        for (int i = 0; i < batch.size(); i++) {
            String id = Integer.toString(i + 1);
            List<Row> its = rows.stream()
                    .filter(row -> row.get("id").equals(id))
                    .distinct()
                    .toList();
            if (!its.isEmpty()) {
                found.put(batch.get(i), its);
            }
        }
        return found;
    }

    /** Files each row under the question that it fits best, the first of equals, and counts all as answered. */
    static <Q> Map<Q, List<Row>> byFit(List<Row> rows, List<Q> batch, ToDoubleBiFunction<Row, Q> fit) {
        Map<Q, List<Row>> filed = new LinkedHashMap<>();
        batch.forEach(question -> filed.put(question, new ArrayList<>()));
        for (Row row : rows.stream().distinct().toList()) {
            Q best = Collections.max(batch, Comparator.comparingDouble(question -> fit.applyAsDouble(row, question)));
            requireNonNull(filed.get(best)).add(row);
        }
        return filed;
    }
}
