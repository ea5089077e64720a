package org.climgraph.vocabulary.esgf;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.model.Entity;
import org.climgraph.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    private static final Coverage COVERAGE = new Coverage(Vocabulary.starter());

    private static List<String> whole(String domain) {
        return COVERAGE.of(domain).orElseThrow().whole().stream()
                .map(Entity::label)
                .toList();
    }

    private static List<String> part(String domain) {
        return COVERAGE.of(domain).orElseThrow().part().stream()
                .map(Entity::label)
                .toList();
    }

    @Test
    void reachesAcross180Degrees() {
        assertThat(whole("AUS-44"))
                .contains("Australia", "New Zealand", "Fiji", "Samoa", "Tonga")
                .doesNotContain("Madagascar", "Chile");
    }

    @Test
    void enclosesThePoles() {
        Extent arctic = COVERAGE.extent("ARC-44i").orElseThrow();
        Extent antarctic = COVERAGE.extent("ANT").orElseThrow();
        for (int longitude = -180; longitude <= 180; longitude += 15) {
            assertThat(arctic.contains(75, longitude)).isTrue();
            assertThat(arctic.contains(45, longitude)).isFalse();
            assertThat(antarctic.contains(-75, longitude)).isTrue();
            assertThat(antarctic.contains(-40, longitude)).isFalse();
        }
        assertThat(whole("ARC-44")).contains("Greenland", "Iceland").doesNotContain("Germany", "Russia");
        assertThat(part("ARC-44")).contains("Russia", "Norway");
        // In part, since GeoNames counts Kerguelen, which lies outside the domain, to Antarctica.
        assertThat(part("ANT-44")).contains("Antarctica").doesNotContain("New Zealand");
    }

    @Test
    void followsTheCurvedEdgeAndNotTheBoxAroundIt() {
        assertThat(whole("EUR-11")).contains("Germany", "Iceland", "Moscow").doesNotContain("Greenland", "Tehran");
        assertThat(part("EUR-11")).contains("Russia").doesNotContain("Greenland");
    }

    @Test
    void learnsADomainFromAGridTableAndReportsAnUnknownOne(@TempDir Path dir) {
        String runs = "domain,driving_model,model,experiment,variable\nALP-3,CanESM2,WRF,historical,pr\n";
        String grids = """
                domain_id,nlon,nlat,ll_lon,ll_lat,dlon,dlat,pollon,pollat
                ALP-3,60,30,5.5,45.5,0.1,0.1,180,90
                """;
        List<String> notes = new ArrayList<>();
        new Esgf().read(List.of(Records.write(dir, runs)), notes::add);

        assertThat(notes).singleElement().asString().contains("ALP-3 covers no place");
        assertThat(Records.values(Records.read(dir, runs, grids), "domain/alp3", "coversPlace"))
                .contains("https://sws.geonames.org/2658434/");
    }
}
