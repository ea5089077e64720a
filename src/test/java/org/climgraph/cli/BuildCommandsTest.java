package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.cli.Run.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code build}, {@code annotate}, {@code remove} and {@code validate}, as a user runs them. */
class BuildCommandsTest {
    @TempDir
    Path dir;

    @Test
    void buildsTheGoodFilesAndGivesEachBadOneALine() throws IOException {
        Path store = SmallStore.create(dir.resolve("kg"));
        write("good.md", SmallStore.paper("An example", "", "ENSO influences Madagascar."));
        Path broken = write("broken.pdf", "%PDF-1.4 and no more");
        Path empty = write("empty.md", "");
        Path unknown = write("sheet.xyz", "1,2");

        Run built = run("build", dir, "--store", store);

        assertThat(built.exit()).isEqualTo(1);
        assertThat(built.err().lines().map(line -> Path.of(line.substring(0, line.indexOf(": ")))))
                .containsExactly(broken, empty, unknown);
        assertThat(built.out()).containsPattern("Papers +1").containsPattern("after judge +1");
        assertThat(run("validate", "--store", store).exit()).isZero();
        assertThat(run("remove", "good.md", "--store", store).out()).startsWith("Removed ");
        assertThat(run("remove", "good.md", "--store", store).exit()).isEqualTo(1);
    }

    @Test
    void exitsWithTwoAndMakesNoStoreWhenItCannotRun() throws IOException {
        Path store = dir.resolve("kg");
        Path paper = write("a.md", "Rain.");

        assertThat(run("build", dir.resolve("missing"), "--store", store))
                .isEqualTo(new Run(
                        2, "", "climgraph: " + dir.resolve("missing") + ": no such file or folder%n".formatted()));
        assertThat(Stream.of(
                        run("build", "--store", store),
                        run("build", paper, "--store", store, "--base-iri", "kg"),
                        run("build", paper, "--store", store, "--ontology", dir),
                        run("annotate", paper, "--store", store),
                        run("validate", "--store", store),
                        run("remove", paper, "--store", store),
                        run("biuld")))
                .allMatch(result -> result.exit() == 2 && !result.err().contains("Exception"));
        assertThat(store).doesNotExist();
    }

    @Test
    void theExampleCandidatesShowTheGroundingGateAtWork() {
        Path store = dir.resolve("kg");
        run("build", "examples/papers", "--store", store);

        assertThat(run("import", "candidates", "examples/candidates.csv", "--store", store)
                        .exit())
                .isZero();

        assertThat(run("review", "list", "--store", store).out())
                .contains("ERA5: the quotation is not in the paper", "has \"25\" where the paper does not")
                .doesNotContain("WRF evaluatedAgainst PRISM");
    }

    @Test
    void saysThatAMistypedOntologyFolderIsMissing() {
        assertThat(run("ontology", "check", dir.resolve("shema")).err()).contains("shema: no such folder");
    }

    @Test
    void showsAStackTraceOnlyWhenDebugging() {
        assertThat(run("annotate", dir.resolve("missing"), "--debug").err()).contains("\tat org.climgraph");
    }

    @Test
    void annotatesWithOffsetsInTheFilesCodePoints() throws IOException {
        String text =
                "An example\r\n\r\nWe write \uD835\uDF03 for it. We used ERA5. In ERA5, ENSO influences Madagascar.\r\n";
        Path file = write("a.txt", text);

        Run result = run("annotate", file);

        assertThat(result.exit()).isZero();
        assertThat(result.out()).hasLineCount(1);
        JsonNode line = new ObjectMapper().readTree(result.out());
        assertThat(line.fieldNames())
                .toIterable()
                .containsExactly("file", "title", "doi", "mentions", "facts", "datasets", "coordinates");
        int[] codePoints = text.codePoints().toArray();
        assertThat(line.get("mentions").valueStream().map(mention -> {
                    int start = mention.get("start").asInt();
                    return new String(codePoints, start, mention.get("end").asInt() - start);
                }))
                .containsExactly("ERA5", "ERA5", "ENSO", "Madagascar");
        JsonNode fact = line.at("/facts/0");
        assertThat(Stream.of("subject", "predicate", "objectIri", "accepted")
                        .map(key -> fact.get(key).asText()))
                .containsExactly("ENSO", "influencesRegion", "https://sws.geonames.org/1062947/", "true");
        assertThat(line.get("datasets").toString()).isEqualToIgnoringWhitespace("""
                [{"name": "ERA5", "iri": "https://w3id.org/climgraph/id/dataset/era5", "catalogId": null, "inferred": false, "time": null,
                  "location": null, "provider": null, "resolution": null, "doi": null, "url": null, "role": "source",
                  "evidence": "We used ERA5.", "names": ["ERA5"], "details": []}]""");
    }

    @Test
    void validatesAnyFileAgainstAnyShapes() throws IOException {
        Path data = write("data.ttl", "<urn:x:a> a <urn:x:Thing> .");
        Path shapes = write("shapes.ttl", """
                @prefix sh: <http://www.w3.org/ns/shacl#> .
                <urn:x:shape> a sh:NodeShape ; sh:targetClass <urn:x:Thing> ;
                    sh:property [ sh:path <urn:x:name> ; sh:minCount 1 ] .""");

        Run result = run("validate", "--data", data, "--shapes", shapes, "--format", "turtle");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("MinCountConstraintComponent");
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(dir.resolve(name), content);
    }
}
