package org.climgraph.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.climgraph.llm.Models;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.BuildOptions;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Estimate;
import org.climgraph.pipeline.Report;
import org.climgraph.pipeline.Tally;
import org.climgraph.rdf.Iris;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "build",
        abbreviateSynopsis = true,
        sortOptions = false,
        description = "Reads papers into the graph and prints the count after each gate.")
final class BuildCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "Papers, or folders and zips of them.")
    private List<Path> paths = List.of();

    @Mixin
    private OntologyOption ontology;

    @Option(names = "--base-iri", paramLabel = "IRI", description = "The IRI under which things are minted.")
    private @Nullable String baseIri;

    @Option(
            names = "--refresh",
            description = "Take up this version's ontology, starter vocabulary and rules, and read the PATHs again.")
    private boolean refresh;

    @Mixin
    private ModelOptions model;

    @Option(
            names = "--dry-run",
            description = "Print the calls and tokens that --model would need, and change nothing.")
    private boolean dryRun;

    @Option(names = "--serve", description = "Serve the graph once it is built.")
    private boolean serve;

    @Mixin
    private ServeOptions server;

    @Override
    public Integer call() {
        if (!serve) {
            server.requireNone();
        }
        Optional<Models.Settings> settings = model.settings(refresh);
        if (dryRun && settings.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--dry-run needs --model PROVIDER:NAME");
        }
        try (Models models =
                        settings.map(dryRun ? Models::dryRun : Models::connect).orElse(null);
                Climgraph graph = graph()) {
            BuildOptions options = new BuildOptions(
                    baseIri == null ? null : new Iris(baseIri),
                    ontology.schema().orElse(null),
                    refresh,
                    models);
            if (paths.isEmpty() && options.equals(BuildOptions.DEFAULT)) {
                throw new ParameterException(spec.commandLine(), "name the papers to build: files, folders or zips");
            }
            return dryRun ? estimate(graph, options) : build(graph, options);
        }
    }

    private int build(Climgraph graph, BuildOptions options) {
        Report report = withProgress(progress -> graph.build(paths, options, progress));
        print(report, out());
        int code = ModelOptions.conclude(report, options.models(), out(), err());
        if (serve) {
            server.serve(graph.store());
        }
        return code;
    }

    private int estimate(Climgraph graph, BuildOptions options) {
        Estimate estimate = withProgress(progress -> graph.estimate(paths, options, progress));
        row(out(), "Papers", estimate.papers());
        row(out(), "Tokens of full text", estimate.textTokens());
        ModelOptions.print(estimate.usage(), out());
        err().println("Nothing was sent. Replies, and judging and linking what they propose, come on top.");
        return Main.exitCode(estimate.failures().isEmpty());
    }

    static void print(Report report, PrintWriter out) {
        row(out, "Files new or changed", report.added());
        row(out, "Files unchanged", report.unchanged());
        printPapers(report, out);
    }

    static void printPapers(Report report, PrintWriter out) {
        Tally tally = report.tally();
        row(out, "Failed", report.failures().size());
        row(out, "Papers", report.papers());
        if (report.incomplete() > 0) {
            row(out, "  incomplete", report.incomplete());
        }
        row(out, "Mentions", tally.mentions());
        row(out, "Candidate facts", tally.candidates());
        for (Verdict.Stage gate : Verdict.Stage.values()) {
            row(out, "  after " + gate.name().toLowerCase(Locale.ROOT), tally.after(gate));
        }
        row(out, "Distinct claims", tally.claims());
        row(out, "For review", tally.reviewItems());
    }

    static void row(PrintWriter out, String name, long count) {
        out.println(String.format(Locale.ROOT, "%-21s %9d", name, count));
    }
}
