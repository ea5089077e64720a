package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;

/** A short form that a paper defines, as "long form (SF)", "Long Form, SF," or "SF (long form)", after Schwartz and Hearst (2003). */
public record Abbreviation(String shortForm, String longForm) {
    private static final int LONGEST = 14;

    public static List<Abbreviation> in(Sentence sentence, String text) {
        List<Abbreviation> found = new ArrayList<>();
        for (int open = 1; open < sentence.tokens().size(); open++) {
            int end = sentence.compoundEnd(open + 1);
            if (sentence.at(open).is(",")
                    && sentence.at(end).is(",")
                    && sentence.at(open - 1).isCapitalised()
                    && isShortForm(sentence, open + 1, end)) {
                define(sentence.span(open + 1, end), sentence, 0, open, text)
                        .filter(Abbreviation::isSpeltOut)
                        .ifPresent(found::add);
            }
            if (!sentence.at(open).is("(")) {
                continue;
            }
            int close = open + 1;
            while (close < sentence.tokens().size()
                    && !"(),;:".contains(sentence.at(close).text())) {
                close++;
            }
            if (close == open + 1) {
                continue;
            }
            int before = sentence.compoundStart(open - 1);
            if (isShortForm(sentence, open + 1, close)) {
                define(sentence.span(open + 1, close), sentence, 0, open, text).ifPresent(found::add);
            } else if (isShortForm(sentence, before, open)) {
                define(sentence.span(before, open), sentence, open + 1, close, text)
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** Between commas a code may as well be the next item of a list, so its long form must be words alone. */
    private boolean isSpeltOut() {
        List<Token> words = Token.of(longForm);
        return words.size() > 2 && words.stream().allMatch(word -> word.isWord() && !word.isCode());
    }

    private static boolean isShortForm(Sentence sentence, int from, int to) {
        int length = sentence.span(from, to).length();
        int end = sentence.compoundEnd(from);
        boolean onePiece = end == to
                || (sentence.compoundEnd(end) == to
                        && (sentence.at(end).isCode() || sentence.at(end).text().length() < 4))
                || (sentence.at(end).is("/") && end + 2 == to);
        return onePiece
                && length >= 2
                && length <= LONGEST
                && sentence.tokens().subList(from, to).stream().anyMatch(Token::isCode);
    }

    /** Finds the long form that ends at {@code to}: by initials where they spell the short form, else by any letters. */
    private static Optional<Abbreviation> define(Span shortSpan, Sentence sentence, int limit, int to, String text) {
        String shortForm = shortSpan.of(text);
        String letters = Ids.key(Words.singular(shortForm)).replaceAll("\\d", "");
        if (letters.length() < 2 || !sentence.at(to - 1).isWord()) {
            return Optional.empty();
        }
        int most = Math.min(letters.length() + 5, letters.length() * 2 + 1);
        int shortest = -1;
        StringBuilder initials = new StringBuilder();
        StringBuilder all = new StringBuilder();
        for (int from = to - 1, words = 0; from >= limit && words < most; from--) {
            Token token = sentence.at(from);
            if ("();:[]".contains(token.text())
                    || Words.BE.has(token)
                    || (token.text().endsWith("s") && Words.VERB.has(Words.singular(token.text())))) {
                break;
            }
            // In "feedbacks associated with freshwater flux (FWF)" the initials fit by chance.
            if (shortest >= 0
                    && token.text().endsWith("ed")
                    && Words.PREPOSITION.has(sentence.at(from + 1))
                    && !token.isCapitalised()) {
                break;
            }
            if (!token.isWord()) {
                continue;
            }
            words++;
            initials.insert(0, token.key().charAt(0));
            all.insert(0, token.key());
            if (token.key().charAt(0) == letters.charAt(0) && !Words.isFunctionWord(token.lower())) {
                if (isSubsequence(letters, initials)) {
                    shortest = from;
                    break;
                }
                if (shortest < 0 && isSubsequence(letters, all)) {
                    shortest = from;
                }
            }
        }
        // In brackets the long form is all that they hold, but for an article.
        if (shortest < 0
                || (limit > 0
                        && sentence.compoundStart(shortest)
                                > (Words.DETERMINER.has(sentence.at(limit)) ? limit + 1 : limit))) {
            return Optional.empty();
        }
        String longForm = sentence.span(Math.max(limit, sentence.compoundStart(shortest)), to)
                .of(text)
                .replaceAll("\\s+", " ");
        return longForm.length() > shortForm.length() + 2
                ? Optional.of(new Abbreviation(shortForm, longForm))
                : Optional.empty();
    }

    private static boolean isSubsequence(String letters, CharSequence within) {
        int found = 0;
        for (int i = 0; i < within.length() && found < letters.length(); i++) {
            if (within.charAt(i) == letters.charAt(found)) {
                found++;
            }
        }
        return found == letters.length();
    }
}
