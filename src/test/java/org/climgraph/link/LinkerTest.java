package org.climgraph.link;

import static org.assertj.core.api.Assertions.assertThat;

import org.climgraph.Prose;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        It rained in Georgia, USA.                               | Georgia  | US | Subdivision
        It rained in Armenia, Georgia and Azerbaijan.            | Georgia  | GE | Country
        It rained in Florida, Georgia and Alabama.               | Georgia  | US | Subdivision
        It rained in Victoria, Queensland and Tasmania.          | Victoria | AU | Subdivision
        We study Australia. It was dry in Victoria.                    | Victoria | AU | Subdivision
        It rained in Reading, UK.                                | Reading  | GB | City
        It rained in Niger.                                      | Niger    | NE | Country
        It rained in Hyderabad. Most of Pakistan was dry.        | Hyderabad | PK | City
        """)
    void picksThePlaceThatTheContextShows(String text, String name, String country, String type) {
        Entity place = Prose.of(text).mention(name).entity();
        assertThat(place.id()).startsWith("https://sws.geonames.org/");
        assertThat(place.values(Terms.GN + "countryCode")).containsExactly(country);
        assertThat(place.type()).isEqualTo(Terms.cg(type));
    }

    @Test
    void leavesAnOpenPlaceUnlinkedAndItsFactOut() {
        Prose prose = Prose.of("A drought hit Springfield.");
        assertThat(prose.mention("Springfield").entity()).isNull();
        assertThat(prose.findings().doubts())
                .singleElement()
                .satisfies(doubt -> assertThat(doubt.options()).hasSizeGreaterThan(1));
        assertThat(prose.accepted()).isEmpty();
        assertThat(prose.refusals()).singleElement().asString().startsWith("LINKING");
    }

    @Test
    void mintsAPlaceWhoseAddressRulesOutItsNamesakes() {
        Prose prose = Prose.of("It rained in Moscow, Idaho.");
        assertThat(prose.id("Moscow")).startsWith("place/");
        assertThat(prose.mention("Moscow").entity().values(Terms.GN + "parentFeature"))
                .containsExactly(prose.id("Idaho"));
        assertThat(prose.findings().doubts()).hasSize(1);
    }

    @Test
    void mintsPartOfAPlaceWithinIt() {
        Prose prose = Prose.of("It is dry in southern Madagascar.");
        Entity part = prose.mention("southern Madagascar").entity();
        assertThat(part.label()).isEqualTo("Southern Madagascar");
        assertThat(part.values(Terms.GN + "parentFeature")).containsExactly("https://sws.geonames.org/1062947/");
        assertThat(prose.findings().doubts()).isEmpty();
    }

    @Test
    void sharesANamedEventAndNoOther() {
        Prose one = Prose.of("Hurricane Katrina came after a drought in Kenya.");
        Prose other = Prose.of("A drought in Kenya came before Hurricane Katrina.");
        assertThat(one.id("Hurricane Katrina")).isEqualTo(other.id("Hurricane Katrina"));
        assertThat(one.id("drought")).isNotEqualTo(other.id("drought"));
    }

    @Test
    void tellsAPapersEventsApartByPlaceAndYears() {
        Prose prose =
                Prose.of("The 2019–21 drought in Kenya was long. The drought of 1998 in Peru was short (Smith, 2005).");
        assertThat(prose.findings().mentions())
                .filteredOn(m -> m.text().equals("drought"))
                .map(m -> m.entity().label())
                .containsExactly("drought (Kenya, 2019–2021)", "drought (Peru, 1998)");
    }

    @Test
    void takesAnEventForOneHoweverItsPlaceIsSpelt() {
        assertThat(Prose.of(
                                "A drought in the UK ended. The drought in the United Kingdom was long, unlike the drought in the UK and France.")
                        .findings()
                        .mentions())
                .filteredOn(m -> m.text().equals("drought"))
                .map(m -> m.entity().label())
                .containsExactly(
                        "drought (United Kingdom)", "drought (United Kingdom)", "drought (United Kingdom and France)");
    }

    @Test
    void linksAnotherSpellingOfAVariable() {
        assertThat(Prose.of("We map the sea surfce temperature (SSTP).").id("SSTP"))
                .isEqualTo(Prose.of("We map sea surface temperature.").id("sea surface temperature"));
    }

    @Test
    void linksAnAmbiguousRegionOnlyIfThePaperNamesItsState() {
        String text = "We cored across the North Slope. It was cold in the Arctic.";
        assertThat(Prose.of(text).mention("North Slope").entity()).isNull();
        assertThat(Prose.of(text + " We left Alaska.").id("North Slope")).isEqualTo("region/northslopeofalaska");
    }

    @Test
    void keepsAVariableApartFromItsLookAlike() {
        assertThat(Prose.of("We map the minimum sea surface temperature (MSST).")
                        .id("MSST"))
                .isNotEqualTo(Prose.of("We map sea surface temperature.").id("sea surface temperature"));
    }
}
