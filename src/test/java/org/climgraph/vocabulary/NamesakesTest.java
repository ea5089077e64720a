package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesakesTest {
    private static final String PLATFORMS = "Basis,Category,Sub_Category,Short_Name,Long_Name,UUID\n";
    private static final String PROVIDERS = "Bucket_Level0,Short_Name,Long_Name,Data_Center_URL,UUID\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Institution; Quillares; Quillares|Quill Research Foundation; true
            Institution; QRF; QRF|Quill Research Foundation; false
            Institution; QUILRF|Quill River Fund; QUILRF|Quill Research Foundation; false
            Institution; Meteo-Quill; FR/Meteo-Quill|Meteo-Quill; true
            Institution; Quillby Centre for Ice & Snow|QCIS; Quillby Center for Ice and Snow|QCIS; true
            Institution; National Storm Research Center|NSRC; National Storm Research Center, Quillby|National Storm Research Center|NSRC; true
            Institution; Department of Energy|DOE; Department of Energy, Quillby|Department of Energy|DOE; false
            Institution; Quillby Institute|QI; Quillby Institute for Polar Research|QI; true
            Institution; Quillby Institute|QI; Quillby Institute Press|QIP; false
            Instrument; Quill Linescan System|DMSP-QLS; QLS|Quill Linescan System; true
            Platform; QuillSAR-X; QSX|QuillSAR-X; true
            Platform; Quillsat-3B|QS-3B; QS-3B; true
            Platform; Quillsat-3B|QS-3B; QS-3C; false
            Platform; QNSS|Quill Navigation System; QUINASS|Quill Navigation System; false
            Model; Quill Forecasts|NCEP QFSR; NCEP-QFSR; true
            Instrument; QCE-FTS|Quill Chemistry Experiment Fourier Transform Spectrometer; QCE-FTS|Fourier Transform Spectrometer; true
            Instrument; QUIRAS|Quill Imaging Radiometer; QUIRAS|Passive Microwave Interferometer; false
            """)
    void namesJoinTwoListingsOnlyIfTheyBearEachOtherOut(String type, String ones, String others, boolean joined) {
        Source one = listing("rdf-a", "thing/a", type, ones);
        Source other = listing("rdf-b", "https://example.org/b", type, others);
        for (List<Source> sources : List.of(List.of(one, other), List.of(other, one))) {
            assertThat(Vocabulary.of(sources).ofType(Terms.cg(type))).hasSize(joined ? 1 : 2);
        }
    }

    @Test
    void aSeriesThatIsNamedAfterItsFirstSatelliteIsOnlyAHeading() {
        List<Entity> platforms = gcmd(
                "Platform",
                PLATFORMS,
                "Space,Satellites,Quill Observing Satellite (QOS),,",
                "Space,Satellites,Quill Observing Satellite (QOS),QOS,Quill Observing Satellite");
        assertThat(platforms).singleElement().satisfies(satellite -> {
            assertThat(satellite.values(Properties.BROADER)).containsExactly(Gcmd.CONCEPTS + Upstream.uuid(1));
            assertThat(satellite.values(Properties.EXACT_MATCH)).isEmpty();
        });
    }

    @Test
    void aVehicleUnderTheSeaIsNotTheSatelliteOfItsName() {
        assertThat(gcmd("Platform", PLATFORMS, "Space,Satellites,,QUILL,Quick Lidar", "Water,Subsurface,,Quill,"))
                .hasSize(2);
    }

    @Test
    void differentThingsWithOneAcronymAreLabelledWithTheirLongNames() {
        assertThat(gcmd(
                        "Platform",
                        PLATFORMS,
                        "Space,Satellites,,QS,Quill Sounder",
                        "Space,Stations,,QS,Quiet Station"))
                .extracting(Entity::label)
                .containsExactly("Quill Sounder", "Quiet Station");
    }

    @Test
    void aProviderThatIsFiledUnderSeveralShortNamesIsOne() {
        List<Entity> providers = gcmd(
                "Institution",
                PROVIDERS,
                "ACADEMIC,,,",
                "ACADEMIC,QU/QIL,\"Quill Ice Lab, Quillby\",",
                "ACADEMIC,QUILLBY/ICE,\"Quill Ice Lab, Quillby\",",
                "ACADEMIC,Quill Ice Lab,,",
                "AGENCIES,RU/QIL,\"Quill Ice Lab, Rillby\",");
        assertThat(providers)
                .extracting(Entity::label)
                .containsExactly("Quill Ice Lab, Quillby", "Quill Ice Lab, Rillby");
    }

    @Test
    void variablesWithOneLongNameAreLabelledWithTheirCodes() {
        assertThat(Vocabulary.starter().entity("variable/ta500"))
                .map(Entity::label)
                .contains("Air Temperature (CMIP ta500)");
    }

    private static Source listing(String source, String id, String type, String names) {
        Entity entity =
                new Entity(id, Terms.cg(type), CommonWords.shared().names(List.of(names.split("\\|"))), List.of());
        return new Source(source, "1", Source.CC0, "urn:example", List.of(entity));
    }

    private List<Entity> gcmd(String type, String header, String... rows) {
        String table = IntStream.range(0, rows.length)
                .mapToObj(row -> rows[row] + "," + Upstream.uuid(row + 1))
                .collect(Collectors.joining("\n", header, "\n"));
        return Vocabulary.of(Upstream.read(new Gcmd(), folder.resolve("keywords"), table, Assertions::fail))
                .ofType(Terms.cg(type));
    }
}
