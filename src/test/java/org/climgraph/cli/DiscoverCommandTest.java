package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.corpus.FakeOpenAlex.RESEARCH;
import static org.climgraph.corpus.FakeOpenAlex.work;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.climgraph.corpus.FakeOpenAlex;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoverCommandTest {
    private final FakeOpenAlex service = new FakeOpenAlex();
    private final LoopbackServer model = new LoopbackServer();
    private final StringWriter said = new StringWriter();

    @TempDir
    Path dir;

    @BeforeEach
    void open() {
        SmallStore.create(dir.resolve("kg"));
        Stream.of(1, 2, 3).forEach(i -> service.add(work(i, "Rain " + i, RESEARCH)));
    }

    @AfterEach
    void close() {
        service.close();
        model.close();
    }

    @Test
    void aModelsQuotationsAreCheckedAndItsRepliesKept() throws IOException {
        replyWith("""
                {"works": [{"id": 1, "kind": "research", "model": "CESM2", "dataset": "Reanalysis", "result": ""},
                           {"id": 2, "kind": "review", "model": "", "dataset": "Reanalysis", "result": ""},
                           {"id": 3, "kind": "research", "model": "", "dataset": "", "result": "rose by 40%"}]}""");

        assertThat(discoverByModel()).isZero();
        assertThat(discoverByModel()).isZero();

        assertThat(model.calls()).hasSize(1);
        assertThat(report())
                .satisfiesExactly(
                        row -> assertThat(row)
                                .startsWith("kept,\"dataset: \"\"Reanalysis\"\"\",")
                                .contains("openai:m"),
                        row -> assertThat(row).startsWith("dropped,a review"),
                        row -> assertThat(row).startsWith("undecided,the model's quotations are not in"));
    }

    @Test
    void aReplyThatCannotBeReadDecidesNothing() throws IOException {
        replyWith("They all look fine.");

        assertThat(discoverByModel()).isEqualTo(1);

        assertThat(report()).hasSize(3).allMatch(row -> row.startsWith("undecided,the model gave no answer"));
    }

    @Test
    void aSpentTokenBudgetMakesNoCall() {
        assertThat(discoverByModel("--token-budget", "10")).isEqualTo(2);

        assertThat(said.toString()).contains("token budget is spent");
        assertThat(model.calls()).isEmpty();
    }

    @Test
    void importSaysHowManyRowsWereBad() throws IOException {
        Path file = Files.writeString(dir.resolve("w.jsonl"), work(1, "Rain", "") + "\n{}\n");

        assertThat(run(Stream.of("import", "openalex", file))).isEqualTo(1);

        assertThat(said.toString()).contains("w.jsonl:2: ", "Works imported: 1", "Bad rows left out: 1");
    }

    private void replyWith(String text) {
        String body = """
                {"choices": [{"message": {"role": "assistant", "content": %s}, "finish_reason": "stop"}]}""";
        model.on("/v1/", call -> Answer.of(200, body.replace("%s", new TextNode(text).toString())));
    }

    private int discoverByModel(String... more) {
        return run(Stream.concat(
                Stream.of(
                        "discover",
                        "Rain",
                        "--url",
                        service.server.url(""),
                        "--output",
                        dir.resolve("found"),
                        "--model",
                        "openai:m",
                        "--model-url",
                        model.url("/v1")),
                Stream.of(more)));
    }

    private int run(Stream<?> args) {
        String[] words = Stream.concat(args, Stream.of("--store", dir.resolve("kg")))
                .map(Object::toString)
                .toArray(String[]::new);
        return Main.run(new PrintWriter(said), new PrintWriter(said), words);
    }

    private List<String> report() throws IOException {
        return Files.readAllLines(dir.resolve("found-screening.csv")).stream()
                .skip(1)
                .toList();
    }
}
