package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.climgraph.model.Allowance;
import org.climgraph.model.Span;

/** Splits scientific prose, English or Chinese, into sentences. */
public final class Sentences {
    /** A citation number that follows the stop belongs to the sentence that it closes. Scans lose the space after a stop. */
    private static final Pattern STOP = Pattern.compile(
            "(?=[。．！？.!?])(?:[。．！？](?<![^\\p{IsHan}）]．)[”’」』）]*+|[.!?][\"'”’)\\]]*+(?: ?\\[\\d[\\d,;–\\- ]{0,40}](?=\\s++\\p{Lu}|\\s*+$))?(?=[\\s\\h]|$)"
                    + "|(?<=[ -]\\p{Ll}{3,20}|\\))\\.(?=\\p{Lu}\\p{L}))");

    private static final String WORD_START = "(?<![\\p{L}\\d-])";
    private static final Pattern ABBREVIATION = Wording.anyOf(WORD_START, "abbreviation", "$");
    private static final Pattern CLOSING_ABBREVIATION = Wording.anyOf(WORD_START, "closing-abbreviation", "$");
    private static final Pattern OPENER = Wording.anyOf("", "sentence-opener", "[\\s,]");
    /** A capital after a number or a degree sign is a unit or a bearing ("2 K", "30° N"). */
    private static final Pattern INITIAL = Pattern.compile("(?<![\\p{L}\\d°/-]|[\\d°]\\h)\\p{Lu}$|\\.-\\p{Lu}$");
    /** Names such as "piControl" and "amip4K" may open a sentence. */
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]++(?![\\p{Lu}\\d]|-\\p{Lu})|[,;:]");

    private static final Pattern ITEM_NUMBER = Pattern.compile("\\d{1,2}(?:\\.\\d{1,2}){0,3}");
    private static final int LOOK_BACK = 12;

    /** Longer runs are tables or lists, and the rules that compare all the words of a sentence would take too long. */
    static final int LONGEST = 10_000;

    private Sentences() {}

    /** The sentences of a passage in order, without the white space around them. */
    public static List<Span> of(String text, Span passage) {
        List<Span> sentences = new ArrayList<>();
        int start = skipSpace(text, passage.start(), passage.end());
        Matcher stop = STOP.matcher(text).region(start, passage.end());
        while (stop.find()) {
            Allowance.check();
            int next = skipSpace(text, stop.end(), passage.end());
            if (next < passage.end() && endsSentence(text, start, stop.start(), new Span(next, passage.end()))) {
                add(text, start, stop.end(), sentences);
                start = next;
            }
        }
        add(text, start, passage.end(), sentences);
        return sentences;
    }

    /** Adds a run of text, divided if it is too long. */
    private static void add(String text, int from, int to, List<Span> sentences) {
        int start = from;
        while (start < to) {
            Allowance.check();
            int cut = to - start <= LONGEST ? to : start + cut(text.substring(start, start + LONGEST));
            int end = cut;
            while (isSpace(text.charAt(end - 1))) {
                end--;
            }
            sentences.add(new Span(start, end));
            start = skipSpace(text, cut, to);
        }
    }

    /** At a line end or else a space in the second half, and never within a character. */
    private static int cut(String run) {
        return IntStream.of(run.lastIndexOf('\n'), run.lastIndexOf(' '))
                .filter(at -> at > run.length() / 2)
                .findFirst()
                .orElse(run.length() - (Character.isHighSurrogate(run.charAt(run.length() - 1)) ? 1 : 0));
    }

    private static boolean endsSentence(String text, int start, int stop, Span rest) {
        if ("。．！？".indexOf(text.charAt(stop)) >= 0) {
            return true;
        }
        if (opens(PLAIN_WORD, text, rest)) {
            return false;
        }
        if (text.charAt(stop) != '.') {
            return true;
        }
        String word = text.substring(Math.max(start, stop - LOOK_BACK), stop);
        if (ABBREVIATION.matcher(word).find() || ITEM_NUMBER.matcher(word).matches()) {
            return false;
        }
        if (CLOSING_ABBREVIATION.matcher(word).find()) {
            return Character.isUpperCase(text.charAt(rest.start()));
        }
        return !INITIAL.matcher(word).find() || opens(OPENER, text, rest);
    }

    private static boolean opens(Pattern pattern, String text, Span rest) {
        return pattern.matcher(text).region(rest.start(), rest.end()).lookingAt();
    }

    private static int skipSpace(String text, int from, int end) {
        int at = from;
        while (at < end && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
