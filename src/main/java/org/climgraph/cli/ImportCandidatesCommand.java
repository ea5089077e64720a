package org.climgraph.cli;

import java.nio.file.Path;
import java.util.List;
import org.climgraph.llm.Models;
import org.climgraph.pipeline.CandidateReport;
import org.climgraph.pipeline.Climgraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "candidates", description = "Takes triples from another system through the same gates.")
final class ImportCandidatesCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "ClimatePub4KG's JSON, or CSV or JSON Lines of triples with quotations; folders and zips too.")
    private List<Path> paths = List.of();

    @Mixin
    private ModelOptions model;

    @Override
    public Integer call() {
        try (Models models = model.connect(false);
                Climgraph graph = graph()) {
            CandidateReport report = withProgress(progress -> graph.importCandidates(paths, models, progress));
            BuildCommand.row(out(), "Candidates read", report.read());
            BuildCommand.row(out(), "  without their paper", report.waiting());
            BuildCommand.printPapers(report.papers(), out());
            return ModelOptions.conclude(report.papers(), models, out(), err());
        }
    }
}
