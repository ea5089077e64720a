package org.climgraph.corpus;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.corpus.Screening.Decision;
import org.climgraph.fetch.InputFiles;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Models;
import org.climgraph.llm.Prompt;
import org.climgraph.llm.Prompt.Field;
import org.climgraph.llm.Reply;
import org.climgraph.llm.Row;
import org.climgraph.llm.Stage;
import org.climgraph.model.Ids;

/** Screens by a language model, which must show the words that meet a criterion. Its replies are kept in a folder. */
public final class ModelScreen implements Screen {
    private static final String RESEARCH = "research";
    private static final String REVIEW = "review";
    private static final List<String> KINDS = List.of(RESEARCH, REVIEW, "other field");
    /** Some records have a whole chapter for an abstract. */
    private static final int LONGEST_TEXT = 4000;

    private final Rules rules = new Rules();
    private final Stage<Work> stage = new Question();
    private final Models models;
    private final Inquiry inquiry;

    public ModelScreen(Models models, Path folder) {
        this.models = models;
        this.inquiry = Inquiry.open(replies(folder), models, reply -> {
            byte[] json = reply.toBytes();
            // Names sort by time, because the newest answer to a question counts.
            Json.save(folder.resolve(System.currentTimeMillis() + "-" + Ids.hash(reply.toString()) + ".json"), json);
        });
    }

    @Override
    public Map<String, Screening> screen(List<Work> works) {
        inquiry.ask(
                stage,
                works.stream().filter(work -> rules.byRecord(work).isEmpty()).toList());
        Map<String, Screening> screenings = new HashMap<>();
        for (Work work : works) {
            rules.byRecord(work)
                    .or(() -> inquiry.answer(stage, work)
                            .filter(answer ->
                                    answer.model().equals(models.choice().judge()))
                            .map(answer -> decide(work, answer)))
                    .or(this::unanswered)
                    .ifPresent(screening -> screenings.put(work.id(), screening));
        }
        return screenings;
    }

    @Override
    public String fault() {
        return models.stopped().orElseGet(() -> String.join("; ", inquiry.failures()));
    }

    /** One work that a model refuses must not hold up those after it. */
    private Optional<Screening> unanswered() {
        return models.stopped().isPresent()
                ? Optional.empty()
                : Optional.of(new Screening(
                        Decision.UNDECIDED,
                        "the model gave no answer",
                        models.choice().judge()));
    }

    private static Screening decide(Work work, Answer answer) {
        Row row = answer.rows().get(0);
        if (!row.get("kind").equals(RESEARCH)) {
            String reason = row.get("kind").equals(REVIEW) ? Screening.REVIEW : Screening.OTHER_FIELD;
            return new Screening(Decision.DROPPED, reason, answer.model());
        }
        List<String> met = new ArrayList<>();
        boolean invented = false;
        for (String criterion : Screening.CRITERIA) {
            String words = Ids.key(row.get(criterion));
            if (!Ids.key(work.text()).contains(words)) {
                invented = true;
            } else if (!words.isEmpty()) {
                met.add(Screening.quoting(criterion, row.get(criterion)));
            }
        }
        return met.isEmpty() && invented
                ? new Screening(Decision.UNDECIDED, "the model's quotations are not in the abstract", answer.model())
                : Screening.ofResearch(work, met, answer.model());
    }

    private static List<Reply> replies(Path folder) {
        try {
            return InputFiles.children(Files.createDirectories(folder)).stream()
                    .flatMap(file -> Json.load(file, new TypeReference<Reply>() {}).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Question implements Stage<Work> {
        private final Prompt prompt = Prompt.of(
                "screening",
                Map.of(),
                "works",
                Field.integer("id"),
                Field.oneOf("kind", KINDS),
                Field.text("model"),
                Field.text("dataset"),
                Field.text("result"));

        @Override
        public Prompt prompt() {
            return prompt;
        }

        @Override
        public String identity(Work work) {
            return StringUtils.left(work.text(), LONGEST_TEXT);
        }

        @Override
        public String text(List<Work> batch) {
            return Stage.numbered(batch, this::identity);
        }

        @Override
        public Map<Work, List<Row>> answers(List<Row> rows, List<Work> batch) {
            Map<Work, List<Row>> answers = new HashMap<>();
            Stage.byNumber(rows, batch).forEach((work, its) -> {
                if (its.size() == 1 && KINDS.contains(its.get(0).get("kind"))) {
                    answers.put(work, its);
                }
            });
            return answers;
        }

        @Override
        public boolean isJudging() {
            return true;
        }
    }
}
