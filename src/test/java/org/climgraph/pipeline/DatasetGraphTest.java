package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.climgraph.llm.Limits;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.ModelServer.Response;
import org.climgraph.llm.Models;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dataset uses in the graph, from the rules and from a scripted model. */
class DatasetGraphTest {
    /** No rule takes a ledger for data. */
    private static final String UNCUED = "We leaned on the harbour ledgers of 1890–1930, in cells of 1000 m.";

    @AutoClose
    private ModelStore kg;

    @BeforeEach
    void open(@TempDir Path dir) throws IOException {
        kg = new ModelStore(dir);
    }

    private static Function<Call, Response> naming(Function<Call, List<String>> names, Map<String, ?> record) {
        return call -> switch (call.list()) {
            case "datasets" ->
                call.rows(names.apply(call).stream()
                        .map(name -> Map.of("name", name))
                        .toList());
            case "records" -> call.each(question -> record);
            default -> call.agreeably();
        };
    }

    private void paper(String data) {
        kg.paper("a", "Rain is rare.\n\n## Data\n\n" + data);
    }

    @Test
    void thePeriodBelongsToTheUseAndEachAttributeHasEvidence() {
        paper("We used ERA5 for 1981–2010. Its resolution is 0.25°.");

        kg.build(Call::agreeably);

        assertThat(kg.values("usesDataset")).singleElement().asString().endsWith("dataset/era5");
        assertThat(kg.values("startYear")).containsExactly("1981");
        assertThat(kg.values("metres")).containsExactly("27830.0");
        assertThat(kg.values("detailProperty"))
                .containsExactlyInAnyOrder(Terms.cg("period"), Terms.cg("usedAtResolution"));
        assertThat(kg.store.values(Terms.PROV + "value")).contains("Its resolution is 0.25°.");
        kg.assertValid();
    }

    @Test
    void aModelsNamesAndValuesCountOnlyWhereThePaperHasThem() {
        paper(UNCUED + " Zenodo holds our code.");

        kg.build(naming(
                call -> List.of("harbour ledgers", "HadISST", "Zenodo"),
                Map.of("role", "source", "period", "1890-1930", "resolution", "1000 m", "doi", "10.5555/invented")));

        assertThat(kg.values("usesDataset")).singleElement().asString().contains("dataset/harbourledgers");
        assertThat(kg.values("period")).containsExactly("1890/1930");
        assertThat(kg.values("metres")).containsExactly("1000.0");
        assertThat(kg.values("statedDoi")).isEmpty();
        kg.assertValid();
    }

    @Test
    void aModelCannotMakeAListedDatasetAPapersOutput() {
        paper("We used ERA5.");

        kg.build(naming(call -> List.of("ERA5"), Map.of("role", "output")));

        assertThat(kg.values("inRole")).containsExactly(Terms.cg("SourceRole"));
    }

    @Test
    void aTitleThatRunsIntoTheTextIsNoDataset() throws IOException {
        Files.writeString(kg.paper("a", ""), "## Abstract\n\n## Data\n\nHarbour Notes of a Dry Year. " + UNCUED);

        kg.build(naming(call -> List.of("Harbour Notes of a Dry Year", "harbour ledgers"), Map.of("role", "source")));

        assertThat(kg.values("usesDataset")).singleElement().asString().contains("harbourledgers");
    }

    @Test
    void aStatedSourceThatGaveNoNameIsLookedAtAgain() {
        paper("It was cold. Tide records were obtained from ledgers.");

        kg.build(naming(call -> List.of(), Map.of("role", "source")));

        assertThat(kg.server.calls())
                .filteredOn(call -> call.list().equals("datasets"))
                .extracting(Call::text)
                .hasSize(2)
                .endsWith("<paper>\nTide records were obtained from ledgers.\n</paper>");
    }

    @Test
    void repeatedCallsAreMergedAndNeverMadeAgain() {
        paper(UNCUED);
        AtomicInteger round = new AtomicInteger();
        Function<Call, Response> script = naming(
                call -> round.incrementAndGet() == 2 ? List.of("harbour ledgers") : List.of(),
                Map.of("role", "source"));
        kg.server.play(script);
        Limits twice =
                new Limits(Long.MAX_VALUE, 1, 600_000, Duration.ofSeconds(30), 4000, 1000, 2, Duration.ofMillis(1));
        try (Models models = kg.server.models("openai:m", ModelStore.KEY, twice)) {
            kg.store.graph().build(List.of(kg.papers), new BuildOptions(null, null, false, models), Progress.NONE);
        }
        assertThat(kg.values("usesDataset")).hasSize(1);

        kg.build(script);

        assertThat(kg.server.calls()).isEmpty();
        assertThat(kg.values("usesDataset")).hasSize(1);
    }
}
