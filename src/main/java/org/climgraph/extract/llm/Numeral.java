package org.climgraph.extract.llm;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** A number as a table prints it. Digits within a code, such as CESM2, are none. */
public record Numeral(BigDecimal value, Span span) {
    private static final String MINUS = "[-−–‐]";
    private static final String START =
            "(?<![A-Za-z\\d.,^_])(?<![A-Za-z][\\d.]{0,9}" + MINUS + ")((?<![\\d)])" + MINUS + ")?";
    private static final String POWER = "(?:(?:[eE]|\\s?[×x]\\s?10\\^?)\\+?(" + MINUS + "?\\d{1,2}))?(?![.,]?\\d)";
    private static final String DIGITS = "[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d+)?|\\d+(?:[.,]\\d+)?|\\.\\d+";
    private static final Pattern IN_LINE = Pattern.compile(START + "(" + DIGITS + ")" + POWER);
    /** Within a cell, a space may part groups of digits: 0.123 4. */
    private static final Pattern IN_CELL = Pattern.compile(
            START + "(\\d+\\.\\d{3}(?:\\h\\d{1,3})+|\\d{1,3}(?:\\h\\d{3})+(?:\\.\\d+)?|" + DIGITS + ")" + POWER);

    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d+)?");

    /** The first number in a model's words. */
    public static Optional<BigDecimal> parse(String words) {
        return in(words, new Span(0, words.length()), true).stream().findFirst().map(Numeral::value);
    }

    static List<Numeral> in(String text, Span within, boolean isCell) {
        return (isCell ? IN_CELL : IN_LINE)
                .matcher(text)
                .region(within.start(), within.end())
                .results()
                .map(match -> new Numeral(value(match), new Span(match.start(), match.end())))
                .toList();
    }

    private static BigDecimal value(MatchResult match) {
        String digits = match.group(2).replaceAll("\\h", "");
        BigDecimal value =
                new BigDecimal(digits.replace(",", THOUSANDS.matcher(digits).matches() ? "" : "."));
        int power = match.group(3) == null ? 0 : Integer.parseInt(match.group(3).replaceAll(MINUS, "-"));
        return (match.group(1) == null ? value : value.negate())
                .scaleByPowerOfTen(power)
                .stripTrailingZeros();
    }
}
