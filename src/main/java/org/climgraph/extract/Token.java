package org.climgraph.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;

/**
 * A word, a number, an ideograph or one mark. Hyphens part words, and a point between digits does not.
 *
 * @param key as {@link Ids#key}; empty for a mark
 */
public record Token(Span span, String text, String lower, String key) {
    /** A plain text keeps its line ends, and with them its broken words. */
    private static final Pattern LINE_END_HYPHEN = Pattern.compile("-\\h*\\R\\h*(?=\\p{Ll})");

    public static List<Token> of(String text, Span within) {
        return of(text, within, false);
    }

    /** In a table, a tab or line end is a mark, so that no name runs on into the next cell. */
    static List<Token> of(String text, Span within, boolean table) {
        List<Token> tokens = new ArrayList<>();
        int at = within.start();
        while (at < within.end()) {
            int first = text.codePointAt(at);
            int end = at + Character.charCount(first);
            if (isWordPart(first)) {
                end = wordEnd(text, end, within.end());
                Matcher broken = end < within.end() && text.charAt(end) == '-'
                        ? LINE_END_HYPHEN.matcher(text).region(end, within.end())
                        : null;
                if (broken != null && Character.isLowerCase(text.charAt(end - 1)) && broken.lookingAt()) {
                    end = wordEnd(text, broken.end(), within.end());
                }
            }
            boolean space = Character.isWhitespace(first) || Character.isSpaceChar(first);
            if (!space || (table && (first == '\t' || first == '\n'))) {
                String written = text.substring(at, end);
                String word = written.indexOf('-') > 0
                        ? LINE_END_HYPHEN.matcher(written).replaceFirst("")
                        : written;
                tokens.add(new Token(new Span(at, end), word, word.toLowerCase(Locale.ROOT), Ids.key(word)));
            }
            at = end;
        }
        return tokens;
    }

    public static List<Token> of(String text) {
        return of(text, new Span(0, text.length()));
    }

    /** The tokens that are words. */
    public static List<Token> words(String text, Span within) {
        return of(text, within).stream().filter(Token::isWord).toList();
    }

    public static List<Token> words(String text) {
        return words(text, new Span(0, text.length()));
    }

    private static int wordEnd(String text, int from, int limit) {
        int end = from;
        while (end < limit && continuesWord(text, end, limit)) {
            end++;
        }
        return end;
    }

    private static boolean isWordPart(int c) {
        return Character.isLetterOrDigit(c)
                ? c < 0x2E80 || !Character.isIdeographic(c)
                : c == '₂' || c == '₃' || c == '₄';
    }

    private static boolean continuesWord(String text, int at, int limit) {
        char c = text.charAt(at);
        if (c == '.') {
            return at + 1 < limit && Character.isDigit(text.charAt(at - 1)) && Character.isDigit(text.charAt(at + 1));
        }
        return isWordPart(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    public boolean is(String word) {
        return lower.equals(word);
    }

    public boolean isWord() {
        return !key.isEmpty();
    }

    public boolean isIdeograph() {
        return text.charAt(0) >= 0x2E80 && Character.isIdeographic(text.codePointAt(0));
    }

    public boolean isHyphen() {
        return text.length() == 1 && (Character.getType(text.charAt(0)) == Character.DASH_PUNCTUATION || is("_"));
    }

    public boolean isCellEnd() {
        return is("\t") || is("\n");
    }

    public boolean isApostrophe() {
        return is("'") || is("’");
    }

    public boolean isCapitalised() {
        return Character.isUpperCase(text.charAt(0));
    }

    public boolean isNumber() {
        return isWord() && text.chars().noneMatch(Character::isLetter);
    }

    public boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    /** Whether it is written as a code and not as a word: {@code MLS}, {@code HiRAM}, {@code Aqua2}. */
    public boolean isCode() {
        int capitals = 0;
        for (int i = 0; i < text.length(); i++) {
            capitals += Character.isUpperCase(text.charAt(i)) ? 1 : 0;
        }
        return capitals >= 2 || (capitals == 1 && (hasDigit() || !isCapitalised()));
    }

    /** Whether the next token follows with no space. */
    public boolean touches(Token next) {
        return span.end() == next.span.start() && !isCellEnd() && !next.isCellEnd();
    }
}
