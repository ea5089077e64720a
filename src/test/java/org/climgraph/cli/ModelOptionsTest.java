package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.climgraph.llm.ModelServer;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.ModelServer.Response;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code build --model} as a user runs it. */
class ModelOptionsTest {
    @TempDir
    Path dir;

    @AutoClose
    private ModelServer server;

    @BeforeEach
    void start() throws IOException {
        server = new ModelServer(Call::agreeably);
        Files.writeString(dir.resolve("a.md"), SmallStore.paper("An example", "", "ENSO influences Madagascar."));
    }

    private Run build(String options) {
        Stream<Object> fixed =
                Stream.of("build", dir.resolve("a.md"), "--store", dir.resolve("kg"), "--model-url", server.url());
        return Run.run(Stream.concat(fixed, Stream.of(options.split(" "))).toArray());
    }

    @Test
    void aDryRunCountsCallsAndMakesNoneAndNoStore() {
        Run dry = build("--model openai:m --dry-run");

        assertThat(dry.exit()).isZero();
        assertThat(dry.out()).containsPattern("triples +1 +\\d{4}").containsPattern("Total +4 ");
        assertThat(server.calls()).isEmpty();
        assertThat(dir.resolve("kg")).doesNotExist();
    }

    @Test
    void exitsByWhatWasLeftUndoneAndPrintsTokensByStage() {
        SmallStore.create(dir.resolve("kg"));
        String models = "--model openai:large --judge-model openai:small";
        assertThat(build("--judge-model openai:small").exit()).isEqualTo(2);
        assertThat(build(models + " --token-budget 10"))
                .matches(run -> run.exit() == 1 && run.err().contains("budget"));
        server.play(call -> new Response(401, "{}"));
        assertThat(build(models)).matches(run -> run.exit() == 2 && run.err().contains("refused the key"));
        server.play(call -> call.says("Sorry."));
        assertThat(build(models)).matches(run -> run.exit() == 1 && run.err().contains("a.md: incomplete"));

        server.play(Call::agreeably);
        Run done = build(models);

        assertThat(done.exit()).isZero();
        assertThat(done.out()).containsPattern("judge +1 +120 +20 +30").containsPattern("Total +4 +480 +80 +120");
        assertThat(server.calls())
                .extracting(call -> call.list() + " " + call.body().get("model").asText())
                .containsExactly("triples large", "summary large", "verdicts small", "datasets large");
        assertThat(build(models + " --dry-run").out()).containsPattern("Total +0 ");
    }

    @Test
    void aRefusedKeyStopsAnEvaluationAsItDoesABuild() throws IOException {
        Path labels = Files.writeString(dir.resolve("labels.jsonl"), "{\"file\": \"a.md\", \"mentions\": []}");
        server.play(call -> new Response(401, "{}"));

        assertThat(Run.run("eval", labels, "--model", "openai:m", "--model-url", server.url()))
                .matches(run -> run.exit() == 2 && run.err().contains("refused the key"));
    }
}
