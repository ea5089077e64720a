package org.climgraph.extract;

import static org.assertj.core.api.Assertions.assertThat;

import org.climgraph.Prose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommonNamesTest {
    @Test
    void readsAFactAboutAVariableThatNoListHas() {
        Prose prose = Prose.of("CESM2 simulates the large annual firn heat capacity.");
        assertThat(prose.accepted()).containsExactly("CESM2 producesVariable firn heat capacity");
    }

    @Test
    void keepsANarrowerVariableApartFromTheListedOneInsideIt() {
        Prose prose = Prose.of("MODIS measures glacier albedo.");
        assertThat(prose.accepted()).containsExactly("MODIS measuresVariable glacier albedo");
        assertThat(prose.id("glacier albedo")).isNotEqualTo(prose.id("albedo"));
    }

    @ParameterizedTest
    @CsvSource({
        "We show ozone volume mixing ratios., ozone",
        "We show the mean land precipitation., precipitation",
        "We show salinity anomalies., salinity",
        "We show the vertical temperature profile., temperature"
    })
    void mintsNothingBesideTheListedVariable(String sentence, String listed) {
        assertThat(Prose.of(sentence).mentions()).containsExactly(listed + "=Variable");
    }

    @Test
    void linksAQualifiedAbbreviationToTheListedVariable() {
        Prose prose = Prose.of("We map mean winter salinity anomalies (MWSA), and salinity alone.");
        assertThat(prose.id("MWSA")).isEqualTo(prose.id("salinity"));
    }

    @Test
    void takesAnUnknownNounOnlyInAPhraseThatIsRepeated() {
        String once = "We dug in the burrow. We logged burrow depth.";
        assertThat(Prose.of(once).mentions()).isEmpty();
        assertThat(Prose.of(once + " Then we plotted burrow depth.").mentions())
                .containsExactly("burrow depth=Variable", "burrow depth=Variable");
    }

    @Test
    void joinsTheWordingsOfOneVariable() {
        Prose prose = Prose.of(
                "We track AMOC strength. The strength of the Atlantic Meridional Overturning Circulation is low.");
        assertThat(prose.id("AMOC strength"))
                .isEqualTo(prose.id("strength of the Atlantic Meridional Overturning Circulation"));
        assertThat(prose.mentions()).contains("AMOC=OceanCirculation");
    }

    @Test
    void keepsAnEventBesideTheVariableThatMeasuresIt() {
        assertThat(Prose.of("We map drought severity.").mentions())
                .containsExactly("drought=NaturalHazard", "drought severity=Variable");
    }
}
