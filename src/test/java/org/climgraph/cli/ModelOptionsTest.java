package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    private record Ended(int exit, String out, String err) {}

    @BeforeEach
    void start() throws IOException {
        server = new ModelServer(Call::agreeably);
        Files.writeString(dir.resolve("a.md"), SmallStore.paper("An example", "", "ENSO influences Madagascar."));
    }

    private Ended build(String options) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> args = new ArrayList<>(List.of(
                "build",
                dir.resolve("a.md").toString(),
                "--store",
                dir.resolve("kg").toString(),
                "--model-url",
                server.url()));
        args.addAll(Splitter.on(' ').splitToList(options));
        int exit = Main.run(new PrintWriter(out), new PrintWriter(err), args.toArray(String[]::new));
        return new Ended(exit, out.toString(), err.toString());
    }

    @Test
    void aDryRunCountsCallsAndMakesNoneAndNoStore() {
        Ended dry = build("--model openai:m --dry-run");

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
                .matches(ended -> ended.exit() == 1 && ended.err().contains("budget"));
        server.play(call -> new Response(401, "{}"));
        assertThat(build(models))
                .matches(ended -> ended.exit() == 2 && ended.err().contains("refused the key"));
        server.play(call -> call.says("Sorry."));
        assertThat(build(models))
                .matches(ended -> ended.exit() == 1 && ended.err().contains("a.md: incomplete"));

        server.play(Call::agreeably);
        Ended done = build(models);

        assertThat(done.exit()).isZero();
        assertThat(done.out()).containsPattern("judge +1 +120 +20 +30").containsPattern("Total +4 +480 +80 +120");
        assertThat(server.calls())
                .extracting(call -> call.list() + " " + call.body().get("model").asText())
                .containsExactly("triples large", "summary large", "verdicts small", "datasets large");
        assertThat(build(models + " --dry-run").out()).containsPattern("Total +0 ");
    }
}
