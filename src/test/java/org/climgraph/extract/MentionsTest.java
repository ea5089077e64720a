package org.climgraph.extract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.climgraph.Prose;
import org.climgraph.model.Fact;
import org.climgraph.model.Mention;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MentionsTest {
    @Test
    void findsListedNamesWhateverTheirPunctuation() {
        Prose prose = Prose.of("We ran MPI-ESM1.2-LR, also written MPI-ESM1-2-LR, under SSP5-8.5.");
        assertThat(prose.mentions())
                .containsExactly("MPI-ESM1.2-LR=Model", "MPI-ESM1-2-LR=Model", "SSP5-8.5=Experiment");
        assertThat(prose.id("MPI-ESM1.2-LR")).isEqualTo(prose.id("MPI-ESM1-2-LR"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Reading the output takes an hour.",
                "The previous approach is improper.",
                "This was shown by Washington et al. (2004) and by Hamilton and Austin (1999).",
                "It is known (Darwin, 1859; London, 1980; Sydney-Jones et al., 2022).",
                "The historical record of the word is short.",
                "We thank the Colorado State Fair.",
                "A Big Lattice Model (BLM) is costly, and BLMs differ.",
                "There is no trend in the basin maximum.",
                "The odds ratio (OR) and the sample size are small, as is the vertical gradient.",
                "The river transports larvae.",
                "The layer lies 100 km up.",
                "Sample core/Peru/12 was lost, at a cost of ten US dollars."
            })
    void findsNothingInWordsThatOnlyLookLikeNames(String sentence) {
        assertThat(Prose.of(sentence).mentions()).isEmpty();
    }

    @Test
    void carriesADefinedAbbreviationThroughThePaper() {
        Prose prose = Prose.of("QIMR is new. We built the Quiet Island Microwave Radiometer (QIMR) last year.");
        assertThat(prose.mentions())
                .containsExactly("QIMR=Instrument", "Quiet Island Microwave Radiometer=Instrument", "QIMR=Instrument");
        assertThat(prose.id("Quiet Island Microwave Radiometer")).isEqualTo(prose.id("QIMR"));
    }

    @Test
    void letsThePapersDefinitionOverruleTheVocabulary() {
        assertThat(Prose.of("We fit by moving least squares (MLS). MLS is stable.")
                        .mentions())
                .isEmpty();
        assertThat(Prose.of("MLS is stable.").mentions()).containsExactly("MLS=Instrument");
    }

    @Test
    void learnsAnUnlistedModelFromItsHeadWord() {
        assertThat(Prose.of("ZEPHYR2 is fast. We wrote the ZEPHYR2 climate model in a week.")
                        .mentions())
                .containsExactly("ZEPHYR2=Model", "ZEPHYR2=Model");
    }

    @Test
    void readsAStateInAnAddressAndAGasElsewhere() {
        assertThat(Prose.of("We measured CO (Acme Company, Smallville, CO).").mentions())
                .containsExactly("CO=Variable", "Smallville=Place", "CO=Subdivision");
    }

    @Test
    void readsThroughAWordBrokenAtTheEndOfALine() {
        assertThat(Prose.of("It rained in Nor-\r\nway and Yunnan Province.").mentions())
                .containsExactly("Nor-\r\nway=Country", "Yunnan=Subdivision");
    }

    @Test
    void takesAnAmbiguousNameInAListOfItsClass() {
        assertThat(Prose.of("We read historical and RCP8.5 output.").mentions())
                .containsExactly("historical=Experiment", "RCP8.5=Experiment");
    }

    @Test
    void namesAPlaceTogetherWithItsPart() {
        Prose prose = Prose.of("A drought hit southern Madagascar.");
        assertThat(prose.mentions()).contains("southern Madagascar=Region", "Madagascar=Country");
        assertThat(prose.accepted()).containsExactly("drought affectedRegion southern Madagascar");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "We map sensible and latent heat fluxes.|sensible|sensible heat flux",
                "We ran RCP2.6, 4.5 and 8.5.|4.5|RCP4.5",
                "It cools the Greenland and Iceland Seas.|Greenland|Greenland Sea",
                "It warms the Indian and Pacific Oceans.|Indian|Indian Ocean",
                "We ran BCC-CSM1.1(m) twice.|BCC-CSM1.1(m)|BCC-CSM1-1-m",
                "We use the moderate resolution imaging spectroradiometer.|moderate resolution imaging spectroradiometer|MODIS",
                "See feedbacks associated with the freshwater flux (FWF).|FWF|freshwater flux",
                "We read the historical simulations.|historical|historical",
                "We use a deep marine heatwave (DMHW) list.|DMHW|marine heatwave"
            })
    void linksAShortenedNameToWhatItStandsFor(String sentence, String words, String label) {
        assertThat(Prose.of(sentence).mention(words).entity().label()).isEqualToIgnoringCase(label);
    }

    @Test
    void completesNoNameWithACountOrACountry() {
        assertThat(Prose.of("We read CMIP5 and 6 other archives on China and Red Sea trade.")
                        .mentions())
                .containsExactly("CMIP5=MipEra", "China=Country", "Red Sea=Region");
    }

    @Test
    void learnsACodeFromItsFellowsInAList() {
        assertThat(Prose.of("ZEPHYR2 is fast. We ran CESM2, ZEPHYR2 and MIROC6.")
                        .mentions())
                .containsExactly("ZEPHYR2=Model", "CESM2=Model", "ZEPHYR2=Model", "MIROC6=Model");
        assertThat(Prose.of("We ran two crop models, GROWX and YIELDY.").mentions())
                .contains("GROWX=Model", "YIELDY=Model");
        assertThat(Prose.of("We read CESM2, ZEPHYR2 and ERA5.").mentions()).doesNotContain("ZEPHYR2=Model");
    }

    @Test
    void carriesAnUnlistedPlaceThroughThePaper() {
        Prose prose = Prose.of("Smallville is dry. We dug at Smallville, Kenya. We also worked in Quiet County.");
        assertThat(prose.mentions())
                .containsExactly("Smallville=Place", "Smallville=Place", "Kenya=Country", "Quiet County=Place");
        assertThat(prose.findings().mentions().get(0).entity())
                .isEqualTo(prose.findings().mentions().get(1).entity());
    }

    @Test
    void carriesAnAmbiguousNounThroughThePaperOnceItIsBorneOut() {
        String text = "We show pressure against grazing pressure.";
        assertThat(Prose.of(text).mentions()).isEmpty();
        assertThat(Prose.of(text + " The pressure trend is small.").mentions())
                .containsExactly("pressure=Variable", "pressure=Variable");
    }

    @Test
    void takesNoProjectForThePlaceThatEndsItsName() {
        assertThat(Prose.of("We joined the campaign called Quiet Work in the Ross Sea (QWRS).")
                        .mentions())
                .doesNotContain("QWRS=Region");
    }

    @Test
    void keepsVersionsAndVariantsApart() {
        Prose prose = Prose.of("We read CESM1, CESM2, CESM2-XQ, ERA5 and ERA5-Land. CESM version 2 is newest.");
        assertThat(List.of("CESM1", "CESM2", "CESM2-XQ", "ERA5", "ERA5-Land").stream()
                        .map(prose::id))
                .doesNotHaveDuplicates();
        assertThat(prose.id("CESM version 2")).isEqualTo(prose.id("CESM2"));
    }

    @Test
    void tellsAHorizontalResolutionFromAVerticalOne() {
        assertThat(Prose.of("It has a horizontal resolution of 2.5 km and a vertical resolution of 3 km.")
                        .mentions())
                .containsExactly("2.5 km=Resolution");
        assertThat(Prose.of("At a resolution of 2.5 km").id("2.5 km"))
                .isNotEqualTo(Prose.of("At a resolution of 25 km").id("25 km"));
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(
                        "MLS",
                        "Aura",
                        "ozone",
                        "CESM2",
                        "CAM6",
                        "drought",
                        "Kenya",
                        "Georgia",
                        "southern",
                        "ENSO",
                        "on",
                        "in",
                        "and",
                        "the",
                        "measures",
                        "includes",
                        "not",
                        "(",
                        ")",
                        "[",
                        ",",
                        ".",
                        "-",
                        "/",
                        "'s",
                        "2019",
                        "version",
                        "It",
                        "model",
                        "scheme",
                        "Basin",
                        "of",
                        "soil",
                        "flux",
                        "number",
                        "XQ-",
                        "𝛼",
                        "青藏高原",
                        "\n",
                        "resolution of 1°")
                .list()
                .ofMaxSize(40)
                .flatMap(words -> Arbitraries.of(" ", "").map(gap -> String.join(gap, words)));
    }

    @Property(seed = "7", tries = 1500)
    void mentionsAndEvidenceAreAlwaysThePapersOwnWords(@ForAll("jumbles") String text) {
        Prose prose = Prose.of(text);
        assertThat(prose.findings().mentions().stream().map(Mention::span))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(prose.findings().mentions())
                .allSatisfy(mention -> assertThat(mention.span().of(text)).isEqualTo(mention.text()));
        assertThat(prose.findings().facts())
                .filteredOn(Fact::accepted)
                .map(Fact::candidate)
                .allSatisfy(fact -> {
                    assertThat(fact.evidence().of(text)).isEqualTo(fact.quotation());
                    assertThat(fact.quotation())
                            .contains(fact.subject().words(), fact.object().words());
                });
    }
}
