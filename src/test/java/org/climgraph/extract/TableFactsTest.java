package org.climgraph.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.climgraph.Prose;
import org.climgraph.document.Documents;
import org.junit.jupiter.api.Test;

class TableFactsTest {
    private static Prose table(String heading, String... rows) {
        String markdown = "# A test\n\nThe table lists them.\n\n|" + heading + "|\n|"
                + heading.replaceAll("[^|]+", "---") + "|\n|" + String.join("|\n|", rows) + "|\n";
        return Prose.of(Documents.read("table.md", markdown.getBytes(UTF_8)));
    }

    @Test
    void readsTheCellsOfARowUnderTheirHeadings() {
        Prose prose =
                table("No.|Model|Institute|Resolution", "1|CESM2|NCAR, USA|100 km", "2|IPSL-CM6A-LR|IPSL|2.5° × 1.3°");
        assertThat(prose.accepted())
                .containsExactlyInAnyOrder(
                        "CESM2 developedBy NCAR",
                        "CESM2 hasResolution 100 km",
                        "IPSL-CM6A-LR developedBy IPSL",
                        "IPSL-CM6A-LR hasResolution 2.5° × 1.3°");
        assertThat(prose.findings().facts().get(0).candidate().quotation()).isEqualTo("CESM2\tNCAR, USA");
    }

    @Test
    void learnsAnUnlistedModelFromItsColumn() {
        assertThat(table("Model|Institute", "CESM2|NCAR", "ZEPHYR2|IPSL", "CanESM5|CCCma")
                        .accepted())
                .contains("ZEPHYR2 developedBy IPSL");
    }

    @Test
    void readsATableWithAThingToEachColumn() {
        assertThat(table("Name|CESM1|CESM2", "Atmosphere|CAM5|CAM6").accepted())
                .containsExactlyInAnyOrder("CESM1 hasComponent CAM5", "CESM2 hasComponent CAM6");
    }

    @Test
    void takesTheSubjectFromTheColumnThatNoHeadingClaims() {
        assertThat(table("Satellite|Sensor", "Aura|MLS", "Terra|MODIS").accepted())
                .containsExactlyInAnyOrder("MLS mountedOn Aura", "MODIS mountedOn Terra");
    }

    @Test
    void leavesAColumnThatCouldDescribeEitherOfTwo() {
        assertThat(table("GCM|RCM|Institute", "CESM2|WRF|NCAR", "MIROC6|RCA4|SMHI")
                        .accepted())
                .isEmpty();
    }

    @Test
    void leavesOtherHeadingsAndAlteredNames() {
        assertThat(table("Model|Vertical resolution|Funder", "CESM2|500 m|NCAR", "MIROC6|1 km|NCAR")
                        .accepted())
                .isEmpty();
        assertThat(table("Model|Resolution", "CESM2|1°", "MIROC6|2°", "CESM1 regridded|3°")
                        .accepted())
                .containsExactlyInAnyOrder("CESM2 hasResolution 1°", "MIROC6 hasResolution 2°");
    }
}
