package org.climgraph.cli;

import java.nio.file.Path;
import java.util.List;
import org.climgraph.fetch.Downloader;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.ImportOptions;
import org.climgraph.pipeline.Imported;
import org.climgraph.schema.Schema;
import org.climgraph.store.Store;
import org.climgraph.vocabulary.Importer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A subcommand of {@code import} that runs an importer. */
abstract class SourceCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "Files, archives or folders. With none, they are downloaded.")
    private List<Path> files = List.of();

    @Option(names = "--url", paramLabel = "URL", description = "Download from here, not from the official address.")
    private @Nullable String address;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Keep this import under a name of its own, beside others of its kind.")
    private @Nullable String name;

    abstract Importer importer();

    /** The schema in force, or the one that a new store gets. */
    Schema schema() {
        if (!Store.exists(store.path())) {
            return Schema.builtIn();
        }
        try (Climgraph graph = graph()) {
            return graph.setup().schema();
        }
    }

    @Override
    public Integer call() {
        Imported imported;
        try (Climgraph graph = graph()) {
            imported = withProgress(progress -> graph.importFrom(
                    importer(), new ImportOptions(files, address, name, Downloader.Limits.DEFAULT), progress));
        }
        imported.sources().forEach(source -> out().println("Imported " + source));
        imported.replaced().forEach(source -> out().println("Replaced " + source));
        if (imported.badRows() > 0) {
            out().println("Bad rows left out: " + imported.badRows());
        }
        out().println("Papers linked again: " + imported.papers().papers());
        return Main.exitCode(
                imported.badRows() == 0 && imported.papers().failures().isEmpty());
    }
}
