package org.climgraph.extract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.Stream;
import org.climgraph.Prose;
import org.climgraph.model.Candidate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        MLS measures ozone.                                         | MLS measuresVariable ozone
        Ozone has been measured by MLS since 2004.                  | MLS measuresVariable Ozone
        MLS (Waters et al., 2006) provides profiles of ozone.       | MLS measuresVariable ozone
        MLS measures ozone, temperature and water vapour.           | MLS measuresVariable ozone; MLS measuresVariable temperature; MLS measuresVariable water vapour
        MLS on the Aura satellite measures ozone.                   | MLS mountedOn Aura; MLS measuresVariable ozone
        We use SABER and MLS on Aura.                               | MLS mountedOn Aura
        CESM2, a coupled model, includes CAM6 and CLM5.             | CESM2 hasComponent CAM6; CESM2 hasComponent CLM5
        CESM2 includes an atmosphere model (CAM6).                  | CESM2 hasComponent CAM6; CAM6 appliesToRealm atmosphere
        CAM6 is the atmospheric component of CESM2.                 | CESM2 hasComponent CAM6
        CESM1 uses CAM5 and CESM2 uses CAM6.                        | CESM1 hasComponent CAM5; CESM2 hasComponent CAM6
        CESM1 and CESM2 use CAM5 and CAM6, respectively.            | CESM1 hasComponent CAM5; CESM2 hasComponent CAM6
        CESM2 consists of CAM6 and the sea ice model CICE.          | CESM2 hasComponent CAM6; CESM2 hasComponent CICE
        Floods occurred in Kenya and in Peru too.                   | Floods affectedRegion Kenya; Floods affectedRegion Peru
        HadCM3 is a general circulation model.                      | HadCM3 hasModelType general circulation model
        CESM2 is the successor of CESM1.                              | CESM1 hasSubsequentVersion CESM2
        CESM2 is a model developed at NCAR.                         | CESM2 developedBy NCAR
        CESM2 is widely used and has a resolution of 100 km.        | CESM2 hasResolution 100 km
                We use the MOHC model HadGEM2-ES.                           | HadGEM2-ES developedBy MOHC
        We map EN4 monthly salinity and sea level observed by floats.   | EN4 providesVariable salinity
        We use precipitation as well as temperature from ERA5.      | ERA5 providesVariable temperature
        We use precipitation and temperature from ERA5.             | ERA5 providesVariable precipitation; ERA5 providesVariable temperature
        We evaluated CESM2 against ERA5.                            | CESM2 evaluatedAgainst ERA5
        ENSO strongly modulates the wet season over India.          | ENSO influencesRegion India
                Drought reduced the leaf area index.                        | Drought influencesVariable leaf area index
        Runoff is mainly controlled by precipitation.               | precipitation influencesVariable Runoff
        Kenya was hit by a severe drought.                          | drought affectedRegion Kenya
        Hurricane Katrina struck Louisiana.                         | Hurricane Katrina impactedRegion Louisiana
        """)
    void readsWhatASentenceStates(String sentence, String facts) {
        assertThat(Prose.of(sentence).accepted()).containsExactlyInAnyOrder(facts.split("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        MLS does not measure methane.                     | negates
        There is no evidence that ENSO affects India.     | negates
        Neither MLS nor OMI measures methane.             | negates
        CESM2 fails to reproduce precipitation.           | negates
        ENSO may affect India.                            | supposes
        We test whether ENSO affects India.               | supposes
        A drought in Kenya would be costly.               | supposes
        CESM2 will include CISM.                          | supposes
        The bias relative to MLS measures ozone errors.   | occur together
        CESM2 simulates waves that mix ozone.             | occur together
        """)
    void refusesWhatASentenceDoesNotState(String sentence, String reason) {
        Prose prose = Prose.of(sentence);
        assertThat(prose.accepted()).isEmpty();
        assertThat(prose.refusals()).anyMatch(refusal -> refusal.startsWith("JUDGE") && refusal.contains(reason));
    }

    @Test
    void doesNotPairTheInnerEndsOfTwoLists() {
        assertThat(Prose.of("We use MLS and MIPAS on Aura and Envisat.").accepted())
                .isEmpty();
    }

    @Test
    void givesNoPlaceToAKindOfPlatform() {
        assertThat(Prose.of("We use 53 weather stations located in China.").refusals())
                .singleElement()
                .asString()
                .contains("a kind of instrument or platform");
    }

    @Test
    void doesNotTakeARunForThePlaceThatItIsNamedAfter() {
        assertThat(Prose.of("Salinity in the Greenland simulation is low.").accepted())
                .isEmpty();
    }

    @Test
    void isSurerOfListedNames() {
        assertThat(Stream.of("MLS measures ozone.", "The ZEPHYR2 radiometer measures ozone.")
                        .map(sentence -> Prose.of(sentence)
                                .findings()
                                .facts()
                                .get(0)
                                .candidate()
                                .confidence()))
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void takesNoEventFromTheNameOfAnotherThing() {
        assertThat(Prose.of("Flood irrigation in Kenya is common.").findings().facts())
                .isEmpty();
    }

    @Test
    void takesNoAridRegionForADrought() {
        assertThat(Prose.of("新疆为典型干旱区。").findings().facts()).isEmpty();
        assertThat(Prose.of("新疆干旱事件频发。").mentions()).contains("干旱事件=NaturalHazard");
    }

    @Test
    void locatesNoInstrumentAtTheLatitudesThatItSees() {
        assertThat(Prose.of("We compare OSIRIS with MLS at high latitudes.").accepted())
                .isEmpty();
    }

    @Test
    void placesAnEventInItsOwnClause() {
        assertThat(Prose.of("When Zambia has a drought, Kenya is wet.")
                        .mention("drought")
                        .entity()
                        .label())
                .isEqualTo("drought (Zambia)");
    }

    @Test
    void followsAPronounBackAndQuotesBothSentences() {
        Candidate fact = Prose.of("Clouds vary. CESM2 is new. It includes CAM6.")
                .findings()
                .facts()
                .get(0)
                .candidate();
        assertThat(fact.subject().words()).isEqualTo("CESM2");
        assertThat(fact.quotation()).isEqualTo("CESM2 is new. It includes CAM6.");
    }

    @Test
    void keepsAnUnlicensedTupleAsRejected() {
        assertThat(Prose.of("ERA5 uses the Tiedtke scheme.").refusals())
                .singleElement()
                .asString()
                .startsWith("CONFORMANCE")
                .contains("Dataset", "usesPhysicalScheme");
    }

    @Test
    void marksAFactTakenFromAnotherWork() {
        assertThat(Prose.of("ENSO affects India (Walker, 1923).")
                        .findings()
                        .facts()
                        .get(0)
                        .candidate()
                        .cited())
                .isTrue();
        assertThat(Prose.of("We find that ENSO affects India.")
                        .findings()
                        .facts()
                        .get(0)
                        .candidate()
                        .cited())
                .isFalse();
    }
}
