package org.climgraph.cli;

import java.nio.file.Path;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.PreparedReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "prepared", description = "Takes in the papers that the Spark job has read and analysed.")
final class ImportPreparedCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "The job's output, on a local or mounted disk.")
    private Path parts;

    @Override
    public Integer call() {
        PreparedReport report;
        try (Climgraph graph = graph()) {
            report = withProgress(progress -> graph.importPrepared(parts, progress));
        }
        BuildCommand.print(report.papers(), out());
        BuildCommand.row(out(), "Papers analysed here", report.analysed());
        return Main.exitCode(report.papers().failures().isEmpty());
    }
}
