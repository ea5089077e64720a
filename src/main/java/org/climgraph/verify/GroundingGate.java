package org.climgraph.verify;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;

/**
 * Rejects a candidate whose quotation is not in the paper, alters a number or name, or does not name both ends. What
 * passes carries the paper's own words, as whole sentences, so that no "not" is cut off before the judge sees them.
 */
public final class GroundingGate implements Gate {
    private static final double MINIMUM_SIMILARITY = 0.8;
    private static final int LONGEST_QUOTATION = 5_000;

    private final Document document;
    private final List<Sentence> sentences;
    private final Ends ends;
    private final Supplier<Quotations> quotations;

    public GroundingGate(Document document, List<Sentence> sentences, List<Mention> mentions) {
        this.document = document;
        this.sentences = sentences;
        this.ends = new Ends(document, sentences, mentions);
        this.quotations = Suppliers.memoize(() -> new Quotations(sentences));
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.GROUNDING;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        return candidates.stream().map(this::check).toList();
    }

    private Ruling check(Candidate candidate) {
        String quotation = candidate.quotation();
        Span claimed = candidate.evidence();
        if (sentences.isEmpty()) {
            return new Ruling(candidate, Verdict.unverified(stage(), "the paper's text is not at hand"));
        }
        if (claimed != null
                && document.text().startsWith(quotation, claimed.start())
                && claimed.length() == quotation.length()) {
            return withEnds(candidate, claimed, 1);
        }
        if (quotation.length() > LONGEST_QUOTATION) {
            return reject(candidate, "the quotation is longer than " + LONGEST_QUOTATION + " characters");
        }
        Optional<Quotations.Found> found = quotations.get().locate(quotation, MINIMUM_SIMILARITY);
        if (found.isEmpty()) {
            return reject(candidate, "the quotation is not in the paper");
        }
        Span span = found.get().span();
        Span whole = Sentence.around(sentences, span)
                .span()
                .union(Sentence.around(sentences, new Span(span.end() - 1, span.end()))
                        .span());
        return altered(quotation, whole)
                .map(word -> reject(candidate, "the quotation has \"" + word + "\" where the paper does not"))
                .orElseGet(() -> withEnds(candidate, whole, found.get().similarity()));
    }

    /** The first number, name or negation of the quotation that the paper's words lack, taking them in order. */
    private Optional<String> altered(String quotation, Span evidence) {
        List<Token> theirs = Token.words(document.text(), evidence);
        List<Token> ours = Token.words(quotation);
        int at = 0;
        for (int i = 0; i < ours.size(); i++) {
            Token token = ours.get(i);
            if (token.hasDigit()
                    || token.isCode()
                    || Words.NEGATION.has(token)
                    || (token.isCapitalised() && i > 0 && !Words.isFunctionWord(token.lower()))) {
                while (at < theirs.size() && !isSame(ours, i, theirs, at) && !isSame(theirs, at, ours, i)) {
                    at++;
                }
                if (at == theirs.size()) {
                    return Optional.of(token.text());
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a token is another, or the other with its neighbour: one text has "CO2" where the other has "CO 2". */
    private static boolean isSame(List<Token> ones, int one, List<Token> others, int other) {
        Token token = ones.get(one);
        if (token.isNumber()) {
            return token.is(others.get(other).lower());
        }
        String key = others.get(other).key();
        return token.key().equals(key)
                || (other + 1 < others.size()
                        && token.key().equals(key + others.get(other + 1).key()))
                || (other > 0 && token.key().equals(others.get(other - 1).key() + key));
    }

    private Ruling withEnds(Candidate candidate, Span evidence, double similarity) {
        Optional<Candidate.End> subject = ends.place(candidate.subject(), evidence);
        Optional<Candidate.End> object = ends.place(candidate.object(), evidence);
        if (subject.isEmpty() || object.isEmpty()) {
            String missing = (subject.isEmpty() ? candidate.subject() : candidate.object()).words();
            return reject(candidate.groundedAt(evidence, document), "the quotation does not name \"" + missing + "\"");
        }
        Span whole = evidence;
        for (Candidate.End end : List.of(subject.get(), object.get())) {
            Span span = end.span();
            whole = span == null || evidence.contains(span)
                    ? whole
                    : whole.union(Sentence.around(sentences, span).span());
        }
        String reason = similarity == 1
                ? "quoted exactly"
                : String.format(Locale.ROOT, "%.0f%% like the paper's words", 100 * similarity);
        return new Ruling(
                candidate.withEnds(subject.get(), object.get()).groundedAt(whole, document),
                Verdict.passed(stage(), reason));
    }

    private Ruling reject(Candidate candidate, String reason) {
        return new Ruling(candidate, Verdict.rejected(stage(), reason));
    }
}
