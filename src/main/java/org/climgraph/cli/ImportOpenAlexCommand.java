package org.climgraph.cli;

import java.nio.file.Path;
import java.util.List;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Corpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "openalex", description = "Authors, venues, years, topics and citations of papers.")
final class ImportOpenAlexCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "Pages of the API, single works or snapshot parts. With none, the store's DOIs are looked up.")
    private List<Path> files = List.of();

    @Option(names = "--only-built", description = "Take from the files only the works whose DOI a built paper has.")
    private boolean onlyBuilt;

    @Mixin
    private OpenAlexOptions service;

    @Override
    public Integer call() {
        if (!files.isEmpty() && spec.commandLine().getParseResult().hasMatchedOption("--url")) {
            throw new ParameterException(spec.commandLine(), "give files or an address, not both");
        }
        Corpus.Outcome outcome;
        try (Climgraph graph = graph()) {
            outcome = withProgress(progress -> files.isEmpty()
                    ? graph.corpus().fetchWorks(service.access(), progress)
                    : graph.corpus().importWorks(files, onlyBuilt, progress));
        }
        out().println("Works imported: " + outcome.works());
        if (outcome.badRows() > 0) {
            out().println("Bad rows left out: " + outcome.badRows());
        }
        out().println("Built papers with a record: " + outcome.recorded() + " of " + outcome.papers());
        return Main.exitCode(outcome.badRows() == 0);
    }
}
