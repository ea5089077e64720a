package org.climgraph.model;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IdsTest {
    @Test
    void mintsOneIdForEverySpellingOfAnIdentifier() {
        assertThat(Ids.mint(Terms.cg("RegionalModel"), "RegCM4.7")).isEqualTo("regional-model/regcm47");
        assertThat(Ids.key("MPI-ESM1.2 LR")).isEqualTo(Ids.key("mpi_esm1-2-lr"));
        assertThat(Ids.key("El Niño")).isEqualTo("elnino");
    }

    @Property(seed = "1", tries = 300)
    void aMintedIdIsNeverTakenForAPublicIri(@ForAll String name) {
        assertThat(Ids.iri("https://example.org/", Ids.mint(Terms.cg("Model"), name)))
                .startsWith("https://example.org/model/");
    }
}
