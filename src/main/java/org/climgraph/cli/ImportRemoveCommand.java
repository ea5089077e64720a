package org.climgraph.cli;

import java.util.List;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Takes imported sources out, and links the papers again.")
final class ImportRemoveCommand extends Subcommand {
    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = "Names as 'status' lists them.")
    private List<String> names = List.of();

    @Override
    public Integer call() {
        Report report;
        try (Climgraph graph = graph()) {
            report = withProgress(progress -> graph.removeSources(names, progress));
        }
        names.forEach(name -> out().println("Removed " + name));
        out().println("Papers linked again: " + report.papers());
        return Main.exitCode(report.failures().isEmpty());
    }
}
