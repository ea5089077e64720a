package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Span;

/** Finds the phrases that end in a word for data: "daily station observations", "逐日降水资料". */
final class NounPhrases {
    private static final int MOST_TOKENS = 24;
    private static final int MOST_CHARACTERS = 48;
    /** Numbering, conjunctions and the rest of a date, which a boundary leaves before a Chinese name. */
    private static final Pattern LEFT_OVER =
            Pattern.compile("(?:[\\s、和及与并或共)）\\]］—–~～-]|[(（]?\\d[\\d.]*+(?![A-Za-z:∶]|\\s?[km]))*+");

    private NounPhrases() {}

    /** A phrase, and its last word. */
    record Phrase(Span span, Span head) {}

    static List<Phrase> in(Clause clause) {
        return clause.isChinese() ? chinese(clause) : english(clause);
    }

    private static List<Phrase> english(Clause clause) {
        Sentence sentence = clause.sentence();
        List<Phrase> phrases = new ArrayList<>();
        List<Span> heads = clause.all(Wording.HEAD);
        for (Span head : heads) {
            int at = sentence.indexAt(head.start());
            int to = sentence.at(at).is("data")
                            && Words.singular(sentence.at(at + 1).lower()).equals("set")
                    ? at + 2
                    : at + 1;
            Token next = sentence.at(to);
            if (!heads.contains(next.span())
                    && !Wording.NOT_A_RESOURCE.isAllOf(next.text())
                    && !sentence.joinsAt(to)
                    && sentence.at(at).span().equals(head)
                    && !"/._"
                            .contains(
                                    sentence.at(at - 1).touches(sentence.at(at))
                                            ? sentence.at(at - 1).text()
                                            : " ")) {
                int first = sentence.indexAt(clause.span().start());
                phrases.add(new Phrase(sentence.span(start(sentence, at, first), to), sentence.span(at, to)));
            }
        }
        return phrases;
    }

    private static int start(Sentence sentence, int head, int first) {
        int start = head;
        for (int at = head - 1; at >= first && head - at < MOST_TOKENS; at--) {
            Token token = sentence.at(at);
            if (token.is(")")) {
                while (at >= first && !sentence.at(at).is("(")) {
                    at--;
                }
            } else if (isModifier(sentence, at)) {
                start = at;
            } else if (!isLink(sentence, at)) {
                break;
            }
        }
        return start;
    }

    private static boolean isModifier(Sentence sentence, int at) {
        Token token = sentence.at(at);
        if (!token.isWord() || sentence.joinsAt(at + 1) || sentence.joinsAt(at - 1) || token.isCode()) {
            return token.isWord();
        }
        boolean verb = (Words.isVerb(token.lower()) || Wording.USED.isAllOf(token.text()))
                && !Wording.ADJECTIVAL.isAllOf(token.text())
                && !(at > 0 && token.isCapitalised())
                && !(token.is("use") && sentence.at(at - 1).is("land"));
        return !verb && (!Words.isFunctionWord(token.lower()) || token.is("long"));
    }

    /** A mark or conjunction inside a phrase. */
    private static boolean isLink(Sentence sentence, int at) {
        Token token = sentence.at(at);
        Token before = sentence.at(at - 1);
        if (token.is("and")) {
            return !Wording.HEAD.isAllOf(before.text()) && !before.is(",");
        }
        return (token.is("in") && sentence.at(at + 1).is("situ"))
                || "°◦×+".contains(token.text())
                || ((token.isHyphen()
                                || token.is("/")
                                || (token.is(".") && sentence.at(at + 1).hasDigit()))
                        && before.touches(token)
                        && token.touches(sentence.at(at + 1)));
    }

    private static List<Phrase> chinese(Clause clause) {
        List<Phrase> phrases = new ArrayList<>();
        int free = clause.span().start();
        for (Span head : clause.all(Wording.HEAD)) {
            if (clause.text().charAt(head.start()) < 0x2E80
                    && !clause.words(head).equals("DEM")) {
                continue;
            }
            int start = Math.max(free, head.start() - MOST_CHARACTERS);
            for (Span boundary : clause.all(Wording.BOUNDARY)) {
                boolean aside = clause.bracketAround(boundary.start())
                        .filter(b -> b.end() <= head.start())
                        .isPresent();
                if (boundary.end() <= head.start() && !aside) {
                    start = Math.max(start, boundary.end());
                }
            }
            start = Math.max(
                    start,
                    clause.bracketAround(head.start()).map(b -> b.start() + 1).orElse(0));
            boolean goesOn = !phrases.isEmpty() && free == head.start();
            if (goesOn) {
                start = phrases.remove(phrases.size() - 1).span().start();
            }
            Matcher leftOver = LEFT_OVER.matcher(clause.text()).region(start, head.start());
            phrases.add(new Phrase(new Span(leftOver.lookingAt() ? leftOver.end() : start, head.end()), head));
            free = head.end();
        }
        return phrases;
    }
}
