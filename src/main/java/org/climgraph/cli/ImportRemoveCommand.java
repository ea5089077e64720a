package org.climgraph.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "remove", description = "Takes imported sources out, and links the papers again.")
final class ImportRemoveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = "Names as 'status' lists them.")
    private List<String> names = List.of();

    @Mixin
    private StoreOption store;

    @Override
    public Integer call() {
        Report report;
        try (Climgraph graph = Climgraph.at(store.path());
                ProgressBar progress = new ProgressBar(spec.commandLine().getErr())) {
            report = graph.removeSources(names, progress);
        }
        names.forEach(name -> spec.commandLine().getOut().println("Removed " + name));
        spec.commandLine().getOut().println("Papers linked again: " + report.papers());
        return report.failures().isEmpty() ? Main.DONE : Main.PROBLEMS;
    }
}
