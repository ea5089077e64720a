package org.climgraph.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.PreparedReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "prepared", description = "Takes in the papers that the Spark job has read and analysed.")
final class ImportPreparedCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FOLDER", description = "The job's output, on a local or mounted disk.")
    private Path parts;

    @Mixin
    private StoreOption store;

    @Override
    public Integer call() {
        PreparedReport report;
        try (Climgraph graph = Climgraph.at(store.path());
                ProgressBar progress = new ProgressBar(spec.commandLine().getErr())) {
            report = graph.importPrepared(parts, progress);
        }
        PrintWriter out = spec.commandLine().getOut();
        BuildCommand.print(report.papers(), out);
        BuildCommand.row(out, "Papers analysed here", report.analysed());
        return report.papers().failures().isEmpty() ? Main.DONE : Main.PROBLEMS;
    }
}
