package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.schema.Schemas.BUILT_IN;
import static org.climgraph.schema.Schemas.PREFIXES;
import static org.climgraph.schema.Schemas.soundGraph;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.topbraid.shacl.vocabulary.SH;

class ValidationTest {
    private static final Validation VALIDATION = Validation.of(BUILT_IN);
    private static final String CODES = ":Code sh:targetSubjectsOf :code ; sh:path :code ; sh:pattern '^[a-z]+$' .";

    @TempDir
    Path dir;

    @Test
    void theTextGroupsByCauseWithLabelsQuotationAndRemedy() {
        Report report = VALIDATION.check(soundGraph(
                ":cesm cg:hasComponent :cam .", ":cesm cg:developedBy :kenya . :cam cg:developedBy :lost ."));
        assertThat(report.text()).isEqualTo("""
                The graph does not conform: 3 problems with 2 causes.

                Violation (2): The object of developedBy must be an Institution. Describe it as one, or remove the link.
                  - CAM6 <http://example.org/cam>
                    developedBy: <http://example.org/lost>
                  - CESM2 <http://example.org/cesm>
                    developedBy: Kenya

                Violation (1): The triple of a claim is not in the graph. Assert the triple, or remove the claim.
                  - CESM2 hasComponent CAM6 <http://example.org/claim>
                    "𝛼: CESM2 has CAM6."
                """);
    }

    @Test
    void theTextCountsWhatItLeavesOutAndTheTurtleHasItAll() {
        Report report = VALIDATION.check(soundGraph("", ":cesm cg:hasGrid :a, :b, :c, :d, :e, :f, :g ."));
        assertThat(report.text()).contains("Violation (7)", "and 2 more");
        Model turtle = RDFParser.fromString(report.turtle(), Lang.TURTLE).toModel();
        assertThat(turtle.containsLiteral(null, SH.conforms, false)).isTrue();
        assertThat(turtle.listObjectsOfProperty(SH.value).toList()).hasSize(7);
    }

    @Test
    void theSameGraphGivesTheSameTurtle() {
        String faults = ":cesm cg:hasGrid :a, :b, :c ; a cg:City . :evidence prov:wasQuotedFrom :other .";
        assertThat(Validation.of(Schema.builtIn()).check(soundGraph("", faults)).turtle())
                .contains("sh:ValidationReport", "sh:EqualsConstraintComponent")
                .isEqualTo(VALIDATION.check(soundGraph("", faults)).turtle());
    }

    @Test
    void wordsFromTheGraphStayText() {
        Report report = VALIDATION.check(
                soundGraph("", ":x a cg:Grid ; rdfs:label '<script>a</script>\\u001B[2J' ; cg:hasGrid :x ."));
        assertThat(report.html()).contains("&lt;script&gt;a").doesNotContain("<script", "src=", "href=");
        assertThat(report.text()).contains("<script>a</script> [2J");
    }

    @Test
    void checksAnyFileAgainstAnyShapesWithNamedGraphsMerged() throws IOException {
        Validation validation = Validation.ofShapes(file("shapes.ttl", PREFIXES + CODES));
        Report report = validation.check(file("data.TRIG", PREFIXES + ":a :code 'ok' . :g { :b :code 'No' }"));
        assertThat(report.violations()).extracting(Violation::focus).containsExactly("http://example.org/b");
    }

    @Test
    void readsCompressedDataWithAByteOrderMark() throws IOException {
        Path data = dir.resolve("data.ttl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(data))) {
            out.write(("\uFEFF" + PREFIXES + ":b :code 'No' .").getBytes(StandardCharsets.UTF_8));
        }
        Report report =
                Validation.ofShapes(file("shapes.ttl", PREFIXES + CODES)).check(data);
        assertThat(report.violations()).extracting(Violation::detail).containsExactly("code: \"No\"");
    }

    @Test
    void anEmptyFileDoesNotPassForASoundGraph() throws IOException {
        Path empty = file("export.nq", "");
        assertThatThrownBy(() -> VALIDATION.check(empty))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(empty + ": has no triples");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shapes.ttl | :a :b :c . | has no SHACL shapes
            shapes.ttl | :a :b | [line:
            shapes.txt | :a :b :c . | unknown RDF format
            shapes.ttl | :s sh:targetNode :a ; sh:pattern "[" . | a shape cannot be evaluated
            shapes.ttl | :s sh:targetNode :a ; sh:sparql [ sh:select "SELEKT" ] . | a shape cannot be evaluated
            """)
    void refusesUnusableShapesInOneLine(String name, String shapes, String cause) throws IOException {
        Path file = file(name, PREFIXES + shapes);
        assertThatThrownBy(() -> Validation.ofShapes(file).check(soundGraph("", "")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ": " + cause)
                .hasMessageNotContaining("\n");
    }

    @Test
    void fetchesNoImportContextOrService() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(404, -1);
        });
        server.start();
        try {
            String url = "http://localhost:" + server.getAddress().getPort() + "/";
            String imports = PREFIXES + ":o a owl:Ontology ; owl:imports <" + url + "> .";
            Validation validation = Validation.ofShapes(file("shapes.ttl", imports + CODES));
            assertThat(validation.check(file("data.ttl", imports)).conforms()).isTrue();

            Path context = file("data.jsonld", "{\"@context\": \"" + url + "\", \"@id\": \"urn:a\"}");
            assertThatThrownBy(() -> validation.check(context)).isInstanceOf(InputException.class);

            Validation service = Validation.ofShapes(file(
                    "service.ttl",
                    PREFIXES + ":s sh:targetNode :a ; sh:sparql [ sh:select 'SELECT $this { SERVICE <" + url
                            + "> { ?s ?p ?o } }' ] ."));
            assertThatThrownBy(() -> service.check(soundGraph("", ""))).hasMessageContaining("SERVICE");
            assertThat(requests).hasValue(0);
        } finally {
            server.stop(0);
        }
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(dir.resolve(name), text);
    }
}
