package org.climgraph.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.climgraph.document.Documents;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.pipeline.Analyser;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Starter;
import org.climgraph.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

/** Which references make a record of their own, and in which role. */
class DatasetRecordsTest {
    private static final Analyser ANALYSER = new Analyser(Schema.builtIn(), Vocabulary.of(Starter.sources()));

    private static List<String> records(String heading, String text) {
        byte[] paper = ("# Frost\n\n## " + heading + "\n\n" + text).getBytes(UTF_8);
        return ANALYSER.analyse(Documents.read("paper.md", paper)).datasets().stream()
                .filter(use -> use.role() != Role.MENTIONED)
                .map(use -> use.role().name().toLowerCase(Locale.ROOT) + " "
                        + use.name().text())
                .toList();
    }

    @Test
    void aNameAndItsVersionAreOneRecord() {
        assertThat(records("Data", "We used the Randolph Glacier Inventory. Areas were taken from RGI 6.0."))
                .containsExactly("source RGI 6.0");
    }

    @Test
    void aListedNameWithANumberAddsNoRecord() {
        assertThat(records("Data", "We used GEBCO. We used the GEBCO_2020Grid dataset."))
                .containsExactly("source GEBCO");
    }

    @Test
    void partOfANameAddsNoRecord() {
        assertThat(records(
                        "Data",
                        "We used the Upland Frost Depth Database. We used the NOAA Upland Frost Depth dataset."))
                .containsExactly("source Upland Frost Depth Database");
    }

    @Test
    void aNameSpeltOutInBracketsAddsNoRecord() {
        assertThat(records("Data", "本文采用MCD12Q1(Yearly Cover Type L3Global)产品数据。"))
                .containsExactly("source MCD12Q1");
    }

    @Test
    void anInstrumentAndItsProductAreOneRecord() {
        assertThat(records("Data", "We used MODIS data. We used the MOD11B3 product."))
                .containsExactly("source MOD11B3");
    }

    @Test
    void anInstrumentAndItsArchiveAreOneRecord() {
        assertThat(records("Data", "Ozonesonde measurements were obtained from the Upland Ozone Database."))
                .containsExactly("source Upland Ozone Database");
    }

    @Test
    void aDescriptionAndItsOriginAreOneRecord() {
        assertThat(records("Data", "We used SMAP data. In this study soil moisture data have been taken from SMAP."))
                .containsExactly("source SMAP");
    }

    @Test
    void aDescriptionAndAListedTopicAreOneRecord() {
        assertThat(records("Data", "We used MCD12Q1. We used land cover data for 2001–2010."))
                .containsExactly("source MCD12Q1");
    }

    @Test
    void stationsFromAnotherOfficeAddsNoRecord() {
        assertThat(records("Data", "气象数据来源于中国气象数据网。本文采用中国地面气候资料日值数据集，由国家气象信息中心提供。"))
                .containsExactly("source 中国地面气候资料日值数据集");
    }

    @Test
    void satelliteWeatherAddsNoRecord() {
        assertThat(records("Data", "遥感降水数据来源于美国国家航空航天局。其中降水数据采用IMERG产品。")).containsExactly("source IMERG");
    }

    @Test
    void theSameWordsAndProviderAreOneRecord() {
        assertThat(
                        records(
                                "Data",
                                "Purse seine catch data were provided by the Tuna Commission. Purse seine effort data were provided by the Tuna Commission."))
                .containsExactly("source Purse seine catch data");
    }

    @Test
    void institutionsAsANameAddsNoRecord() {
        assertThat(
                        records(
                                "Data",
                                "Wind data are from the National Centers for Environmental Prediction/National Center for Atmospheric Research (NCEP/NCAR) reanalysis dataset."))
                .containsExactly(
                        "source National Centers for Environmental Prediction/National Center for Atmospheric Research");
    }

    @Test
    void anAuthorWithoutANumberIsNoSource() {
        assertThat(records("Data", "王明等基于CMORPH降水产品发现降水增加。")).isEmpty();
    }

    @Test
    void anotherStudyIsNoSource() {
        assertThat(records("Data", "Trends were found by Ames et al. (2014) for 2002–2012 using MERRA-2."))
                .isEmpty();
    }

    @Test
    void anExampleIsNoSource() {
        assertThat(records("Data", "Reanalyses such as JRA-55 are based on observations."))
                .isEmpty();
    }

    @Test
    void aListOfProductsIsNoSource() {
        assertThat(records("Data", "其积雪产品包括MOD10A1、MOD10A2等。")).isEmpty();
    }

    @Test
    void aCampaignIsNoSource() {
        assertThat(records("Data", "The AMMA data were shown. The AMMA data are sparse. The AMMA data vary."))
                .isEmpty();
    }

    @Test
    void aStepInTheWorkIsNoSource() {
        assertThat(records("Data", "Snow data are taken from the nearest cell."))
                .isEmpty();
    }

    @Test
    void aDescriptionWithNoSourceIsNoSource() {
        assertThat(records("Data", "We used ERA5. Lake level data for 2001–2010 were compared."))
                .containsExactly("source ERA5");
    }

    @Test
    void aChemicalFormulaIsNoSource() {
        assertThat(records("Data", "本文采用硝酸铵 (NH4NO3) 作为2005—2010年的氮肥。")).isEmpty();
    }

    @Test
    void anOfficeInBracketsIsNoDataset() {
        assertThat(records("Data", "积雪数据来源于国家水文管理局(UHBC)雪深数据。")).containsExactly("source 积雪数据");
    }

    @Test
    void aViewerIsNoDataset() {
        assertThat(records("Data", "本文利用GoogleEarth高分辨率影像，空间分辨率为1 m。")).isEmpty();
    }

    @Test
    void theShortFormOfATopicIsNoName() {
        assertThat(records("Data", "本文采用GlobeLand30土地利用数据。本文利用2005年的LULC数据进行分析。"))
                .containsExactly("source GlobeLand30");
    }

    @Test
    void dataToBeHadOnRequestAreNoSource() {
        assertThat(records("Data availability", "The UFG dataset is available from the corresponding author."))
                .isEmpty();
    }

    @Test
    void thePapersOwnDataInARepositoryAreAnOutput() {
        assertThat(records("Data availability", "Data supporting the findings are available on Zenodo."))
                .containsExactly("output Data supporting the findings");
        assertThat(records("Data availability", "The UFG dataset used in this study is available on Zenodo."))
                .containsExactly("source UFG");
    }
}
