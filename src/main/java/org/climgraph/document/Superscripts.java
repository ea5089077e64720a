package org.climgraph.document;

import java.util.regex.Pattern;

/** Writes raised text on the line, so that a citation number never becomes part of a name. */
final class Superscripts {
    private static final Pattern NUMBERS =
            Pattern.compile("\\(?\\d{1,3}(?:\\s?[,–−-]\\s?[\\d*†‡a-z]{1,3}){0,30}\\)?[,–−*-]?");
    private static final Pattern UNIT =
            Pattern.compile("(?:(?<![\\p{L}\\d])|(?<=\\d))(?:[kcmdµμn]?m|Wm|s|[a-zA-Z]|\\p{IsGreek}|ft|mi|cos|sin)$");
    private static final Pattern POWER_OF_TEN = Pattern.compile("(?<![\\p{L}\\d.-])10$");
    private static final Pattern ISOTOPE = Pattern.compile("(?:^|[\\s(/δΔ∆])$");
    /** A letter raised after one points to a note. */
    private static final Pattern LONG_WORD = Pattern.compile("[\\p{L}\\d)]{4}$");

    private Superscripts() {}

    /** What to append for raised text, given the words just before it. */
    static String written(CharSequence before, String raised) {
        String mark = raised.strip();
        if (POWER_OF_TEN.matcher(before).find() && mark.matches("[−–-]?\\d{1,2}")) {
            return "^" + mark;
        }
        if (mark.matches("[o0]") && before.toString().matches("(?s).*\\d ?")) {
            return "°";
        }
        if (mark.matches("[a-h](?:,[a-h])*") && LONG_WORD.matcher(before).find()) {
            return " [" + mark + "]" + (raised.endsWith(" ") ? " " : "");
        }
        boolean exponent = mark.matches("[234]") && UNIT.matcher(before).find();
        if (exponent
                || !NUMBERS.matcher(mark).matches()
                || (mark.matches("\\d+") && ISOTOPE.matcher(before).find())) {
            return raised;
        }
        return " [" + mark.replaceAll("[()]", "") + "]" + (raised.endsWith(" ") ? " " : "");
    }
}
