package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @Test
    void importsRdfIntoAnEmptyFolder(@TempDir Path store, @TempDir Path files) throws IOException {
        Path terms = Files.writeString(
                files.resolve("terms.nt"),
                "<https://example.org/fog> <http://www.w3.org/2000/01/rdf-schema#label> \"valley fog\" .");

        Run run = Run.run("import", "rdf", terms, "--store", store);

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("Imported rdf-terms undated (1 entity)");
    }
}
