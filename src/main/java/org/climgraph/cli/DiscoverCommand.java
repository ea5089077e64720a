package org.climgraph.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.corpus.Discovery;
import org.climgraph.corpus.Search;
import org.climgraph.llm.Models;
import org.climgraph.pipeline.Climgraph;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "discover",
        description = "Finds papers in OpenAlex, screens them and downloads their open-access PDFs.",
        sortOptions = false)
final class DiscoverCommand extends Subcommand {
    @Parameters(paramLabel = "WORD", description = "Words to search for.")
    private List<String> words = List.of();

    @Option(names = "--topic", paramLabel = "TOPIC", description = "An OpenAlex topic's name or id. Repeatable.")
    private List<String> topics = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "DOI", description = "A paper whose citations to follow. Repeatable.")
    private List<String> seeds = new ArrayList<>();

    @Option(names = "--seed-file", paramLabel = "FILE", description = "A file of seeds, one DOI to a line.")
    private List<Path> seedFiles = new ArrayList<>();

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Steps of citation from the seeds, both ways (default: ${DEFAULT-VALUE}).")
    private int depth = 1;

    @Option(names = "--from-year", paramLabel = "YEAR", description = "The earliest year of publication.")
    private int fromYear;

    @Option(names = "--to-year", paramLabel = "YEAR", description = "The latest year of publication.")
    private int toYear;

    @Option(
            names = "--output",
            paramLabel = "DIR",
            description = "The folder for the PDFs (default: ${DEFAULT-VALUE}).")
    private Path output = Path.of("papers");

    @Option(names = "--report", paramLabel = "FILE", description = "The decisions (default: DIR-screening.csv).")
    private @Nullable Path report;

    @Option(
            names = "--max-papers",
            paramLabel = "N",
            description = "Stop when the search has given so many PDFs (default: ${DEFAULT-VALUE}).")
    private int maxPapers = 100;

    @Option(names = "--no-download", description = "Only screen. The limit of papers then counts those kept.")
    private boolean noDownload;

    @Option(names = "--keep-undecided", description = "Keep the works that have no abstract to screen.")
    private boolean keepUndecided;

    @Option(names = "--refresh", description = "Ask OpenAlex again, and retry the downloads that were refused.")
    private boolean refresh;

    @Mixin
    private OpenAlexOptions service;

    @Mixin
    private ModelOptions model;

    @Override
    public Integer call() {
        List<String> dois = new ArrayList<>(seeds);
        dois.addAll(Search.seedsIn(seedFiles));
        Search search = new Search(String.join(" ", words), topics, dois, depth, fromYear, toYear);
        Path csv = report != null ? report : Path.of(output.toAbsolutePath().normalize() + "-screening.csv");
        Discovery.Options options = new Discovery.Options(output, csv, maxPapers, !noDownload, keepUndecided, refresh);
        try (Models models = model.connect(refresh);
                Climgraph graph = graph()) {
            Discovery.Outcome outcome = withProgress(
                    progress -> graph.corpus().discover(search, options, service.access(), models, progress));
            print(outcome, csv);
            if (models != null) {
                ModelOptions.print(models.usage(), out());
            }
            return Main.exitCode(outcome.failures().isEmpty());
        }
    }

    private void print(Discovery.Outcome outcome, Path csv) {
        out().println("Kept " + outcome.kept().size() + ", dropped " + outcome.dropped() + ", undecided "
                + outcome.undecided() + "; the reasons are in " + csv);
        out().println("PDFs in " + output + ": " + outcome.files());
        out().println("Requests: " + outcome.requests());
        if (!outcome.stopped().isEmpty()) {
            err().println("Stopped: " + outcome.stopped());
        }
    }
}
