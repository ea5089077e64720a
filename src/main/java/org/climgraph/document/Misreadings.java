package org.climgraph.document;

import java.util.regex.Pattern;

/** Mends the slips of character recognition that cannot be anything else. */
final class Misreadings {
    /** The character for "one" looks like the dash of a range. */
    private static final Pattern DASH = Pattern.compile("(?<=\\d|\\d ?[年月日°′]) ?一(?= ?\\d)");

    private static final Pattern YEAR =
            Pattern.compile("(?<![A-Za-z\\d])(?:19\\d[Oo]|2[Oo][\\dOo]{2}|20[Oo][\\dOo]|20\\d[Oo])(?![A-Za-z\\d])");
    /** What is left of a line end. In a byline such a space divides names. */
    private static final Pattern SPACE_IN_CHINESE = Pattern.compile("(?<=\\p{IsHan}) (?=\\p{IsHan})");

    private static final int LONGEST_BYLINE = 150;

    private Misreadings() {}

    static String mended(String words) {
        String mended = YEAR.matcher(words).replaceAll(year -> year.group().replaceAll("[Oo]", "0"));
        if (mended.indexOf('一') >= 0) {
            mended = DASH.matcher(mended).replaceAll("—");
        }
        boolean prose = mended.indexOf('。') >= 0 || mended.startsWith("<") || mended.length() > LONGEST_BYLINE;
        return prose ? SPACE_IN_CHINESE.matcher(mended).replaceAll("") : mended;
    }
}
