package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.URLDecoder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IrisTest {
    @Test
    void keepsAnOrdinaryDoiAsItIs() {
        assertThat(Iris.doi("10.1016/s0921-8181(03)00023-7"))
                .isEqualTo("https://doi.org/10.1016/s0921-8181(03)00023-7");
    }

    @Test
    void escapesTheBracketsOfAnOlderDoi() {
        assertThat(Iris.doi("10.1175/1520-0477(1996)077<0437:tnyrp>2.0.co;2"))
                .isEqualTo("https://doi.org/10.1175/1520-0477(1996)077%3C0437:tnyrp%3E2.0.co;2");
    }

    @Test
    void keepsDotSegmentsFromBeingResolvedAway() {
        assertThat(Iris.doi("10.1/a/../b/.")).isEqualTo("https://doi.org/10.1/a%2F../b%2F.");
    }

    @Property(seed = "1", tries = 300)
    void anyDoiCanBeReadBackFromItsIri(@ForAll @CharRange(from = ' ', to = '~') @Chars({'é', '气'}) String suffix) {
        URI iri = URI.create(new Iris("https://example.org/").of(Iris.doi("10.1/" + suffix)));
        assertThat(URLDecoder.decode(iri.getRawPath().replace("+", "%2B"), UTF_8))
                .isEqualTo("/10.1/" + suffix);
    }

    @Test
    void escapesWhatNoIriMayHold() {
        assertThat(new Iris("https://example.org/").of("http://x.org/has part>100%"))
                .isEqualTo("http://x.org/has%20part%3E100%25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "kg/", "https://example.org/kg", "https://example.org/my kg/"})
    void refusesABaseThatGivesNoIris(String base) {
        assertThatThrownBy(() -> new Iris(base))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("must be absolute and end in / or #");
    }
}
