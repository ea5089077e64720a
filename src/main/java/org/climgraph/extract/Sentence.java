package org.climgraph.extract;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.climgraph.document.Sentences;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;

/** A sentence of a paper's content, with its tokens. */
public record Sentence(Span span, Passage passage, List<Token> tokens) {
    private static final int TOKEN_BYTES = 160;
    private static final Token NONE = new Token(new Span(0, 0), " ", " ", "");

    public static List<Sentence> of(Document document) {
        String text = document.text();
        return document.content().stream()
                .flatMap(passage -> Sentences.of(text, passage.span()).stream().map(span -> of(text, span, passage)))
                .toList();
    }

    private static Sentence of(String text, Span span, Passage passage) {
        List<Token> tokens = Token.of(text, span, passage.kind() == Passage.Kind.TABLE);
        Allowance.claim(TOKEN_BYTES * (tokens.size() + 1L));
        return new Sentence(span, passage, tokens);
    }

    /** The last of a document's sentences that starts no later than a span does. */
    public static Sentence around(List<Sentence> sentences, Span span) {
        int found = Collections.binarySearch(
                Lists.transform(sentences, s -> s.span().start()), span.start());
        return sentences.get(found >= 0 ? found : Math.max(0, -found - 2));
    }

    /** The index of the first token that ends after an offset. */
    public int indexAt(int offset) {
        int found = Collections.binarySearch(
                Lists.transform(tokens, token -> token.span().end()), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The token at an index, or a blank one past either end, so that rules can look around freely. */
    public Token at(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** The span of the tokens from one index up to another. */
    public Span span(int from, int to) {
        return at(from).span().union(at(to - 1).span());
    }

    /** Where the sentence first has some whole words, whatever their case, spacing and marks. */
    public Optional<Span> find(String words) {
        String wanted = Ids.key(words);
        for (int from = 0; from < tokens.size(); from++) {
            int matched = 0;
            for (int i = from; at(from).isWord() && i < tokens.size() && wanted.startsWith(at(i).key(), matched); i++) {
                matched += at(i).key().length();
                if (matched == wanted.length()) {
                    return Optional.of(span(from, i + 1));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the token at an index is a hyphen that joins its neighbours. */
    public boolean joinsAt(int index) {
        return at(index).isHyphen()
                && at(index - 1).touches(at(index))
                && at(index).touches(at(index + 1))
                && at(index - 1).isWord()
                && at(index + 1).isWord();
    }

    /** The index after the hyphenated compound that goes on from a word. */
    public int compoundEnd(int index) {
        int end = index + 1;
        while (joinsAt(end)) {
            end += 2;
        }
        return end;
    }

    /** The index at which the hyphenated compound that holds a word begins. */
    public int compoundStart(int index) {
        int start = index;
        while (joinsAt(start - 1)) {
            start -= 2;
        }
        return start;
    }
}
