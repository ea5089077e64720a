package org.climgraph.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.BuildOptions;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Report;
import org.climgraph.pipeline.Tally;
import org.climgraph.rdf.Iris;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "build", description = "Reads papers into the graph and prints the count after each gate.")
final class BuildCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "Papers, or folders and zips of them.")
    private List<Path> paths = List.of();

    @Mixin
    private StoreOption store;

    @Mixin
    private OntologyOption ontology;

    @Option(names = "--base-iri", paramLabel = "IRI", description = "The IRI under which things are minted.")
    private @Nullable String baseIri;

    @Option(
            names = "--refresh",
            description = "Take up this version's ontology, starter vocabulary and rules, and read the PATHs again.")
    private boolean refresh;

    @Option(names = "--serve", description = "Serve the graph once it is built.")
    private boolean serve;

    @Mixin
    private ServeOptions server;

    @Override
    public Integer call() {
        BuildOptions options = new BuildOptions(
                baseIri == null ? null : new Iris(baseIri), ontology.schema().orElse(null), refresh);
        if (paths.isEmpty() && options.equals(BuildOptions.DEFAULT)) {
            throw new ParameterException(spec.commandLine(), "name the papers to build: files, folders or zips");
        }
        try (Climgraph graph = Climgraph.at(store.path())) {
            Report report;
            try (ProgressBar progress = new ProgressBar(spec.commandLine().getErr())) {
                report = graph.build(paths, options, progress);
            }
            print(report, spec.commandLine().getOut());
            if (serve) {
                server.serve(graph.store());
            }
            return report.failures().isEmpty() ? Main.DONE : Main.PROBLEMS;
        }
    }

    private static void print(Report report, PrintWriter out) {
        Tally tally = report.tally();
        row(out, "Files new or changed", report.added());
        row(out, "Files unchanged", report.unchanged());
        row(out, "Failed", report.failures().size());
        row(out, "Papers", report.papers());
        row(out, "Mentions", tally.mentions());
        row(out, "Candidate facts", tally.candidates());
        for (Verdict.Stage gate : Verdict.Stage.values()) {
            row(out, "  after " + gate.name().toLowerCase(Locale.ROOT), tally.after(gate));
        }
        row(out, "Distinct claims", tally.claims());
        row(out, "For review", tally.reviewItems());
    }

    private static void row(PrintWriter out, String name, long count) {
        out.println(String.format(Locale.ROOT, "%-21s %9d", name, count));
    }
}
