package org.climgraph.extract.normal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** A point or a box in decimal degrees. A box whose west is greater than its east crosses the date line. */
public record Extent(double south, double north, double west, double east) {
    private static final String GAP = "[\\s\\h\\p{Cntrl}]{0,2}";
    private static final String DEGREES = "(?:[°º˚◦⁰∘o度]|deg(?:rees?)?\\.?)";
    private static final String TICKS = "(?:[′'’‘´`ʹʼ″\"”“ʺ˝分秒]{1,2}|min|sec)";
    private static final String FRACTION =
            "(?:[.·]\\d{1,12}|,\\d{1,8}(?=" + GAP + "(?:" + DEGREES + "|" + TICKS + "\\s?[NSEW])))?";
    private static final String PART = "\\d{1,3}" + FRACTION;
    private static final String ANGLE = "(?:[-−–+]\\s?)?" + PART + "(?:(?:" + GAP + DEGREES + GAP + "|[:\\s\\h])" + PART
            + "(?:(?:" + GAP + TICKS + GAP + "|[:\\s\\h])" + PART + ")?(?:" + GAP + TICKS + "(?:\\.\\d{1,4})?)?"
            + ")?(?:" + GAP + DEGREES + ")?";
    /** With neither a letter nor a sign, such angles could lie in any hemisphere. */
    private static final String SEXAGESIMAL = "(?=[-−+]?\\d{1,3}" + DEGREES + "\\s?\\d)" + ANGLE;

    private static final String SIDE = "(?:[Nn]orth|[Ss]outh|[Ee]ast|[Ww]est|[NSEW])(?![a-z])";
    private static final String LEADING_SIDE = "(?:[NSEW]|[北南]纬|[东西]经)";
    private static final String TO = GAP + "(?:[-‐−–—－~～至]|to|and)" + GAP;
    private static final String LABEL = "(?i:lat(?:itudes?)?|long?(?:itudes?)?)\\.?";
    private static final String BETWEEN =
            "\\.?(?:" + GAP + LABEL + ")?[\\s\\h,;，；、/×x:–—-]{0,4}(?:(?:and|by|&)\\s)?(?:" + LABEL + "[\\s:=]{0,3})?";

    private static final Pattern PAIR = Pattern.compile("(?=[-−–+\\dNSEW北南东西Ll])(?<![\\dA-Za-z]|\\d\\.)(?:"
            + pair(ANGLE + "(?:(?:" + GAP + SIDE + ")?" + TO + ANGLE + ")?" + GAP + SIDE, "a", "b")
            + "|" + pair(LEADING_SIDE + GAP + ANGLE + "(?:" + TO + LEADING_SIDE + "?" + GAP + ANGLE + ")?", "c", "d")
            + "|(?i:lat(?:itude)?)[.\\s:=]{0,3}(?<lat>" + ANGLE + ")[\\s,;]{1,3}(?:and\\s)?"
            + "(?i:long?(?:itude)?)[.\\s:=]{0,3}(?<lon>" + ANGLE + ")"
            + "|(?=[^NSEW]{0,20}[-−+]\\d)(?<sy>" + SEXAGESIMAL + ")[,;\\s]{1,2}(?<sx>" + SEXAGESIMAL + ")"
            + "|(?<y>[-−–]?\\d{1,2}\\.\\d{4,12})[°º˚]?[,;]\\s?(?<x>[-−–]?\\d{1,3}\\.\\d{4,12})[°º˚]?)");
    private static final Pattern RANGE =
            Pattern.compile("(?<=[^-−–\\s])(?<![NSEW纬经](?=\\s?[-−–]\\s?\\d[^NSEW]*$))" + TO);
    private static final Pattern HEMISPHERE = Pattern.compile("(?i:north|south|east|west)|[NSEW北南东西]");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.·,]\\d+)?");
    private static final Pattern TICK_BEFORE_POINT = Pattern.compile(TICKS + "(?=\\.\\d)");

    /** Latitudes or longitudes, in the order in which they are written. */
    private record Axis(boolean latitude, double first, double last) {}

    /** Every pair of a latitude and a longitude, or of their ranges. An impossible angle is no coordinate. */
    public static List<Found<Extent>> in(String text, Span within) {
        return Found.all(PAIR, text, within, Extent::read);
    }

    /** Well-known text in CRS84: longitude first. */
    public String wkt() {
        if (south == north && west == east) {
            return "POINT(" + corner(west, south) + ")";
        }
        if (south == north || west == east) {
            return "LINESTRING(" + corner(west, south) + ", " + corner(east, north) + ")";
        }
        return west < east
                ? "POLYGON" + ring(west, east)
                : "MULTIPOLYGON(" + ring(west, 180) + ", " + ring(-180, east) + ")";
    }

    private String ring(double left, double right) {
        List<String> corners = List.of(
                corner(left, south),
                corner(right, south),
                corner(right, north),
                corner(left, north),
                corner(left, south));
        return "((" + String.join(", ", corners) + "))";
    }

    private static String corner(double longitude, double latitude) {
        return plain(longitude) + " " + plain(latitude);
    }

    private static String plain(double degrees) {
        return BigDecimal.valueOf(degrees)
                .setScale(6, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String pair(String axis, String first, String second) {
        return "(?<" + first + ">" + axis + ")" + BETWEEN + "(?<" + second + ">" + axis + ")";
    }

    private static Optional<Extent> read(Matcher match) {
        for (List<String> names : List.of(
                List.of("a", "b"), List.of("c", "d"), List.of("lat", "lon"), List.of("sy", "sx"), List.of("y", "x"))) {
            if (match.group(names.get(0)) != null) {
                return of(axis(match.group(names.get(0)), "N"), axis(match.group(names.get(1)), "E"));
            }
        }
        return Optional.empty();
    }

    private static Optional<Extent> of(Axis one, Axis other) {
        Axis y = one.latitude() ? one : other;
        Axis x = one.latitude() ? other : one;
        boolean possible = Math.max(Math.abs(y.first()), Math.abs(y.last())) <= 90
                && Math.min(x.first(), x.last()) >= -180
                && Math.max(x.first(), x.last()) <= 360;
        if (one.latitude() == other.latitude() || !possible) {
            return Optional.empty();
        }
        // Longitudes run eastward, but on one side of Greenwich papers also put the smaller number first.
        boolean eastward = x.first() > 0 && x.last() < 0 && x.first() - x.last() > 90;
        double west = eastward ? x.first() : Math.min(x.first(), x.last());
        double east = eastward ? x.last() : Math.max(x.first(), x.last());
        boolean all = east - west >= 360;
        return Optional.of(new Extent(
                Math.min(y.first(), y.last()),
                Math.max(y.first(), y.last()),
                all ? -180 : west > 180 || (west == 180 && east != 180) ? west - 360 : west,
                all ? 180 : east > 180 ? east - 360 : east == -180 && eastward ? 180 : east));
    }

    private static Axis axis(String words, String usualSide) {
        String shared = side(words).orElse(usualSide);
        List<Double> ends = new ArrayList<>();
        for (String end : RANGE.split(words, 2)) {
            double size = degrees(end);
            boolean negative =
                    "SW南西".contains(side(end).orElse(shared)) || end.strip().matches("\\D{0,2}[-−–].*");
            ends.add(negative ? -size : size);
        }
        return new Axis("NS北南".contains(shared), ends.get(0), ends.get(ends.size() - 1));
    }

    private static Optional<String> side(String words) {
        return HEMISPHERE
                .matcher(words)
                .results()
                .max(Comparator.comparingInt(MatchResult::start))
                .map(side -> side.group().substring(0, 1).toUpperCase(Locale.ROOT));
    }

    /** Not a number when the minutes or seconds exceed sixty. */
    private static double degrees(String angle) {
        Matcher number = NUMBER.matcher(TICK_BEFORE_POINT.matcher(angle).replaceAll(""));
        double degrees = 0;
        for (double parts = 1; number.find(); parts *= 60) {
            double value = Double.parseDouble(number.group().replace('·', '.').replace(',', '.'));
            degrees += parts > 1 && value > 60 ? Double.NaN : value / parts;
        }
        return degrees;
    }
}
