package org.climgraph.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.llm.Endpoint;
import org.climgraph.llm.Limits;
import org.climgraph.llm.Models;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.eval.Figures;
import org.climgraph.pipeline.eval.Grading;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sheet",
        description = "Scores a filled-in sample: correctness, accuracy by confidence, and agreement with the judge.")
final class EvalSheetCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A sample with yes or no in its column 'correct'.")
    private Path sheet;

    @Option(
            names = "--judge-model",
            paramLabel = "PROVIDER:NAME",
            description = "A language model that judges every row too.")
    private @Nullable String judge;

    @Option(names = "--judge-model-url", paramLabel = "URL", description = "The address of a compatible server.")
    private @Nullable String url;

    @Override
    public Integer call() {
        if (judge == null && url != null) {
            throw new InputException("--judge-model-url needs --judge-model PROVIDER:NAME");
        }
        List<String> problems = new ArrayList<>();
        Grading grading;
        try (Climgraph graph = graph()) {
            grading = new Grading(sheet, graph, problems::add);
        }
        if (judge != null) {
            Endpoint endpoint = Endpoint.of(judge, url, System.getenv());
            try (Models models = Models.connect(new Models.Settings(endpoint, endpoint, Limits.DEFAULT, false))) {
                grading.ask(models, problems::add);
                ModelOptions.print(models.usage(), err());
            }
        }
        problems.forEach(err()::println);
        List<Figures> figures = grading.figures();
        if (figures.isEmpty()) {
            throw new InputException(sheet + ": no row has an answer; write yes or no under 'correct'");
        }
        TextTable.print(figures, out());
        return Main.exitCode(problems.isEmpty());
    }
}
