package org.climgraph.llm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.climgraph.model.Ids;
import org.jspecify.annotations.Nullable;

/** All that models have been asked about one paper, and the way to ask them more. */
public final class Inquiry {
    /** The stage under which a batch is remembered whose reply was cut off. */
    private static final String CUT_OFF = "cut-off";

    private final Map<String, List<Answer>> answers = new ConcurrentHashMap<>();
    private final SortedSet<String> failures = new TreeSet<>();
    private final @Nullable Models models;
    private final Choice choice;
    private final Consumer<Reply> keep;

    /** The models whose answers count, where several have answered the same question. */
    public record Choice(String model, String judge) {
        String of(Stage<?> stage) {
            return stage.isJudging() ? judge : model;
        }
    }

    private Inquiry(List<Reply> replies, Choice choice, @Nullable Models models, Consumer<Reply> keep) {
        this.choice = choice;
        this.models = models;
        this.keep = keep;
        replies.forEach(this::file);
    }

    /** Of a paper that no model has read. */
    public static Inquiry none() {
        return closed(List.of(), new Choice("", ""), List.of());
    }

    /** Answers from earlier replies, oldest first, and calls no model. The failures are those of the run that got them. */
    public static Inquiry closed(List<Reply> replies, Choice choice, List<String> failures) {
        Inquiry inquiry = new Inquiry(replies, choice, null, reply -> {});
        failures.forEach(inquiry::fail);
        return inquiry;
    }

    /** Asks what the earlier replies do not answer, and hands each new reply to {@code keep} before it is used. */
    public static Inquiry open(List<Reply> replies, Models models, Consumer<Reply> keep) {
        return new Inquiry(replies, models.choice(), models, keep);
    }

    /** The model that proposes, as {@code provider:name}; empty if none has been asked. */
    public String model() {
        return choice.model();
    }

    /** Whether no answer can come, so that a stage need not prepare its questions. */
    public boolean isSilent() {
        return models == null && answers.isEmpty();
    }

    /** How often a stage whose replies vary should ask each question. */
    public int repeats() {
        return models == null ? 1 : models.limits().repeats();
    }

    /** Why some questions went unanswered; empty if none did. */
    public synchronized List<String> failures() {
        return List.copyOf(failures);
    }

    /** The answer that a question has had, without any call. */
    public <Q> Optional<Answer> answer(Stage<Q> stage, Q question) {
        List<Answer> newestFirst = answers.getOrDefault(key(stage, question), List.of());
        return newestFirst.stream()
                .filter(answer -> answer.model().equals(choice.of(stage)))
                .findFirst()
                .or(() -> newestFirst.stream().findFirst());
    }

    /** Sends the questions that the chosen model has not answered, and waits for the replies. */
    public <Q> void ask(Stage<Q> stage, List<Q> questions) {
        Models open = models;
        if (open == null) {
            return;
        }
        Set<String> seen = new HashSet<>();
        List<Q> distinct =
                questions.stream().filter(q -> seen.add(key(stage, q))).toList();
        // Answered questions are batched too, so that a resumed run sends just what an unbroken one would have.
        open.runAll(batches(stage, distinct, open.limits().passageTokens()).stream()
                .<Runnable>map(batch -> () -> send(open, stage, batch))
                .toList());
    }

    private static <Q> List<List<Q>> batches(Stage<Q> stage, List<Q> questions, int limit) {
        List<List<Q>> batches = new ArrayList<>();
        int from = 0;
        int size = 0;
        for (int i = 0; i < questions.size(); i++) {
            int tokens = stage.weight(questions.get(i));
            if (i > from) {
                boolean atBreak = !stage.continues(questions.get(i - 1), questions.get(i));
                if (size + tokens > (atBreak ? 0.9 * limit : limit)) {
                    batches.add(questions.subList(from, i));
                    from = i;
                    size = 0;
                }
            }
            size += tokens;
        }
        batches.add(questions.subList(from, questions.size()));
        return batches;
    }

    private <Q> void send(Models open, Stage<Q> stage, List<Q> batch) {
        String version = stage.prompt().version();
        List<Q> unanswered = batch.stream()
                .filter(question -> answer(stage, question)
                        .filter(a -> a.model().equals(choice.of(stage)))
                        .filter(a -> !open.refreshes() || a.promptVersion().equals(version))
                        .isEmpty())
                .toList();
        if (unanswered.isEmpty()) {
            return;
        }
        String cutOff = Ids.hash(choice.of(stage), version, stage.text(batch));
        if (answers.containsKey(cutOff)) {
            send(open, stage, batch.subList(0, batch.size() / 2));
            send(open, stage, batch.subList(batch.size() / 2, batch.size()));
        } else if (unanswered.size() < batch.size()) {
            send(open, stage, unanswered);
        } else if (call(open, stage, batch, cutOff)) {
            send(open, stage, batch);
        }
    }

    /** Whether the call brought anything that is worth keeping. */
    private <Q> boolean call(Models open, Stage<Q> stage, List<Q> batch, String cutOff) {
        Prompt prompt = stage.prompt();
        Outcome outcome = open.call(stage, Prompt.framed(stage.text(batch)));
        Map<String, List<Row>> filed = new HashMap<>();
        if (outcome instanceof Outcome.Failed failed) {
            return fail(failed.reason());
        } else if (outcome instanceof Outcome.TooLong) {
            if (batch.size() == 1) {
                return fail("a reply was cut off even for the smallest passage (see --reply-tokens)");
            }
            filed.put(cutOff, List.of());
        } else if (outcome instanceof Outcome.Text text) {
            prompt.rows(text.words())
                    .ifPresent(rows -> stage.answers(rows, batch).forEach((q, its) -> filed.put(key(stage, q), its)));
            if (filed.isEmpty()) {
                return fail("a reply was not the JSON that was asked for");
            }
        }
        String name = outcome instanceof Outcome.Text ? prompt.stage() : CUT_OFF;
        Reply reply = new Reply(name, choice.of(stage), prompt.version(), filed);
        keep.accept(reply);
        file(reply);
        return true;
    }

    private synchronized boolean fail(String reason) {
        failures.add(reason);
        return false;
    }

    private void file(Reply reply) {
        reply.answers()
                .forEach((key, rows) -> answers.merge(
                        key,
                        List.of(new Answer(rows, reply.model(), reply.promptVersion())),
                        (older, newer) ->
                                Stream.concat(newer.stream(), older.stream()).toList()));
    }

    private static <Q> String key(Stage<Q> stage, Q question) {
        return Ids.hash(stage.prompt().stage(), stage.identity(question).replaceAll("\\s+", " "));
    }
}
