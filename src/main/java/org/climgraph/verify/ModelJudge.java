package org.climgraph.verify;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.climgraph.llm.Answer;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.Candidate;
import org.climgraph.model.Proposer;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;

/**
 * Joins a language model's verdicts to the built-in judge's. The model decides only where the cues are silent on someone
 * else's candidate: it cannot overturn what a sentence plainly states, negates or supposes, so a weak one loses no fact.
 */
public final class ModelJudge implements Gate {
    private static final double DISPUTED_CONFIDENCE = 0.5;

    private final CueJudge cues;
    private final TrackRecord record;
    private final Inquiry inquiry;
    private final Supplier<JudgeStage> stage;

    public ModelJudge(Schema schema, CueJudge cues, TrackRecord record, Inquiry inquiry) {
        this.cues = cues;
        this.record = record;
        this.inquiry = inquiry;
        this.stage = Suppliers.memoize(() -> new JudgeStage(schema));
    }

    /** Whether a model alone finds each candidate supported by its quotation. Those that it did not answer are absent. */
    public static Map<Candidate, Boolean> opinions(List<Candidate> candidates, Schema schema, Inquiry inquiry) {
        JudgeStage stage = new JudgeStage(schema);
        inquiry.ask(stage, candidates);
        Map<Candidate, Boolean> opinions = new HashMap<>();
        candidates.forEach(candidate -> inquiry.answer(stage, candidate)
                .ifPresent(answer -> opinions.put(candidate, JudgeStage.supports(answer))));
        return opinions;
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.JUDGE;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        List<Ruling> byCues = cues.check(candidates);
        if (!inquiry.isSilent()) {
            inquiry.ask(
                    stage.get(),
                    byCues.stream()
                            .filter(this::isWorthAsking)
                            .map(Ruling::candidate)
                            .toList());
        }
        return byCues.stream().map(this::combine).toList();
    }

    private Ruling combine(Ruling byCues) {
        Candidate candidate = byCues.candidate();
        boolean needsModel = needsModel(candidate);
        Optional<Answer> found = inquiry.isSilent() || !isWorthAsking(byCues)
                ? Optional.empty()
                : inquiry.answer(stage.get(), candidate);
        if (found.filter(answer -> record.isReliable(answer.model())).isEmpty()) {
            String reason = found.map(answer -> answer.model() + " is no judge: most of its own quotations fail")
                    .orElse("no model has judged it");
            return needsModel
                    ? new Ruling(candidate, Verdict.unverified(stage(), "no cue states it, and " + reason))
                    : byCues;
        }
        Answer answer = found.get();
        boolean supports = JudgeStage.supports(answer);
        String opinion = answer.model() + (supports ? " finds it supported" : " finds it unsupported") + " ("
                + answer.promptVersion() + ")";
        Candidate sourced = candidate.withCited(JudgeStage.isCited(answer));
        if (needsModel) {
            return new Ruling(
                    sourced, supports ? Verdict.passed(stage(), opinion) : Verdict.rejected(stage(), opinion));
        }
        return new Ruling(
                supports ? sourced : sourced.withConfidence(DISPUTED_CONFIDENCE),
                Verdict.passed(stage(), byCues.verdict().reason() + "; " + opinion));
    }

    /** That "the flood" is a flood has the same words at both ends, and nothing to judge. */
    private boolean isWorthAsking(Ruling byCues) {
        Candidate candidate = byCues.candidate();
        return needsModel(candidate)
                || (byCues.isPassed()
                        && !Objects.equals(
                                candidate.subject().span(), candidate.object().span()));
    }

    private boolean needsModel(Candidate candidate) {
        return !candidate.proposer().equals(Proposer.BUILT_IN) && cues.isSilentOn(candidate);
    }
}
