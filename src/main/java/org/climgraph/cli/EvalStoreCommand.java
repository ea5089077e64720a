package org.climgraph.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.eval.Ablation;
import org.climgraph.pipeline.eval.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "store",
        description = "Studies a store with no labels: corroboration, saturation, ablations and thresholds.")
final class EvalStoreCommand extends Subcommand {
    @Option(
            names = "--papers",
            paramLabel = "N",
            description = "Papers to analyse again for the ablations; 0 for none (default: ${DEFAULT-VALUE}).")
    private int papers = 20;

    @Option(names = "--plot", paramLabel = "FILE", description = "Write the saturation curves to this SVG file.")
    private @Nullable Path plot;

    @Mixin
    private EvalExceptOption except;

    @Override
    public Integer call() throws IOException {
        if (papers < 0) {
            throw new InputException("--papers must be 0 or more");
        }
        List<String> failures = new ArrayList<>();
        try (Climgraph graph = graph()) {
            Study study = new Study(graph.store(), except.properties(graph));
            TextTable.print(study.figures(), out());
            if (plot != null) {
                Files.writeString(plot, study.plot());
            }
            Ablation ablation = withProgress(progress -> new Ablation(graph, papers, progress, failures::add));
            TextTable.print(ablation.figures(), out());
        }
        failures.forEach(err()::println);
        return Main.exitCode(failures.isEmpty());
    }
}
