package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.schema.Schemas.BUILT_IN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    @Test
    void superclassesAreReflexiveTransitiveAndReachOtherVocabularies() {
        assertThat(BUILT_IN.superClasses(cg("City")))
                .containsExactlyInAnyOrder(cg("City"), cg("Place"), Terms.GN + "Feature", Terms.GEO + "Feature");
        assertThat(BUILT_IN.superClasses(cg("Unheard"))).containsExactly(cg("Unheard"));
    }

    @Test
    void equivalentClassesShareTheirLicences() {
        Schema schema = Schemas.with(":Source a owl:Class ; owl:equivalentClass cg:Model .", "");
        assertThat(schema.isA(cg("RegionalModel"), "http://example.org/Source")).isTrue();
        assertThat(schema.licenses("http://example.org/Source", cg("studiedIn"), cg("City")))
                .isTrue();
    }

    @Test
    void disjointnessIsInherited() {
        assertThat(BUILT_IN.disjoint(cg("City"), cg("RegionalModel"))).isTrue();
        assertThat(BUILT_IN.disjoint(cg("City"), cg("Place"))).isFalse();
        assertThat(BUILT_IN.disjoint(cg("Model"), cg("ModelComponent"))).isFalse();
    }

    @Test
    void givesLabelsAndSortedAnnotations() {
        Schema schema = Schemas.with("cg:MipEra rdfs:label 'Ära'@de ; skos:altLabel 'phase', 'generation' .", "");
        assertThat(schema.label(cg("MipEra"))).isEqualTo("MIP era");
        assertThat(schema.label(cg("Unheard"))).isEqualTo("Unheard");
        assertThat(schema.annotations(cg("MipEra"), Terms.SKOS + "altLabel")).containsExactly("generation", "phase");
    }

    @Test
    void noPropertyHasTwoDomainsOrTwoRanges() {
        assertThat(BUILT_IN.properties()).isNotEmpty().allSatisfy(iri -> {
            assertThat(BUILT_IN.ontology()
                            .getResource(iri)
                            .listProperties(RDFS.domain)
                            .toList())
                    .hasSizeLessThan(2);
            assertThat(BUILT_IN.ontology()
                            .getResource(iri)
                            .listProperties(RDFS.range)
                            .toList())
                    .hasSizeLessThan(2);
        });
    }

    @Test
    void theCatalogMapsEveryModuleToItsFile() {
        Map<String, String> files = BUILT_IN.files().contents();
        Map<String, String> catalog = Pattern.compile("<uri name=\"(.*)\" uri=\"(.*)\"/>")
                .matcher(files.get("ontology/catalog-v001.xml"))
                .results()
                .collect(Collectors.toMap(match -> match.group(1), match -> "ontology/" + match.group(2)));
        assertThat(BUILT_IN.ontology()
                        .listSubjectsWithProperty(RDF.type, OWL2.Ontology)
                        .toList())
                .hasSize(catalog.size())
                .allSatisfy(module -> {
                    Model file = RDFParser.fromString(files.get(catalog.get(module.getURI())), Lang.TURTLE)
                            .toModel();
                    assertThat(file.contains(module, RDF.type, OWL2.Ontology)).isTrue();
                });
    }

    @Test
    void theVersionFollowsTheContentButNotTheLineEnds(@TempDir Path dir) throws IOException {
        for (Map.Entry<String, String> file : BUILT_IN.files().contents().entrySet()) {
            write(dir, file.getKey(), "\uFEFF" + file.getValue().replace("\n", "\r\n"));
        }
        write(dir, "ontology/notes.txt", "not RDF");
        assertThat(SchemaFiles.read(dir).version()).isEqualTo(BUILT_IN.version());
        write(dir, "shapes/guards.ttl", "");
        assertThat(SchemaFiles.read(dir).version()).isNotEqualTo(BUILT_IN.version());
    }

    @Test
    void readsAnOwlFileInEitherSyntax(@TempDir Path dir) throws IOException {
        write(dir, "shapes/none.ttl", "");
        for (Lang syntax : new Lang[] {Lang.RDFXML, Lang.TURTLE}) {
            write(
                    dir,
                    "ontology/all.OWL",
                    RDFWriter.source(BUILT_IN.ontology()).lang(syntax).asString());
            assertThat(Schema.of(SchemaFiles.read(dir)).classes()).isEqualTo(BUILT_IN.classes());
        }
    }

    @Test
    void namesTheMissingFolder(@TempDir Path dir) throws IOException {
        write(dir, "ontology/a.ttl", "");
        assertThatThrownBy(() -> SchemaFiles.read(dir))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("file in shapes/");
    }

    @Test
    void namesTheFileAndLineOfASyntaxError() {
        SchemaFiles files = new SchemaFiles(Map.of("ontology/a.ttl", "\n\ncg:Model a"));
        assertThatThrownBy(() -> Schema.of(files))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("ontology/a.ttl: [line: 3");
    }

    private static void write(Path dir, String path, String text) throws IOException {
        Files.createDirectories(dir.resolve(path).getParent());
        Files.writeString(dir.resolve(path), text);
    }
}
