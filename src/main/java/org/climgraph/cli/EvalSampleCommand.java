package org.climgraph.cli;

import java.io.IOException;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.eval.Sample;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "sample", description = "Draws facts from the store, as CSV for people to mark right or wrong.")
final class EvalSampleCommand extends Subcommand {
    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Accepted facts, spread over the properties (default: ${DEFAULT-VALUE}).")
    private int size = 200;

    @Option(
            names = "--refused",
            paramLabel = "N",
            description = "Refused candidates, spread over the gates (default: half of --size).")
    private @Nullable Integer refused;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Another number gives another sample (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Mixin
    private EvalExceptOption except;

    @Override
    public Integer call() throws IOException {
        try (Climgraph graph = graph()) {
            new Sample(size, refused == null ? size / 2 : refused, seed, except.properties(graph))
                    .write(graph.store(), out());
        }
        StandardOutput.requireWritten(out());
        return Main.DONE;
    }
}
