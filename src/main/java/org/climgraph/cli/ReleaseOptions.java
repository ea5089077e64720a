package org.climgraph.cli;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.pipeline.Release;
import org.climgraph.rdf.ReleaseRecord;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code export --release}. */
final class ReleaseOptions {
    @Option(
            names = "--release",
            required = true,
            paramLabel = "DIR",
            description = "Writes a citable release: dump, ontology, shapes, description, licences and checksums.")
    private Path folder;

    @Option(names = "--title", paramLabel = "TEXT", description = "The release's title.")
    private String title = "A knowledge graph of climate papers";

    @Option(names = "--creator", paramLabel = "NAME", description = "One of its authors; repeat it for the others.")
    private List<String> creators = new ArrayList<>();

    @Option(
            names = {"--licence", "--license"},
            paramLabel = "URL",
            description = "The licence that you grant (default: none).")
    private @Nullable URI licence;

    @Option(names = "--doi", paramLabel = "DOI", description = "The DOI that you have reserved for it.")
    private @Nullable String doi;

    void write(Store store) {
        Release.write(store, new ReleaseRecord.Citation(title, creators, licence, doi), folder);
    }
}
