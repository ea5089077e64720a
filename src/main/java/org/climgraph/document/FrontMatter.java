package org.climgraph.document;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Recognises what stands around a title: authors, affiliations and the publisher's notices. */
final class FrontMatter {
    private static final Pattern IMPRINT = Wording.anyOf("imprint");
    private static final Pattern MASTHEAD = Wording.anyOf("masthead");
    private static final Pattern AFFILIATION = Wording.anyOf("affiliation");
    private static final Pattern LOWER_CASE_WORD = Pattern.compile(
            "(?<![\\p{L}\\d'’@./-])(?!(?:and|of|for|the|de[lrns]?|van|von|la|et|für|di|da)\\b)\\p{Ll}{2,}+(?![@\\d])");
    private static final Pattern CAPITALISED_WORD = Pattern.compile("(?<!\\p{L})\\p{Lu}[\\p{L}.]");
    private static final Pattern NAME_LIST =
            Pattern.compile("\\p{Lu}[\\p{L}.'’-]*+(?:\\s\\p{L}[\\p{L}.'’-]*+){1,3}?\\s?(?:[,;&·*\\d\\[]|and\\s)");
    private static final Pattern CHINESE_NAMES = Pattern.compile(
            "(?:\\p{IsHan}\\s?\\p{IsHan}{1,2}+[^\\p{IsHan}。]{1,40}+){1,30}+\\p{IsHan}{2,3}+[^\\p{IsHan}。]*+");
    private static final Pattern TITLE_LABEL = Pattern.compile("(?i)^(?:title|题目|标题)\\s*[:：]\\s*");
    private static final int LONGEST_TITLE = 300;

    private FrontMatter() {}

    /** Dates, licences, addresses for correspondence and the like. */
    static boolean isImprint(String words) {
        return IMPRINT.matcher(words).lookingAt();
    }

    /** A label such as "Research article". */
    static boolean isMasthead(String words) {
        return words.length() < 80 && MASTHEAD.matcher(words).matches();
    }

    static boolean precedesTitle(String words) {
        return isImprint(words) || isMasthead(words);
    }

    /** Whether the words are short enough for a title and are not a sentence. */
    static boolean mayBeTitle(String words) {
        return words.length() <= LONGEST_TITLE && !words.endsWith(".") && !words.endsWith("。");
    }

    static String withoutTitleLabel(String words) {
        return TITLE_LABEL.matcher(words).replaceFirst("");
    }

    static boolean isByline(String words) {
        return (NAME_LIST.matcher(words).lookingAt() && !isProse(words))
                || CHINESE_NAMES.matcher(words).matches();
    }

    static boolean isAffiliation(String words) {
        return !isProse(words)
                && AFFILIATION
                        .matcher(StringUtils.left(words, Sentences.LONGEST))
                        .find();
    }

    /** Names and addresses are nearly all capitalised, and sentences are not. */
    static boolean isProse(String words) {
        String head = StringUtils.left(words, Sentences.LONGEST);
        return words.contains("。")
                || 4 * LOWER_CASE_WORD.matcher(head).results().count()
                        > CAPITALISED_WORD.matcher(head).results().count();
    }
}
