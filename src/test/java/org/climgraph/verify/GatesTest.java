package org.climgraph.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.climgraph.Prose;
import org.climgraph.model.Candidate;
import org.climgraph.model.Fact;
import org.climgraph.model.Proposer;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatesTest {
    private static final String SENTENCE =
            "Since August 2004 the MLS instrument has measured ozone at 55 levels on every day of the year.";
    private static final String PAPER =
            "The Microwave Limb Sounder (MLS) is old. " + SENTENCE + " We do not claim that OMI measures methane.";

    private static Fact gated(
            String paper, String subject, String subjectType, String object, String objectType, String quotation) {
        Candidate candidate = new Candidate(
                new Candidate.End(subject, Terms.cg(subjectType), null, null),
                Terms.cg("measuresVariable"),
                new Candidate.End(object, Terms.cg(objectType), null, null),
                quotation,
                null,
                List.of(),
                new Proposer("a test", null, null),
                0.5,
                false);
        List<Fact> facts = Prose.of(paper, candidate).findings().facts();
        return facts.get(facts.size() - 1);
    }

    private static Fact quoting(String quotation) {
        return gated(PAPER, "MLS", "Instrument", "ozone", "Variable", quotation);
    }

    @Test
    void storesThePapersWordsForALooseQuotation() {
        Fact fact =
                quoting("since August 2004, the MLS instrument measured ozone at 55 levels on each day of the year");
        assertThat(fact.accepted()).isTrue();
        assertThat(fact.candidate().quotation()).isEqualTo(SENTENCE);
        assertThat(fact.candidate().subject().span().of(PAPER)).isEqualTo("MLS");
    }

    @ParameterizedTest
    @CsvSource({"2004,2005", "55,5.5", "August,April", "MLS,MLT", "has measured,has not measured"})
    void rejectsAnAlteredNumberOrName(String from, String to) {
        Verdict verdict = quoting(SENTENCE.replace(from, to)).refusal().orElseThrow();
        assertThat(verdict.gate()).isEqualTo(Verdict.Stage.GROUNDING);
        assertThat(verdict.reason()).contains("where the paper does not");
    }

    @ParameterizedTest
    @CsvSource({"Figure 3 shows that MLS measures ozone very well indeed.", "''", "..."})
    void rejectsAnInventedQuotation(String quotation) {
        assertThat(quoting(quotation).refusal().orElseThrow().reason()).isEqualTo("the quotation is not in the paper");
    }

    @Test
    void judgesTheWholeSentenceOfAClippedQuotation() {
        Fact fact = gated(PAPER, "OMI", "Instrument", "methane", "Variable", "OMI measures methane");
        assertThat(fact.refusal().orElseThrow().reason()).isEqualTo("the sentence negates it");
    }

    @Test
    void findsAnEndUnderThePapersOtherNameForIt() {
        assertThat(gated(PAPER, "Microwave Limb Sounder", "Instrument", "ozone", "Variable", SENTENCE)
                        .accepted())
                .isTrue();
    }

    @Test
    void rejectsAnEndThatTheQuotationDoesNotName() {
        assertThat(gated(PAPER, "MLS", "Instrument", "methane", "Variable", SENTENCE)
                        .refusal()
                        .orElseThrow()
                        .reason())
                .isEqualTo("the quotation does not name \"methane\"");
    }

    @Test
    void groundsAReversedTupleAndRejectsIt() {
        Fact fact = gated(PAPER, "ozone", "Variable", "MLS", "Instrument", SENTENCE);
        assertThat(fact.refusal().orElseThrow().gate()).isEqualTo(Verdict.Stage.CONFORMANCE);
        assertThat(fact.passed(Verdict.Stage.GROUNDING)).isTrue();
    }

    @Test
    void neverAcceptsWithoutThePapersText() {
        Fact fact = gated("", "MLS", "Instrument", "ozone", "Variable", SENTENCE);
        assertThat(fact.refusal().orElseThrow().outcome()).isEqualTo(Verdict.Outcome.UNVERIFIED);
        assertThat(fact.accepted()).isFalse();
    }

    @Property(seed = "3", tries = 60)
    void aFewLostLettersDoNotMoveTheEvidence(
            @ForAll @IntRange(min = 63, max = 85) int at, @ForAll @IntRange(min = 1, max = 6) int lost) {
        assertThat(quoting(SENTENCE.substring(0, at) + SENTENCE.substring(at + lost))
                        .candidate()
                        .quotation())
                .isEqualTo(SENTENCE);
    }
}
