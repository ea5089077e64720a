package org.climgraph.verify;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;

/** Finds where a paper names the subject or object of a candidate. */
record Ends(Document document, List<Sentence> sentences, List<Mention> mentions) {
    private static final int SENTENCES_BACK = 2;
    /** No more words make a term, such as a field of study, which a paper need not name. */
    private static final int LONGEST_TERM = 5;

    /** Finds an end in the evidence or, as a pronoun may stand for it there, in the sentences just before. */
    Optional<Candidate.End> place(Candidate.End end, Span evidence) {
        if (end.span() != null && evidence.contains(end.span())) {
            return Optional.of(end);
        }
        if (end.span() == null && end.entity() != null) {
            return Optional.of(end).filter(this::inventsNothing).filter(own -> echoes(own, evidence));
        }
        Sentence first = Sentence.around(sentences, evidence);
        int index = sentences.indexOf(first);
        int back = index;
        while (index - back < SENTENCES_BACK
                && back > 0
                && sentences.get(back - 1).passage().equals(first.passage())) {
            back--;
        }
        Span before = new Span(sentences.get(back).span().start(), first.span().start());
        return find(end, evidence).or(() -> find(end, before));
    }

    /** A summary is in the model's own words, but its numbers and codes must be the paper's. */
    private boolean inventsNothing(Candidate.End end) {
        return Token.of(end.words()).stream()
                .filter(token -> token.hasDigit() || token.isCode())
                .allMatch(token -> sentences.stream()
                        .flatMap(sentence -> sentence.tokens().stream())
                        .anyMatch(other -> other.lower().equals(token.lower())));
    }

    /** A statement that shares no word with its evidence does not come from it. */
    private boolean echoes(Candidate.End end, Span evidence) {
        List<Token> words = Token.words(end.words());
        List<String> quoted = Token.of(document.text(), evidence).stream()
                .map(token -> Words.singular(token.lower()))
                .toList();
        return words.size() <= LONGEST_TERM
                || words.stream()
                        .map(Token::lower)
                        .filter(word -> !Words.isFunctionWord(word))
                        .anyMatch(word -> quoted.contains(Words.singular(word)));
    }

    /** A mention of the same thing under any of the paper's names for it, or else the very words, unless they are only part of a code. */
    private Optional<Candidate.End> find(Candidate.End end, Span within) {
        String key = Ids.key(Words.singular(end.words()));
        List<String> names = mentions.stream()
                .filter(m -> Ids.key(Words.singular(m.text())).equals(key)
                        || Ids.key(Words.singular(m.name())).equals(key))
                .map(Mention::name)
                .distinct()
                .toList();
        Optional<Mention> mention = mentions.stream()
                .filter(m -> within.contains(m.span()) && names.contains(m.name()))
                .max(Comparator.comparing((Mention m) -> Ids.key(m.text()).equals(Ids.key(end.words()))));
        return mention.map(Mention::span)
                .or(() -> words(key, within))
                .map(span -> new Candidate.End(span.of(document.text()), end.type(), span, end.entity()));
    }

    private Optional<Span> words(String key, Span within) {
        List<Token> tokens = Token.words(document.text(), within);
        for (int from = 0; from < tokens.size(); from++) {
            String run = "";
            for (int to = from; to < tokens.size() && key.startsWith(run); to++) {
                Span span = tokens.get(from).span().union(tokens.get(to).span());
                if ((run + Ids.key(Words.singular(tokens.get(to).text()))).equals(key)
                        && mentions.stream()
                                .noneMatch(m -> m.span().contains(span)
                                        && !m.span().equals(span)
                                        && Token.of(m.text()).stream().anyMatch(Token::isCode))) {
                    return Optional.of(span);
                }
                run += tokens.get(to).key();
            }
        }
        return Optional.empty();
    }
}
