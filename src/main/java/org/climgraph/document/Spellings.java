package org.climgraph.document;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Joins a paper's lines, and decides from the paper's own spellings which line-end hyphens belong to the word. */
final class Spellings {
    private static final Pattern COMPOUND_START = Wording.anyOf("compound-start");
    private static final Pattern COMPOUND_END = Wording.anyOf("compound-end");
    private static final Pattern PREFIX = Wording.anyOf("prefix");
    private static final Pattern SUSPENDED = Pattern.compile("(?:and|or|to)[ /]");
    private static final Pattern ADDRESS = Pattern.compile("https?:|www\\.|doi[:.]|^\\(?10\\.\\d{4}");
    private static final Pattern PATH = Pattern.compile("(?!https?:|www|doi|and/or)[\\w.-]*(?:/\\w|\\.[a-z]{2})");
    private static final Pattern ADDRESS_REST = Pattern.compile("[a-z\\d/]|\\S*[/\\d]");

    /** How often each word, and each pair of words with a hyphen between them, stands whole on a line. */
    private final Map<String, Integer> counts = new HashMap<>();

    private final NavigableSet<String> words;
    private final boolean breaksWords;

    Spellings(List<String> lines) {
        lines.forEach(line -> count(line.toLowerCase(Locale.ROOT)));
        words = new TreeSet<>(counts.keySet());
        int hyphens = 0;
        int withinWords = 0;
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i - 1).endsWith("-")) {
                hyphens++;
                withinWords += timesSeen(lastWord(lines.get(i - 1)) + firstWord(lines.get(i))) > 0 ? 1 : 0;
            }
        }
        // A word processor breaks lines only at hyphens that were typed.
        breaksWords = hyphens < 8 || withinWords > hyphens / 8;
    }

    /** Leaves out the first word and a last one with a hyphen, which may be halves. */
    private void count(String line) {
        String previous = "";
        int start = 0;
        for (int end = 0; end <= line.length(); end++) {
            if (end == line.length() || !Character.isLetterOrDigit(line.charAt(end))) {
                boolean hyphen = end < line.length() && line.charAt(end) == '-';
                String word = line.substring(start, end);
                if (!word.isEmpty() && start > 0 && !(hyphen && end == line.length() - 1)) {
                    counts.merge(word, 1, Integer::sum);
                    if (!previous.isEmpty()) {
                        counts.merge(previous + "-" + word, 1, Integer::sum);
                    }
                }
                previous = hyphen ? word : "";
                start = end + 1;
            }
        }
    }

    /** Makes the end of a text ready for its next line: adds a space, drops a hyphen or leaves it as it is. */
    void prepare(StringBuilder text, String next) {
        if (text.isEmpty()) {
            return;
        }
        String token = text.substring(Math.max(text.lastIndexOf(" ") + 1, text.length() - 200));
        char last = text.charAt(text.length() - 1);
        if (ADDRESS.matcher(token).find()
                && "/.-_:=".indexOf(last) >= 0
                && ADDRESS_REST.matcher(next).lookingAt()) {
            text.append(last == '/' && next.matches("[a-z]+ .*") ? " " : "");
            return;
        }
        if (ADDRESS.matcher(token).find()
                && Character.isLetterOrDigit(last)
                && PATH.matcher(next).lookingAt()) {
            return;
        }
        if (last == '-' && token.length() > 1) {
            String left = lastWord(token);
            String right = firstWord(next);
            if (SUSPENDED.matcher(next).lookingAt() && timesSeen(left + right) == 0) {
                text.append(' ');
            } else if (!keepsHyphen(left, right)) {
                text.setLength(text.length() - 1);
            }
        } else if (!("–—/".indexOf(last) >= 0 && token.length() > 1)
                && !Characters.isChinese(last)
                && !Characters.isChinese(next.charAt(0))) {
            text.append(' ');
        }
    }

    private boolean keepsHyphen(String left, String right) {
        if (left.isEmpty()
                || right.isEmpty()
                || Character.isDigit(left.charAt(left.length() - 1))
                || Character.isDigit(right.charAt(0))) {
            return true;
        }
        int whole = timesSeen(left + right);
        int hyphenated = timesSeen(left + "-" + right);
        if (whole != hyphenated) {
            return hyphenated > whole;
        }
        if (!breaksWords
                || left.length() == 1
                || !Character.isLowerCase(left.charAt(left.length() - 1))
                || !Character.isLowerCase(right.charAt(0))) {
            return true;
        }
        String stem = right.substring(0, Math.min(4, right.length()));
        if (startsAWord(left + stem)) {
            return false;
        }
        boolean leftIsWord = timesSeen(left) > 0
                && left.length() > 2
                && !PREFIX.matcher(left).matches();
        boolean rightIsWord = timesSeen(right) > 0 && right.length() > 2;
        return startsAWord(left + "-" + stem)
                || (COMPOUND_START.matcher(left).matches() && (rightIsWord || right.length() > 5))
                || (leftIsWord && (COMPOUND_END.matcher(right).matches() || (rightIsWord && right.length() > 3)));
    }

    private int timesSeen(String word) {
        return counts.getOrDefault(word.toLowerCase(Locale.ROOT), 0);
    }

    private boolean startsAWord(String start) {
        String key = start.toLowerCase(Locale.ROOT);
        String word = words.ceiling(key);
        return word != null && word.startsWith(key);
    }

    /** The word before a line's closing hyphen. */
    private static String lastWord(String line) {
        int start = line.length() - 1;
        while (start > 0 && Character.isLetterOrDigit(line.charAt(start - 1))) {
            start--;
        }
        return line.substring(start, line.length() - 1);
    }

    private static String firstWord(String line) {
        int end = 0;
        while (end < line.length() && Character.isLetterOrDigit(line.charAt(end))) {
            end++;
        }
        return line.substring(0, end);
    }
}
