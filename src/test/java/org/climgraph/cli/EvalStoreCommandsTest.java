package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.cli.EvalCommandTest.cells;
import static org.climgraph.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.climgraph.llm.ModelServer;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalStoreCommandsTest {
    @TempDir
    private static Path folder;

    private static Path store;

    /** Three claims of two facts about regions, one claim about a model, and one negated candidate. */
    @BeforeAll
    static void build() throws IOException {
        store = SmallStore.create(folder.resolve("kg"));
        Path papers = Files.createDirectory(folder.resolve("papers"));
        Files.writeString(
                papers.resolve("a.md"),
                SmallStore.paper(
                        "=Rain on an island",
                        "",
                        "ENSO influences Madagascar. The ZEPHYR2 model was evaluated against ERA5. We used ERA5 data."));
        Files.writeString(
                papers.resolve("b.md"),
                SmallStore.paper(
                        "Winds of a continent",
                        "",
                        "🌍 ENSO influences Africa. ENSO also influences Madagascar. ENSO does not influence the Klamath Basin."));
        assertThat(run("build", papers, "--store", store).exit()).isZero();
    }

    @Test
    void studiesCorroborationSaturationAndAblations() throws IOException {
        Path plot = folder.resolve("curves.svg");

        assertThat(cells(run("eval", "store", "--store", store, "--plot", plot)))
                .contains("all 3 2.000 1 0.333", "influencesRegion 2 1.500 1 0.500", "Distinct facts 2 3 1.000")
                .contains("nothing 4 0 0", "judge 5 1 0 1", "grounding 4 0 0 0", "bm25 1 0 0");
        assertThat(plot).content().contains("points=\"0.000,0.000 0.500,0.667 1.000,1.000\"");
        assertThat(cells(run("eval", "store", "--store", store, "--papers", 0, "--except", "influencesRegion")))
                .contains("all 1 0.500 0 0.000")
                .doesNotContain("Without");
    }

    @Test
    void aSampleTakesFromEachPropertyInTurnAndHoldsNoFormula() {
        String sample = run("eval", "sample", "--store", store, "--size", 2, "--refused", 0)
                .out();

        assertThat(sample.lines()).hasSize(3);
        assertThat(sample)
                .contains(
                        ",,ZEPHYR2,evaluatedAgainst,ERA5,The ZEPHYR2 model was evaluated against ERA5.,",
                        ",,ENSO,influencesRegion,",
                        "'=Rain")
                .isEqualTo(run("eval", "sample", "--store", store, "--size", 2, "--refused", 0)
                        .out());
        assertThat(sample()).contains(",ENSO,influencesRegion,Africa,", "Klamath Basin <https://");
    }

    @Test
    void aSheetGivesCorrectnessAndKappaHoweverItWasSaved() throws IOException {
        String answered = sample().lines()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf(',')) + ";"
                        + (row.contains(",Africa,") || row.contains("Klamath") ? "No" : " TRUE"))
                .collect(Collectors.joining(
                        "\r\n", "\ufeffOur sample\r\n\r\nID;Correct\r\n", "\r\nf0;yes\r\nf1;perhaps\r\n"));

        Run run = run("eval", "sheet", Files.writeString(folder.resolve("answered.csv"), answered), "--store", store);

        assertThat(cells(run))
                .contains("accepted 3 4 0.750 [0.301, 0.954]", "property influencesRegion 2 3", "refused by judge 0 1")
                .contains("confidence from 0.95 2 3", "the sheet and the store's judge 5 0.800 0.545");
        assertThat(run.err())
                .contains("answered.csv:9: the store has no fact", "answered.csv:10: 'perhaps' is neither");
        assertThat(run.exit()).isEqualTo(Main.PROBLEMS);
    }

    @Test
    void theWeightedShareFollowsTheStoresMixOfProperties() throws IOException {
        String answered = run("eval", "sample", "--store", store, "--size", 2, "--refused", 0)
                .out()
                .replace(",,ENSO,", ",yes,ENSO,")
                .replace(",,ZEPHYR2,", ",no,ZEPHYR2,");

        assertThat(cells(
                        run("eval", "sheet", Files.writeString(folder.resolve("two.csv"), answered), "--store", store)))
                .contains("accepted 1 2 0.500", "weighted to the store 0.750");
    }

    @Test
    void aModelJudgesASheetThatNobodyHasFilledIn() throws IOException {
        Path sheet = Files.writeString(folder.resolve("blank.csv"), sample());
        assertThat(run("eval", "sheet", sheet, "--store", store).err()).contains("no row has an answer");

        try (ModelServer server = new ModelServer(call -> call.each(question ->
                Map.of("verdict", question.contains("ZEPHYR2") ? "unsupported" : "supported", "source", "own")))) {
            Run run = run(
                    "eval",
                    "sheet",
                    sheet,
                    "--store",
                    store,
                    "--judge-model",
                    "openai:judge",
                    "--judge-model-url",
                    server.url());

            assertThat(cells(run))
                    .contains("By the judging model (5 of 5 rows)", "accepted 3 4", "refused by judge 1 1");
            assertThat(run.exit()).isZero();
        }
    }

    private static String sample() {
        return run("eval", "sample", "--store", store).out();
    }
}
