package org.climgraph.extract.normal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * The spacing of a grid.
 *
 * @param label the same for every spelling: 1000 m and 1 km × 1 km are both {@code 1 km}
 * @param metres the longer side of a cell at the equator
 */
public record Resolution(String label, BigDecimal metres) {
    private static final BigDecimal KILOMETRE = BigDecimal.valueOf(1000);
    private static final BigDecimal DEGREE = BigDecimal.valueOf(111_320);
    private static final MathContext DIGITS = new MathContext(6);

    private static final String NUMBER = "(\\d{1,5}(?:\\.\\d{1,6})?(?:/[1-9]\\d{0,2})?)";
    private static final String UNIT = "[\\s\\h-]?(km|kilomet(?:er|re)s?|公里|千米|cm|m|met(?:er|re)s?|米"
            + "|arc[\\s-]?sec(?:ond)?s?|″|弧秒|arc[\\s-]?min(?:ute)?s?|′|[°◦º˚度]|deg(?:ree)?s?)";
    private static final String AXIS = "(?:\\s\\(?(?:in\\s)?(?:lat|lon)[a-z]*\\.?\\)?)?";
    private static final Pattern SPACING =
            Pattern.compile("(?=\\d)(?<![\\d.A-Za-z/]|\\d,)" + NUMBER + "(?:(?:" + UNIT + ")?"
                    + AXIS + "\\s?(?:[×xX*]|by)\\s?" + NUMBER + ")?" + UNIT
                    + "(?![A-Za-z\\d²³]|\\s?[NSEWC](?![A-Za-z])|/[sdy]|\\ss[-−])");

    /** Every length or angle. Whether it is a resolution and not a depth is for the caller to weigh. */
    public static List<Found<Resolution>> in(String text, Span within) {
        return Found.all(SPACING, text, within, Resolution::read);
    }

    /** The first spacing in some words, such as a label. */
    public static Optional<Resolution> of(String words) {
        return in(words, new Span(0, words.length())).stream().map(Found::value).findFirst();
    }

    @Override
    public String toString() {
        return label;
    }

    private static Optional<Resolution> read(Matcher match) {
        String lastUnit = match.group(4);
        List<Resolution> sides = Stream.concat(
                        side(match.group(1), match.group(2) == null ? lastUnit : match.group(2)),
                        side(match.group(3), lastUnit))
                .distinct()
                .sorted(Comparator.comparing(Resolution::metres))
                .toList();
        if (sides.get(0).metres().signum() == 0) {
            return Optional.empty();
        }
        return Optional.of(new Resolution(
                sides.stream().map(Resolution::label).collect(Collectors.joining(" × ")),
                sides.get(sides.size() - 1).metres()));
    }

    private static Stream<Resolution> side(@Nullable String number, String unit) {
        if (number == null) {
            return Stream.empty();
        }
        int slash = number.indexOf('/');
        BigDecimal amount = slash < 0
                ? new BigDecimal(number)
                : new BigDecimal(number.substring(0, slash))
                        .divide(new BigDecimal(number.substring(slash + 1)), MathContext.DECIMAL64);
        if (unit.contains("sec") || unit.equals("″") || unit.equals("弧秒")) {
            return Stream.of(angle(plain(amount) + " arc-seconds", amount, 3600));
        }
        if (unit.contains("min") || unit.equals("′")) {
            return Stream.of(angle(plain(amount) + " arc-minutes", amount, 60));
        }
        if (unit.startsWith("deg") || "°◦º˚度".contains(unit)) {
            boolean recurring = slash >= 0 && amount.precision() > DIGITS.getPrecision();
            return Stream.of(angle((recurring ? number : plain(amount)) + "°", amount, 1));
        }
        boolean kilometres = unit.startsWith("k") || unit.equals("公里") || unit.equals("千米");
        BigDecimal metres = amount.scaleByPowerOfTen(kilometres ? 3 : unit.equals("cm") ? -2 : 0);
        String label = metres.compareTo(KILOMETRE) < 0 ? plain(metres) + " m" : plain(metres.movePointLeft(3)) + " km";
        return Stream.of(new Resolution(label, new BigDecimal(plain(metres))));
    }

    private static Resolution angle(String label, BigDecimal amount, int perDegree) {
        return new Resolution(
                label, new BigDecimal(plain(amount.multiply(DEGREE).divide(BigDecimal.valueOf(perDegree), DIGITS))));
    }

    private static String plain(BigDecimal number) {
        return number.round(DIGITS).stripTrailingZeros().toPlainString();
    }
}
