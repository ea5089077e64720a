package org.climgraph.extract.normal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.climgraph.Mutants;
import org.climgraph.model.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalFormsTest {
    private static <T> List<T> values(BiFunction<String, Span, List<Found<T>>> parser, String text) {
        return parser.apply(text, new Span(0, text.length())).stream()
                .map(Found::value)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        for 2000–2020                       | 2000/2020
        between 1979 and 2014               | 1979/2014
        1998-02                             | 1998/2002
        from January 2003 to December 2015  | 2003-01/2015-12
        1 March 2012 to Sept. 8, 2017       | 2012-03-01/2017-09-08
        1979 to present                     | 1979/..
        1979一2017年                         | 1979/2017
        2003年1月～2015年12月                | 2003-01/2015-12
        2012-08-05                          | 2012-08-05
        """)
    void readsAPeriod(String words, String normal) {
        assertThat(values(Period::in, words)).containsExactly(Period.of(normal));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2020–2000", "31 February 2010", "at 1800–2000 m", "ERA2000", "0.2015"})
    void takesNothingElseForAPeriod(String words) {
        assertThat(values(Period::in, words)).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void everySpellingOfARangeGivesTheSameYears(
            @ForAll @IntRange(min = 1850, max = 2100) int start, @ForAll @IntRange(min = 1, max = 200) int length) {
        for (String joint : List.of("-", "–", " to ", "—", "~", "年至")) {
            assertThat(values(Period::in, "(" + start + joint + (start + length) + ")"))
                    .containsExactly(Period.of(start + "/" + (start + length)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1000 m                               | 1 km           | 1000
        1 km × 1 km                          | 1 km           | 1000
        30米                                 | 30 m           | 30
        0.25◦ x 0.25◦                        | 0.25°          | 27830
        1/4 degree                           | 0.25°          | 27830
        1/12°                                | 1/12°          | 9276.67
        30 arc-seconds                       | 30 arc-seconds | 927.667
        0.625° longitude by 0.5° latitude    | 0.5° × 0.625°  | 69575
        """)
    void makesResolutionsComparable(String words, String label, BigDecimal metres) {
        assertThat(values(Resolution::in, words)).containsExactly(new Resolution(label, metres));
    }

    @ParameterizedTest
    @ValueSource(strings = {"30° N", "2 °C", "5 km2", "3 mm", "4 m/s", "0 m"})
    void takesNoOtherQuantityForASpacing(String words) {
        assertThat(values(Resolution::in, words)).isEmpty();
    }

    @Property(seed = "1", tries = 200)
    void aResolutionIsTheSameInMetresAndKilometresAndAsItsLabel(@ForAll @IntRange(min = 1, max = 99_999) int metres) {
        Resolution resolution = Resolution.of(metres + " m").orElseThrow();

        assertThat(Resolution.of(BigDecimal.valueOf(metres, 3).toPlainString() + "km"))
                .contains(resolution);
        assertThat(Resolution.of(resolution.label())).contains(resolution);
        assertThat(resolution.metres().intValueExact()).isEqualTo(metres);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        67.8◦ N, 20.4◦ E              | POINT(20.4 67.8)
        20°30′W and 10°15′S           | POINT(-20.5 -10.25)
        N15°30′ W87°45'               | POINT(-87.75 15.5)
        lat. -12.5, long. 130.25      | POINT(130.25 -12.5)
        东经100°～102°，北纬35°～36°   | POLYGON((100 35, 102 35, 102 36, 100 36, 100 35))
        5°S–5°N, 170°–120°W           | POLYGON((-170 -5, -120 -5, -120 5, -170 5, -170 -5))
        5°S–5°N, 160°E–150°W          | MULTIPOLYGON(((160 -5, 180 -5, 180 5, 160 5, 160 -5)), ((-180 -5, -150 -5, -150 5, -180 5, -180 -5)))
        """)
    void givesCoordinatesAsWellKnownText(String words, String wkt) {
        assertThat(values(Extent::in, words)).extracting(Extent::wkt).containsExactly(wkt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"41°38′119″N, 8°10′W", "95°N, 10°E", "30°N and 60°N", "32° 1.470′ 115° 31.760′"})
    void guessesNoCoordinate(String words) {
        assertThat(values(Extent::in, words)).isEmpty();
    }

    @Property(seed = "1", tries = 300)
    void degreesMinutesAndSecondsGiveTheirValue(
            @ForAll @IntRange(min = -323_999, max = 323_999) int north,
            @ForAll @IntRange(min = -647_999, max = 647_999) int east) {
        Extent point = values(Extent::in, angle(north, "NS") + ", " + angle(east, "EW"))
                .get(0);

        assertThat(point.north()).isCloseTo(north / 3600.0, within(1e-9));
        assertThat(point.east()).isCloseTo(east / 3600.0, within(1e-9));
    }

    private static String angle(int seconds, String sides) {
        int size = Math.abs(seconds);
        return String.format(
                Locale.ROOT,
                "%d°%02d′%02d″%c",
                size / 3600,
                size / 60 % 60,
                size % 60,
                sides.charAt(seconds < 0 ? 1 : 0));
    }

    @Provide
    Arbitrary<String> damaged() {
        return Mutants.of(
                "between 3 March 1999 and Feb. 28, 2001; 1998–02; 2001-02-28 to present; 1961年1月5日至2017年12月",
                "1/4° × 0.5 deg lon, 30 arc-seconds, 1000 m by 2 km, 2.5′, 25公里",
                "12°30′15″N–89.5°S, 170°E to 170°W; lat: -3.25, lon: 359.5; 北纬26°～39°，东经73°～104°",
                "-12°30′, +130°15′ and -33.8688, 151.2093; 0–360°E, 90°S–90°N");
    }

    @Property(seed = "1", tries = 3000)
    void whateverIsFoundInDamagedTextIsPossible(@ForAll("damaged") String text) {
        for (Extent e : values(Extent::in, text)) {
            assertThat(List.of(-90.0, e.south() + 0.0, e.north() + 0.0, 90.0)).isSorted();
            assertThat(Math.max(Math.abs(e.west()), Math.abs(e.east()))).isLessThanOrEqualTo(180);
            assertThat(e.wkt()).endsWith(")");
        }
        for (Period period : values(Period::in, text)) {
            assertThat(period.startYear()).isBetween(1600, period.endYear().orElse(2399));
            assertThat(Period.of(period.toString())).isEqualTo(period);
        }
        for (Resolution resolution : values(Resolution::in, text)) {
            assertThat(resolution.metres()).isPositive();
        }
    }

    @Test
    void mendsAnAddressThatTypesettingBrokeAndKeepsDoisApart() {
        String text =
                "See http://example.org/data/ G10010/v2 and https://doi.org/10.5281/Zenodo.123. Or www.example.com.";

        assertThat(values(Addresses::urls, text))
                .containsExactly("http://example.org/data/G10010/v2", "http://www.example.com");
        assertThat(values(Addresses::dois, text)).containsExactly("10.5281/zenodo.123");
        assertThat(values(Addresses::dois, "doi:10.5555/1520-0477(1996)077<0437:ROP>2.0.CO;2"))
                .isEmpty();
    }
}
