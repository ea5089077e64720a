package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rows are examples in GeoNames' format, with invented ids. */
class GeoNamesTest {
    private static final String DUMP = String.join(
            "\n",
            "# ISO\tISO3",
            country("1", "NA", "Namibia", 825_418, "AF"),
            country("2", "SG", "Singapore", 692, "AS"),
            country("3", "AQ", "Antarctica", 14_000_000, "AN"),
            country("4", "CS", "Serbia and Montenegro", 102_350, "EU"),
            "NA.01\tKhomas Region\tKhomas Region\t10",
            "NA.02\tEastern Province\tEastern Province\t11",
            "NA.03\tHyderābād\tHyderabad\t12",
            "NA.01.7\tA district\tA district\t13",
            feature("20", "Windhoek", "P\tPPLC", "NA", "01", 9_000),
            feature("21", "Reading", "P\tPPL", "NA", "99", 300_000),
            feature("22", "Hyderābād", "P\tPPLA", "NA", "03", 300_000),
            feature("23", "Hamlet", "P\tPPL", "NA", "01", 500),
            feature("24", "Suburb", "P\tPPLX", "NA", "01", 300_000),
            feature("25", "Singapore", "P\tPPLC", "SG", "", 5_000_000),
            feature("26", "Ross Sea", "H\tSEA", "AQ", "", 0));

    private final List<String> badRows = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void keepsEachPlaceOfNoteOnce() throws IOException {
        assertThat(read(DUMP).entities())
                .filteredOn(place -> !place.type().equals(Places.CONTINENT))
                .extracting(place -> place.values(Places.GEONAMES_ID).get(0))
                .containsExactlyInAnyOrder("1", "2", "10", "11", "12", "13", "20", "21", "22", "26");
    }

    @Test
    void aPlaceLiesInTheSmallestAreaThatIsListed() throws IOException {
        Vocabulary vocabulary = Vocabulary.of(List.of(read(DUMP)));
        assertThat(vocabulary.ancestors(place("20")))
                .extracting(Entity::label)
                .containsExactly("Khomas", "Namibia", "Africa");
        assertThat(vocabulary.ancestors(place("21"))).extracting(Entity::label).containsExactly("Namibia", "Africa");
        assertThat(vocabulary.ancestors(place("26"))).extracting(Entity::label).containsExactly("Antarctica");
        assertThat(place("20").attributes()).extracting(Attribute::value).contains("NA", "9000", "-22.5", "17.1");
    }

    @Test
    void cleansNamesAndMarksThoseThatNeedContext() throws IOException {
        assertThat(place("10").names()).containsExactly(Name.of("Khomas"), Name.of("Khomas Region"));
        assertThat(place("11").names()).containsExactly(new Name("Eastern Province", "", true));
        assertThat(place("21").names()).containsExactly(new Name("Reading", "", true));
        assertThat(place("22").names()).containsExactly(Name.of("Hyderabad"), Name.of("Hyderābād"));
        assertThat(place("12").names()).extracting(Name::ambiguous).containsExactly(true, true);
    }

    @Test
    void aZipWithAReadmeAndWindowsLineEndsGivesTheSame() throws IOException {
        Path zip = folder.resolve("NA.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("readme.txt"));
            out.write("About these files".getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("NA.txt"));
            out.write(("\uFEFF" + DUMP.replace("\n", "\r\n\r\n")).getBytes(StandardCharsets.UTF_8));
        }
        assertThat(read(zip)).isEqualTo(read(DUMP));
    }

    @Test
    void reportsABadRowAndKeepsTheRest() throws IOException {
        assertThat(read(DUMP.replace("20\tWindhoek\t", "20\t\t")).entities())
                .extracting(Entity::label)
                .contains("Reading")
                .doesNotContain("Windhoek");
        read(DUMP.replace("\tAF\t", "\tAfrica\t"));
        assertThat(badRows)
                .map(row -> row.substring(row.indexOf("dump.txt")))
                .containsExactly("dump.txt:10: the name is empty", "dump.txt:2: 'Africa' is not a continent code");
    }

    @Test
    void refusesADumpThatEndsWithinARow() {
        assertThatThrownBy(() -> read(DUMP.substring(0, DUMP.lastIndexOf("Ross") + 2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("dump.txt:16: the file is cut off");
    }

    @Test
    void takesCurrentEnglishAndChineseNamesFromTheirOwnFile() throws IOException {
        Files.writeString(folder.resolve("alternateNamesV2.txt"), """
                1\t20\ten\tWindhoek City\t1\t\t\t\t\t
                2\t20\tzh\t温得和克\t\t\t\t\t\t
                3\t20\ten\tQueen Adelaide's Bath\t\t\t\t1\t\t1844
                4\t20\tiata\tWDH\t\t\t\t\t\t
                5\t23\ten\tLittle Hamlet\t\t\t\t\t\t
                """);
        Files.writeString(folder.resolve("dump.txt"), DUMP);
        assertThat(read(folder).table().find(Places.iri("20")).orElseThrow().names())
                .containsExactly(Name.of("Windhoek"), Name.of("Windhoek City"), new Name("温得和克", "zh", false));
        assertThat(badRows).isEmpty();
    }

    private Entity place(String id) throws IOException {
        return read(DUMP).table().find(Places.iri(id)).orElseThrow();
    }

    private Source read(String dump) throws IOException {
        return read(Files.writeString(folder.resolve("dump.txt"), dump));
    }

    private Source read(Path file) {
        return new GeoNames(GeoNames.SMALLEST_CITY)
                .read(List.of(file), badRows::add)
                .get(0);
    }

    private static String country(String id, String code, String name, int area, String continent) {
        return code + "\t\t\t\t" + name + "\t\t" + area + "\t6000000\t" + continent + "\t".repeat(8) + id + "\t\t";
    }

    private static String feature(String id, String name, String kind, String country, String admin, int people) {
        return id + "\t" + name + "\t\tan \"alternate\" name\t-22.5\t17.1\t" + kind + "\t" + country + "\t\t" + admin
                + "\t\t\t\t" + people + "\t\t\t\t2024-01-01";
    }
}
