package org.climgraph.pipeline;

import java.nio.file.Path;
import java.util.List;
import org.climgraph.fetch.Downloader;
import org.jspecify.annotations.Nullable;

/**
 * What to import.
 *
 * @param files none to download
 * @param address null for the official one
 * @param name added to the names of the sources, to keep them beside others of their kind
 */
public record ImportOptions(
        List<Path> files,
        @Nullable String address,
        @Nullable String name,
        Downloader.Limits limits) {
    public ImportOptions {
        files = List.copyOf(files);
    }

    public static ImportOptions of(Path... files) {
        return new ImportOptions(List.of(files), null, null, Downloader.Limits.DEFAULT);
    }
}
