package org.climgraph.verify;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.extract.fact.Stance;
import org.climgraph.extract.fact.Statement;
import org.climgraph.model.Candidate;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;

/** The built-in judge: passes a triple only if a cue joins its ends in the evidence, plainly and without doubt. */
public final class CueJudge implements Gate {
    private static final Pattern CITATION = Pattern.compile(
            "\\bet\\s+al\\b|\\p{Lu}[\\p{L}-]+,?\\s+\\(?(?:19|20)\\d\\d[a-z]?[);]|\\[\\d+(?:\\s*[,–-]\\s*\\d+)*]");

    private final ImmutableListMultimap<String, Statement> byProperty;

    /** Takes all that the paper's sentences were read to say. */
    public CueJudge(List<Statement> statements) {
        this.byProperty = Multimaps.index(statements, Statement::property);
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.JUDGE;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        return candidates.stream()
                .map(c -> new Ruling(c.withCited(isCited(c.quotation())), verdict(c)))
                .toList();
    }

    /** Whether no cue joins the ends, either to state the triple or to deny it. */
    boolean isSilentOn(Candidate candidate) {
        return statement(candidate).filter(s -> s.stance() != Stance.UNJOINED).isEmpty();
    }

    private Optional<Statement> statement(Candidate candidate) {
        return byProperty.get(candidate.property()).stream()
                .filter(s -> is(s.subject(), candidate.subject(), candidate)
                        && is(s.object(), candidate.object(), candidate))
                .min(Comparator.comparing((Statement s) -> !s.subject()
                                        .span()
                                        .equals(candidate.subject().span())
                                || !s.object().span().equals(candidate.object().span()))
                        .thenComparing(Statement::stance));
    }

    private Verdict verdict(Candidate candidate) {
        Optional<Statement> statement = statement(candidate);
        return switch (statement.map(Statement::stance).orElse(Stance.UNJOINED)) {
            case STATED ->
                Verdict.passed(stage(), "stated by " + statement.orElseThrow().wording());
            case NEGATED -> Verdict.rejected(stage(), "the sentence negates it");
            case HYPOTHETICAL -> Verdict.rejected(stage(), "the sentence only supposes it");
            case UNJOINED -> Verdict.rejected(stage(), "the two only occur together: no cue joins them");
        };
    }

    private static boolean is(Mention mention, Candidate.End end, Candidate candidate) {
        Span span = end.span();
        Span evidence = candidate.evidence();
        return span != null
                && evidence != null
                && evidence.contains(mention.span())
                && (mention.span().overlaps(span) || mention.text().equals(end.words()));
    }

    /** Whether a sentence points to another work and not to the authors' own. */
    private static boolean isCited(String quotation) {
        return CITATION.matcher(quotation).find()
                && Token.of(quotation).stream().noneMatch(Words.OWN_WORK::has);
    }
}
