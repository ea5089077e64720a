package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OntologyCommandTest {
    private static final String CLIMATEIE = "examples/climateie";

    @TempDir
    Path dir;

    private Path paper;
    private String printed = "";

    @BeforeEach
    void build() throws IOException {
        SmallStore.create(dir.resolve("kg"));
        paper = Files.writeString(
                dir.resolve("a.md"),
                SmallStore.paper("An example", "", "ENSO influences Madagascar. ERA5 influences Africa."));
        assertThat(run("build", paper)).isZero();
    }

    @Test
    void aLicenceOutsideTheDomainIsRefusedUntilItWidensIt() throws IOException {
        Path schema = dir.resolve("schema");
        assertThat(run("ontology", "init", schema)).isZero();
        assertThat(run("ontology", "init", schema)).isEqualTo(Main.COULD_NOT_RUN);
        run("ontology", "suggest");
        String suggested = printed;
        Path extra = Files.writeString(schema.resolve("shapes/extra.ttl"), suggested.replace("; cg:widens true", ""));

        assertThat(run("ontology", "apply", schema)).isEqualTo(Main.PROBLEMS);
        assertThat(printed).contains("add \"cg:widens true\"", "in ontology/climate.ttl", "Nothing was changed");

        Files.writeString(extra, suggested, StandardOpenOption.TRUNCATE_EXISTING);
        assertThat(run("ontology", "diff", schema, "--format", "markdown")).isZero();
        assertThat(printed).contains("### Facts gained (1)", "**ERA5 influencesRegion Africa**");
        assertThat(run("ontology", "apply", schema)).isZero();
        assertThat(printed).contains("claims: 2");
    }

    @Test
    void theExampleOntologyExtractsInItsOwnTerms() {
        assertThat(run("ontology", "check", CLIMATEIE)).isZero();
        assertThat(printed).contains("every cg:Country is reported as Location");
        run("annotate", paper, "--ontology", CLIMATEIE);
        assertThat(printed)
                .contains("\"class\":\"Location\",\"iri\":\"https://sws.geonames.org/1062947/\"")
                .containsPattern("\"ENSO\",\"predicate\":\"targetsLocation\",[^}]*\"accepted\":true")
                .doesNotContain("influencesRegion");

        assertThat(run("ontology", "apply", CLIMATEIE)).isZero();
        assertThat(run("validate")).isZero();
    }

    @Test
    void theReferenceDrawsEachLicence() throws IOException {
        assertThat(run("ontology", "docs", "--output", dir.resolve("pages"))).isZero();

        assertThat(Files.readString(dir.resolve("pages/README.md")))
                .containsPattern("\\[\"Instrument\"] -- \"mountedOn\" --> \\w+\\[\"Platform\"]");
        assertThat(Files.readString(dir.resolve("pages/properties.md"))).contains("- Licences: Instrument → Platform");
        assertThat(Files.readString(dir.resolve("pages/integrity.ttl")))
                .contains("The object of mountedOn must be a Platform");
        Files.writeString(dir.resolve("README.md"), "Mine.");
        assertThat(run("ontology", "docs", "--output", dir)).isEqualTo(Main.COULD_NOT_RUN);
    }

    private int run(Object... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter writer = new PrintWriter(text);
        int exit = Main.run(
                writer,
                writer,
                Stream.concat(Stream.of(arguments), Stream.of("--store", dir.resolve("kg")))
                        .map(Object::toString)
                        .toArray(String[]::new));
        printed = text.toString();
        return exit;
    }
}
