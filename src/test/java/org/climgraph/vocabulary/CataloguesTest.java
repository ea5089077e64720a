package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CataloguesTest {
    static final String UMM = """
            {"meta": {"provider-id": "GES_DISC"}, "umm": {"ShortName": "EX2O3", "EntryTitle": "Example Ozone", "Version": "005",
             "DOI": {"DOI": "10.9999/EX2O3.005"}, "ProcessingLevel": {"Id": "2"},
             "Platforms": [{"ShortName": "Aura", "Instruments": [{"ShortName": "MLS"}]}],
             "ScienceKeywords": [{"Term": "CHEMISTRY", "VariableLevel1": "OZONE"}]}}""";

    @TempDir
    Path folder;

    private final List<String> badRows = new ArrayList<>();

    @Test
    void aCmrCollectionHasItsDoiAsIriAndLinksToWhatTheStarterKnows() {
        Entity dataset = datasets("{\"hits\": 1, \"items\": [" + UMM + "]}").get(0);
        assertThat(dataset.id()).isEqualTo("https://doi.org/10.9999/ex2o3.005");
        assertThat(dataset.names()).containsExactly(new Name("Example Ozone", "", true), Name.of("EX2O3"));
        assertThat(dataset.attributes())
                .extracting(Attribute::value)
                .contains("005", "2", "MLS", "instrument/mls", "platform/aura", "OZONE", "institution/gesdisc");
    }

    @Test
    void aStacCollectionIsACmrCollectionOnlyIfANameBearsOutItsDoi() {
        String stac =
                "{\"type\": \"Collection\", \"id\": \"X/%s\", \"title\": \"Copy\", \"sci:doi\": \"10.9999/EX2O3.005\"}";
        for (String code : List.of("EX2O3", "EX3NO2")) {
            Vocabulary vocabulary = Vocabulary.of(read(UMM + stac.formatted(code)));
            assertThat(vocabulary.ofType(Properties.DATASET)).hasSize(code.equals("EX2O3") ? 1 : 2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {",Total,", ",TOTAL:,2", ",Grand total,", ",Total (2 datasets),", ",合计,", "Total,2,", "Total,,"})
    void aRowOfTotalsIsNoDataset(String row) {
        assertThat(datasets("No,Name,Period\n1,Total Ozone,\n2,Quill Rain,\n" + row))
                .extracting(Entity::label)
                .containsExactlyInAnyOrder("Total Ozone", "Quill Rain");
        assertThat(badRows).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dataset;Aliases;DOI;Provider;Period;Resolution\nQuill Rain;QR | QRain;https://doi.org/10.9999/QR;NCAR;1979 – 2020;0,25°",
                "name,alias,doi,provider,start,end,resolution\nQuill Rain,\"QR, QRain\",doi:10.9999/qr,NCAR,01/02/1979,31 Dec 2020,0.25°",
                "Name\tSynonyms\tDOI\tPublisher\tStart date\tEnd date\tResolution\nQuill Rain\tQR;QRain\t10.9999/qr\tNCAR\t19790201\t31.12.2020\t０．２５°"
            })
    void aCuratorsTableMeansTheSameHoweverItIsSpelt(String table) {
        assertThat(datasets(table)).singleElement().satisfies(dataset -> {
            assertThat(dataset.names()).extracting(Name::text).containsExactly("Quill Rain", "QR", "QRain");
            assertThat(dataset.attributes())
                    .extracting(Attribute::value)
                    .containsExactlyInAnyOrder(
                            "10.9999/qr", "resolution/0p25deg", "institution/ncar", "1979", "2020", "1979/2020");
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "01/02/03;;|the year of '01/02/03' is unclear",
                "36526;;|the year of '36526' is unclear",
                ";1979-83;|the period '1979-83' is unclear",
                ";2020-1979;|the period ends in 1979",
                ";;1,000 m|the comma in the resolution '1,000 m'"
            })
    void namesWhatIsAmbiguousAndKeepsTheOtherRows(String cells, String message) {
        assertThat(datasets("name;start;period;resolution\nOne;" + cells + "\nTwo;;since 1979;\n"))
                .singleElement()
                .satisfies(dataset ->
                        assertThat(dataset.values(Terms.cg("period"))).containsExactly("1979/.."));
        assertThat(badRows).singleElement().asString().contains("list.csv:2: " + message);
    }

    private List<Entity> datasets(String content) {
        return read(content).stream()
                .flatMap(source -> source.entities().stream())
                .filter(entity -> entity.type().equals(Properties.DATASET))
                .toList();
    }

    private List<Source> read(String content) {
        return Upstream.read(new Catalogues(), folder.resolve("list.csv"), content, badRows::add);
    }
}
