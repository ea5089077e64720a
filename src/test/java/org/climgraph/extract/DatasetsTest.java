package org.climgraph.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.climgraph.Prose;
import org.climgraph.document.Documents;
import org.climgraph.model.Attribute;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Findings;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.pipeline.Analyser;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Starter;
import org.climgraph.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class DatasetsTest {
    private static final List<Aspect> SHOWN =
            List.of(Aspect.PERIOD, Aspect.PLACE, Aspect.PROVIDER, Aspect.RESOLUTION, Aspect.DOI, Aspect.URL);
    private static final Analyser WITH_CATALOGUE = withCatalogue(
            product("S2O3", "MLS/Aura Level 2 Ozone (O3) Mixing Ratio V005"),
            product("S2O3_NRT", "MLS/Aura Near-Real-Time L2 Ozone (O3) Mixing Ratio V005"),
            product("S3O3", "MLS/Aura Level 3 Monthly Ozone (O3) V005"),
            product("S2CO", "MLS/Aura Level 2 Carbon Monoxide (CO) Mixing Ratio V005"),
            product("SNOW1", "Upland Snow Depth Records"),
            product("SNOW2", "Upland Snow Depth Records"));

    private static Entity product(String shortName, String title) {
        return new Entity(
                "dataset/" + shortName,
                Terms.cg("Dataset"),
                List.of(Name.of(title)),
                List.of(Attribute.text(Terms.cg("identifier"), shortName)));
    }

    private static Analyser withCatalogue(Entity... products) {
        List<Source> sources = new ArrayList<>(Starter.sources());
        sources.add(
                new Source("catalogue", "1", "https://example.org/licence", "https://example.org/", List.of(products)));
        return new Analyser(Schema.builtIn(), Vocabulary.of(sources));
    }

    private static Findings paper(String markdown) {
        return WITH_CATALOGUE.analyse(Documents.read("paper.md", markdown.getBytes(UTF_8)));
    }

    private static List<String> uses(String text) {
        return shown(Prose.of(text).findings());
    }

    private static List<String> shown(Findings findings) {
        return findings.datasets().stream()
                .map(use -> use.role().name().toLowerCase(Locale.ROOT) + " "
                        + use.name().text()
                        + SHOWN.stream()
                                .flatMap(aspect -> use.details(aspect).stream())
                                .map(d -> " | " + d.value())
                                .collect(Collectors.joining()))
                .toList();
    }

    private static Entity dataset(String text) {
        return Prose.of(text).findings().datasets().get(0).dataset();
    }

    @Test
    void fillsEachAttributeFromItsOwnSentence() {
        Prose prose = Prose.of(
                "We used ERA5 data for 1981–2010 over Kenya, provided by ECMWF (doi:10.1234/ABC). The data have a resolution of 0.25°.");

        assertThat(shown(prose.findings()))
                .containsExactly(
                        "source ERA5 | 1981/2010 | Kenya | European Centre for Medium-Range Weather Forecasts | 0.25° | 10.1234/abc");
        Detail resolution =
                prose.findings().datasets().get(0).detail(Aspect.RESOLUTION).orElseThrow();
        assertThat(resolution.evidence().of(prose.document().text())).isEqualTo("The data have a resolution of 0.25°.");
    }

    @Test
    void leavesBlankWhatThePaperDoesNotSayOfItsUse() {
        assertThat(uses("We used MERRA-2 (Gelaro et al., 2017), which is available for 1980–2022, at depths of 10 m."))
                .containsExactly("source MERRA-2");
    }

    @Test
    void givesEachDatasetOfASentenceItsOwnValues() {
        assertThat(uses("We used CHIRPS (0.05° resolution) and ERA5-Land (9 km resolution) for 2001–2020."))
                .containsExactly("source CHIRPS | 2001/2020 | 0.05°", "source ERA5-Land | 2001/2020 | 9 km");
    }

    @Test
    void tellsUsedFromProducedFromMentioned() {
        assertThat(
                        uses(
                                "Previous studies used JRA-55. We analysed HadISST. We present a new Upland Frost Database (UFD)."))
                .containsExactly("mentioned JRA-55", "source HadISST", "output Upland Frost Database");
    }

    @Test
    void theHistoryOfADatasetIsNoUseOfIt() {
        assertThat(uses("ERA-40 was released in 2003, and we use ERA5."))
                .containsExactly("mentioned ERA-40", "source ERA5");
        assertThat(uses("该中心在2003年发布了ERA-40，本文选取ERA5。")).containsExactly("mentioned ERA-40", "source ERA5");
    }

    @Test
    void findsDataThatAreOnlyDescribed() {
        assertThat(uses("Daily station observations for 2000–2020 were obtained from the Upland Weather Bureau."))
                .containsExactly("source Daily station observations | 2000/2020 | Upland Weather Bureau");
    }

    @Test
    void aPortalIsNoDataset() {
        assertThat(uses("All data are available from the Copernicus Climate Data Store and from Google Earth Engine."))
                .isEmpty();
    }

    @Test
    void separateYearsMakeSeparateRecords() {
        assertThat(uses("We used GlobeLand30 maps for 2000, 2010 and 2020."))
                .containsExactly("source GlobeLand30 | 2000", "source GlobeLand30 | 2010", "source GlobeLand30 | 2020");
    }

    @Test
    void readsChinese() {
        assertThat(uses("本文选取青海省1961—2017年逐日降水资料，来源于中国气象数据网(http://data.example.cn)；高程数据采用SRTMDEM，空间分辨率为90 m。"))
                .containsExactly(
                        "source 逐日降水资料 | 1961/2017 | Qinghai | China Meteorological Data Service Center | http://data.example.cn",
                        "source SRTMDEM | 90 m");
    }

    @Test
    void readsEveryRowOfATableOfDataAndTakesTheRegionFromTheTitle() {
        assertThat(shown(paper("""
                # Frost in Nepal

                ## Results

                | Data | Resolution | Source |
                |---|---|---|
                | MOD13Q1 | 250 m | NASA |
                | Soil texture | 1000 m | Upland Soil Institute |
                """)))
                .containsExactly(
                        "source MOD13Q1 | Nepal | National Aeronautics and Space Administration | 250 m",
                        "source Soil texture | Nepal | Upland Soil Institute | 1 km");
    }

    @Test
    void losesNoDatasetOfAPaperWithMany() {
        StringBuilder text = new StringBuilder("# Frost\n\n## Data\n\n");
        for (char letter = 'A'; letter < 'M'; letter++) {
            text.append("We used the FROST").append(letter).append(" dataset.\n\n");
        }
        assertThat(paper(text.toString()).datasets()).hasSize(12);
    }

    @Test
    void theNamesThatAPaperGivesTogetherAreOneDataset() {
        Entity chinese = dataset("本文采用高原逐日霜冻格点数据集(Upland Frost Grids, UFG)。");

        assertThat(chinese.id()).isEqualTo(dataset("We used the UFG dataset.").id());
        assertThat(chinese.names()).contains(new Name("高原逐日霜冻格点数据集", "zh", false));
    }

    @Test
    void versionsStayApartUnderOneFamily() {
        Entity unlisted = dataset("We used CRU TS v4.99 data.");

        assertThat(unlisted.id())
                .isNotEqualTo(dataset("We used CRU TS v4.98 data.").id());
        assertThat(unlisted.values(Terms.cg("inDatasetFamily"))).containsExactly("dataset/cruts");
        assertThat(uses("We used ERA5 and ERA5-Land.")).containsExactly("source ERA5", "source ERA5-Land");
    }

    @Test
    void aDescriptionJoinsNoOtherPaper() {
        String text = "Streamflow data were obtained from the Upland Water Bureau.";

        assertThat(dataset(text).id())
                .isNotEqualTo(dataset("It rained. " + text).id());
    }

    @Test
    void theHeightOfAMeasurementIsNoResolution() {
        assertThat(uses("本文采用ERA5的气温(2 m)数据。")).containsExactly("source ERA5");
    }

    @Test
    void instrumentsThatFollowOneAnotherAreTheirSeries() {
        String text = "We used Landsat TM, ETM+ and OLI images.";

        assertThat(uses(text)).hasSize(1);
        assertThat(dataset(text).label()).isEqualTo("Landsat data");
        assertThat(uses("We used Landsat OLI data and Landsat TIRS data.")).hasSize(2);
    }

    private static List<String> products(String text) {
        return paper("# Air\n\n## Data\n\n" + text).datasets().stream()
                .map(use -> use.dataset().label() + ": "
                        + use.product().entity().id() + (use.product().inferred() ? " inferred" : ""))
                .toList();
    }

    @Test
    void anInstrumentAndVariableGiveAFamilyAndItsBaseProduct() {
        assertThat(products("We used Aura MLS ozone and carbon monoxide profiles."))
                .containsExactly("MLS ozone: dataset/S2O3 inferred", "MLS carbon monoxide: dataset/S2CO inferred");
    }

    @Test
    void aStatedLevelGivesOneProduct() {
        assertThat(products("We used Aura MLS Level 3 ozone data.")).containsExactly("MLS ozone: dataset/S3O3");
    }

    @Test
    void anAmbiguousNameKeepsItsWordsAndGoesToReview() {
        Findings findings = paper("# Snow\n\n## Data\n\nWe used the Upland Snow Depth Records.");

        assertThat(findings.datasets())
                .extracting(DatasetUse::dataset)
                .containsOnlyNulls()
                .hasSize(1);
        assertThat(findings.doubts().get(0).options())
                .extracting(Entity::id)
                .containsExactly("dataset/SNOW1", "dataset/SNOW2");
    }
}
