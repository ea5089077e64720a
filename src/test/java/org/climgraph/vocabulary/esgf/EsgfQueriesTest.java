package org.climgraph.vocabulary.esgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.vocabulary.esgf.Records.cmip6;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.climgraph.pipeline.BuildOptions;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.ImportOptions;
import org.climgraph.pipeline.Progress;
import org.climgraph.schema.Report;
import org.climgraph.schema.Schema;
import org.climgraph.schema.Validation;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EsgfQueriesTest {
    private static final String REGIONAL = """
            domain,institute,driving_model_id,experiment_id,member,model_id,frequency,variable
            EUR-11,SMHI,MOHC-HadGEM2-ES,historical,r1i1p1,RCA4,day,pr
            EUR-11,SMHI,MOHC-HadGEM2-ES,rcp45,r1i1p1,RCA4,day,pr
            EUR-11,SMHI,ECMWF-ERAINT,evaluation,r1i1p1,RCA4,day,pr
            AFR-44,SMHI,CCCma-CanESM2,rcp85,r1i1p1,RCA4,day,pr
            """;

    private static Climgraph graph;

    @BeforeAll
    static void fill(@TempDir Path dir) throws IOException {
        List<ObjectNode> records = new ArrayList<>();
        for (String variable : List.of("pr", "tas")) {
            for (String run : List.of(
                    "CESM2.historical.r1i1p1f1.day",
                    "CESM2.historical.r2i1p1f1.day",
                    "CESM2.ssp585.r2i1p1f1.day",
                    "MIROC6.historical.r1i1p1f1.day",
                    "MIROC6.ssp585.r2i1p1f1.day",
                    "CanESM5.historical.r1i1p1f1.day",
                    "CanESM5.historical.r1i1p1f1.Amon",
                    "CanESM5.ssp585.r1i1p1f1.Amon")) {
                records.add(cmip6(run + "." + variable, 1));
            }
        }
        records.add(cmip6("CESM2.ssp585.r1i1p1f1.day.pr", 1));
        records.add(cmip6("CanESM5.ssp585.r1i1p1f1.day.pr", 1));
        records.add(cmip6("CanESM5.ssp585.r1i1p1f1.day.tas", 1).put("retracted", true));
        Path papers = Files.createDirectory(dir.resolve("papers"));
        Files.writeString(papers.resolve("a.md"), "# Hot days\n\n## Methods\n\nWe ran CanESM5 under SSP5-8.5.\n");
        Files.writeString(papers.resolve("b.md"), "# Wet days\n\n## Methods\n\nWe ran CanESM5 under SSP2-4.5.\n");
        graph = Climgraph.at(dir.resolve("kg"));
        graph.importFrom(
                new Esgf(),
                ImportOptions.of(Records.write(dir, Records.solr(records)), Records.write(dir, REGIONAL)),
                Progress.NONE);
        graph.build(List.of(papers), BuildOptions.DEFAULT, Progress.NONE);
    }

    @AfterAll
    static void close() {
        graph.close();
    }

    private static List<String> answer(String name, Map<String, String> values) {
        return graph.store()
                .query(SavedQueries.named(name).orElseThrow().parse(values), answer -> Stores.rows(answer.rowSet()));
    }

    @Test
    void findsModelsWithBothVariablesAndExperimentsInOneMember() {
        assertThat(answer("models-with-output", Map.of())).containsExactly("CESM2|1|r2i1p1f1");
        assertThat(answer("models-with-output", Map.of("frequency", "monthly"))).containsExactly("CanESM5|1|r1i1p1f1");
    }

    @Test
    void joinsRegionalRunsOnlyOverOneDomainAndDriver() {
        assertThat(answer("models-with-output", Map.of("otherVariable", "pr", "otherExperiment", "RCP4.5")))
                .containsExactly("RCA4|1|r1i1p1");
        assertThat(answer("models-with-output", Map.of("otherVariable", "pr", "otherExperiment", "rcp85")))
                .isEmpty();
    }

    @Test
    void findsTheRegionalModelsOfAPlaceWithTheDriversOfThatDomain() {
        assertThat(answer("regional-models", Map.of()))
                .containsExactly("RCA4|EUR-11|all|ERA-Interim|reanalysis|", "RCA4|EUR-11|all|HadGEM2-ES|model|");
        assertThat(answer("regional-models", Map.of("place", "Nairobi")))
                .containsExactly("RCA4|AFR-44|all|CanESM2|model|");
        assertThat(answer("regional-models", Map.of("place", "Russia")))
                .first()
                .asString()
                .contains("|part|");
        assertThat(answer("regional-models", Map.of("place", "Japan"))).isEmpty();
    }

    @Test
    void findsThePapersThatNameARetractedModelAndExperiment() {
        assertThat(answer("retracted-data", Map.of())).containsExactly("Hot days||CanESM5|SSP5-8.5|1|0");
    }

    @Test
    void leavesAValidGraph() {
        Report report =
                graph.store().read(graphs -> Validation.of(Schema.builtIn()).check(graphs.getDefaultGraph()));

        assertThat(report.violations()).isEmpty();
    }
}
