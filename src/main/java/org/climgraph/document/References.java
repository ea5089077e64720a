package org.climgraph.document;

import java.util.regex.Pattern;

/** Recognises an entry of a reference list. */
final class References {
    private static final String SURNAME = "(?:\\p{Ll}{2,3} ){0,2}\\p{Lu}[\\p{L}'’-]++(?: \\p{Lu}[\\p{Ll}'’-]++)?";
    private static final Pattern AUTHOR = Pattern.compile("(?:\\[\\d{1,3}]|\\d{1,3}\\.?)?\\s*" + SURNAME
            + "(?:, \\p{Lu}\\.|,? \\p{Lu}{1,3}(?: \\p{Lu})*+(?:[,;]| and | et al| \\(?\\d{4}))"
            + "|(?:\\[\\d{1,3}]|\\d{1,3}\\.)\\s*(?:\\p{Lu}\\.[ -]?){1,3}" + SURNAME + ",");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:19|20)\\d\\d(?!\\d)");
    /** Chinese journals mark each work's kind, as in "[J]." for an article. */
    private static final Pattern KIND_MARK = Pattern.compile("[\\[［][JMDCR](?:/OL)?[\\]］]\\s?(?:[.．]|//)");

    private References() {}

    static boolean isEntry(String words) {
        return (AUTHOR.matcher(words).lookingAt() && hasYear(words)) || hasKindMark(words);
    }

    static boolean hasKindMark(String words) {
        return KIND_MARK.matcher(words).find();
    }

    static boolean hasYear(String words) {
        return YEAR.matcher(words).find();
    }
}
