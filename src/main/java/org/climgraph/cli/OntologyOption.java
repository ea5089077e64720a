package org.climgraph.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Setup;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --ontology} option. */
final class OntologyOption {
    @Option(
            names = "--ontology",
            paramLabel = "DIR",
            description =
                    "A folder with ontology/ and shapes/ in it, to use instead of the store's or the built-in ones.")
    private @Nullable Path folder;

    Optional<Schema> schema() {
        return Optional.ofNullable(folder).map(SchemaFiles::read).map(Schema::of);
    }

    /** The setup of the store if one was named, or else the built-in one, under this ontology. */
    Setup setup(StoreOption store, Climgraph graph) {
        Setup given = store.given().isPresent() ? graph.setup() : Setup.builtIn();
        return schema().map(given::withSchema).orElse(given);
    }
}
