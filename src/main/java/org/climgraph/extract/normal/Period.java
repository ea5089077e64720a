package org.climgraph.extract.normal;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** An interval between two ISO 8601 years, months or days, both included. */
public record Period(String start, String end) {
    /** The end of a period that goes on. */
    public static final String OPEN = "..";

    private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    private static final String MONTH = "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?"
            + "|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\.?";
    private static final String YEAR = "(?:1[6-9]|2[0-3])\\d\\d";
    private static final String DATE = "(?:(?:\\d{1,2}\\s)?" + MONTH + "\\s(?:\\d{1,2},\\s?)?" + YEAR
            + "|" + YEAR + "-[01]\\d-[0-3]\\d"
            + "|" + YEAR + "(?:\\s?年(?:\\s?\\d{1,2}\\s?月(?:\\s?\\d{1,2}\\s?日)?)?)?)";
    /** Character recognition reads a dash as the ideograph for one. */
    private static final String TO = "\\s?(?:[-‐‑‒–—−－~～一至到]{1,2}|(?:up\\s)?to|through|until|till)\\s?";

    private static final Pattern PERIOD = Pattern.compile("(?=[\\dJFMASONDb])(?<![\\dA-Za-z/_=]|\\d\\.)"
            + "(?:between\\s(?<low>" + DATE + ")\\sand\\s(?<high>" + DATE + ")"
            + "|(?<from>" + DATE + ")(?:" + TO + "(?:(?<to>" + DATE + ")|(?<brief>\\d\\d)(?![-/]\\d)"
            + "|(?<open>(?:the\\s)?present|today|now|今)))?)"
            + "(?![\\dA-Za-z%°]|\\.\\d|(?:[-–]\\d+)?\\s?(?:[kcm]?m|hPa|K|yr|years?|BP|个|站)(?![A-Za-z]))");
    private static final Pattern NAMED_MONTH = Pattern.compile(MONTHS);
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** Every year, date and range. Whether a lone year belongs to a citation is for the caller to weigh. */
    public static List<Found<Period>> in(String text, Span within) {
        return Found.all(PERIOD, text, within, Period::read);
    }

    /** The period that {@link #toString} gave. */
    public static Period of(String normal) {
        int slash = normal.indexOf('/');
        return slash < 0
                ? new Period(normal, normal)
                : new Period(normal.substring(0, slash), normal.substring(slash + 1));
    }

    public int startYear() {
        return Integer.parseInt(start.substring(0, 4));
    }

    public OptionalInt endYear() {
        return end.equals(OPEN) ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(end.substring(0, 4)));
    }

    public boolean isRange() {
        return !start.equals(end);
    }

    @Override
    public String toString() {
        return isRange() ? start + "/" + end : start;
    }

    private static Optional<Period> read(Matcher match) {
        try {
            boolean between = match.group("low") != null;
            String start = date(match.group(between ? "low" : "from"));
            String last = match.group(between ? "high" : "to");
            if (match.group("open") != null) {
                return Optional.of(new Period(start, OPEN));
            }
            String end = last != null ? date(last) : start;
            if (match.group("brief") != null && start.length() == 4) {
                end = completed(Integer.parseInt(start), Integer.parseInt(match.group("brief")));
            }
            return start.compareTo(end) <= 0 || start.startsWith(end)
                    ? Optional.of(new Period(start, end))
                    : Optional.empty();
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** "1998–02" ends in 2002, and "2012-08" is a month and no range. */
    private static String completed(int start, int lastDigits) {
        int years = Math.floorMod(lastDigits - start, 100);
        return Integer.toString(years > 50 && lastDigits <= 12 ? start : start + years);
    }

    private static String date(String words) {
        List<Integer> numbers = NUMBER.matcher(words)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        Matcher name = NAMED_MONTH.matcher(words.toLowerCase(Locale.ROOT));
        if (name.find()) {
            YearMonth month = YearMonth.of(numbers.get(numbers.size() - 1), MONTHS.indexOf(name.group()) / 4 + 1);
            return numbers.size() == 1
                    ? month.toString()
                    : month.atDay(numbers.get(0)).toString();
        }
        return switch (numbers.size()) {
            case 1 -> numbers.get(0).toString();
            case 2 -> YearMonth.of(numbers.get(0), numbers.get(1)).toString();
            default ->
                LocalDate.of(numbers.get(0), numbers.get(1), numbers.get(2)).toString();
        };
    }
}
