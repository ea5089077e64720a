package org.climgraph.verify;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.model.Candidate;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Decisions;
import org.climgraph.model.Document;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;
import org.jspecify.annotations.Nullable;

/** Puts a curator's word in place of the judge's. The other gates still apply, so no decision can license a triple. */
public final class CuratorGate implements Gate {
    private static final Proposer CURATOR = new Proposer("curator", null, null);

    private final List<Map.Entry<Correction.OfFact, Decision>> latestFirst;
    private final Gate judge;

    /** Takes the decisions on one paper. */
    public CuratorGate(Decisions decisions, Gate judge) {
        this.latestFirst = Lists.reverse(decisions.inForce(Correction.OfFact.class));
        this.judge = judge;
    }

    /** The facts that a curator accepted and that no extractor proposes any longer. */
    public List<Candidate> missingFrom(List<Candidate> proposed, Document document) {
        List<Candidate> missing = new ArrayList<>();
        for (Map.Entry<Correction.OfFact, Decision> entry : latestFirst) {
            Correction.OfFact fact = entry.getKey();
            Span subject = fact.subject();
            if (entry.getValue().action() == Decision.Action.ACCEPT
                    && subject != null
                    && proposed.stream().noneMatch(c -> concerns(fact, c))
                    && missing.stream().noneMatch(c -> concerns(fact, c))) {
                missing.add(new Candidate(
                        new Candidate.End(subject.of(document.text()), fact.subjectType(), subject, null),
                        fact.property(),
                        new Candidate.End(fact.object().of(document.text()), fact.objectType(), fact.object(), null),
                        fact.evidence().of(document.text()),
                        fact.evidence(),
                        List.of(),
                        CURATOR,
                        1,
                        false));
            }
        }
        return missing;
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.JUDGE;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        // The judge sees decided candidates too, so that undoing a decision needs no call to a model.
        Iterator<Ruling> judged = judge.check(candidates).iterator();
        List<Ruling> rulings = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Ruling ruling = judged.next();
            rulings.add(decisionOn(candidate)
                    .map(decision -> overrule(ruling, decision))
                    .orElse(ruling));
        }
        return rulings;
    }

    private Optional<Decision> decisionOn(Candidate candidate) {
        return latestFirst.stream()
                .filter(entry -> concerns(entry.getKey(), candidate))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Ruling overrule(Ruling ruling, Decision decision) {
        String by = " by " + decision.signature().curator() + (decision.note().isEmpty() ? "" : ": " + decision.note());
        return decision.action() == Decision.Action.ACCEPT
                ? new Ruling(
                        ruling.candidate().withConfidence(1),
                        Verdict.passed(stage(), "accepted" + by).on(decision))
                : new Ruling(
                        ruling.candidate(),
                        Verdict.rejected(stage(), "rejected" + by).on(decision));
    }

    private static boolean concerns(Correction.OfFact fact, Candidate candidate) {
        return fact.property().equals(candidate.property())
                && (fact.subject() == null
                        || overlap(fact.subject(), candidate.subject().span()))
                && overlap(fact.object(), candidate.object().span());
    }

    private static boolean overlap(Span decided, @Nullable Span proposed) {
        return proposed != null && decided.overlaps(proposed);
    }
}
