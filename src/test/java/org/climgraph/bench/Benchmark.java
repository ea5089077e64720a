package org.climgraph.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The options that all parts share. Each part is a subcommand. */
@Command(
        name = "scripts/benchmark",
        description = "Runs the named parts in turn. With none, runs all that need no files of yours.",
        subcommandsRepeatable = true,
        showDefaultValues = true,
        subcommands = {
            GeneratePart.class,
            QueriesPart.class,
            QueryCommandPart.class,
            EndpointsPart.class,
            LoadPart.class,
            CommandsPart.class,
            GrowthPart.class,
            OneMorePart.class,
            DiskPart.class,
            PdfPart.class,
            EsgfPart.class,
            PublishPart.class,
            KillsPart.class
        })
public final class Benchmark implements Callable<Integer> {
    @Option(names = "--papers", paramLabel = "N", description = "Papers in the store that most parts use.")
    int papers = 2_000;

    @Option(names = "--length", paramLabel = "FACTOR", description = "Makes the generated papers longer.")
    int length = 1;

    @Option(names = "--rounds", paramLabel = "N", description = "Runs of a short command, of which the median counts.")
    int rounds = 3;

    @Option(names = "--heap", paramLabel = "SIZE", description = "The heap of every timed JVM.")
    String heap = "4g";

    @Option(names = "--work", paramLabel = "DIR", description = "Keeps generated papers and stores for later runs.")
    Path work = Path.of(System.getProperty("java.io.tmpdir"), "climgraph-benchmark");

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    boolean help;

    @Spec
    CommandSpec spec = CommandSpec.create();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    Workspace workspace() {
        return new Workspace(work.toAbsolutePath(), length, heap);
    }

    @Override
    public Integer call() throws Exception {
        String[] parts = spec.subcommands().entrySet().stream()
                .filter(part -> part.getValue().getCommandSpec().requiredArgs().isEmpty())
                .map(part -> part.getKey())
                .toArray(String[]::new);
        List<String> given = spec.commandLine().getParseResult().originalArgs();
        return new CommandLine(new Benchmark()).execute(ArrayUtils.addAll(given.toArray(String[]::new), parts));
    }
}
