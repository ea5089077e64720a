package org.climgraph.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --store} option that every command takes. */
final class StoreOption {
    private static final String DEFAULT = "kg";

    @Option(names = "--store", paramLabel = "DIR", description = "The store's folder (default: ./" + DEFAULT + ").")
    private @Nullable Path folder;

    Path path() {
        return given().orElse(Path.of(DEFAULT));
    }

    /** The folder only if the user named one, for commands that also work without a store. */
    Optional<Path> given() {
        return Optional.ofNullable(folder);
    }
}
