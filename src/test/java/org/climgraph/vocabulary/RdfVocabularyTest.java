package org.climgraph.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.model.Entity;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RdfVocabularyTest {
    private static final String SKOS = """
            @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
            @prefix : <https://example.org/> .
            :scheme a skos:ConceptScheme ; skos:prefLabel "Examples" ; <http://www.w3.org/2002/07/owl#versionInfo> "3" ;
                <http://purl.org/dc/terms/license> <https://example.org/licence> .
            :top skos:prefLabel "Top" ; skos:narrower :firn .
            :firn skos:prefLabel "Firn"@de, "firn densification"@en-GB ; skos:altLabel "sintering" ; skos:broader :absent .
            :modis a <https://w3id.org/climgraph/ontology#Instrument> ; skos:prefLabel "Our imager" ;
                skos:exactMatch <https://w3id.org/climgraph/id/instrument/modis> .
            """;

    @TempDir
    Path folder;

    @Test
    void takesLabelsHierarchyAndProvenance() {
        Source source = read("terms.owl", SKOS);
        assertThat(List.of(source.name(), source.version(), source.licence(), source.origin()))
                .containsExactly("rdf-terms", "3", "https://example.org/licence", "https://example.org/scheme");
        Entity firn = Vocabulary.of(List.of(source))
                .entity("https://example.org/firn")
                .orElseThrow();
        assertThat(firn.type()).isEqualTo(Terms.cg("Method"));
        assertThat(firn.names()).extracting(Name::text).containsExactly("firn densification", "Firn", "sintering");
        assertThat(firn.values(Properties.BROADER)).containsExactly("https://example.org/top");
    }

    @Test
    void aStatedMatchJoinsThingsWhoseNamesDiffer() {
        List<Source> sources = new ArrayList<>(Starter.sources());
        sources.add(read("terms.ttl", SKOS));
        assertThat(Vocabulary.of(sources).entity("instrument/modis"))
                .map(Entity::id)
                .contains("https://example.org/modis");
    }

    @Test
    void namesTheLineOfASyntaxError() {
        assertThatThrownBy(() -> read("terms.ttl", SKOS.replace(":top skos", ":top nope")))
                .hasMessageContaining("terms.ttl:5: not valid");
    }

    @Test
    void fetchesNothingThatAFileNames() {
        try (LoopbackServer server = new LoopbackServer()) {
            assertThatThrownBy(() -> read(
                            "terms.jsonld", "{\"@context\": \"" + server.url("/context") + "\", \"@id\": \"urn:x\"}"))
                    .isInstanceOf(InputException.class);
            assertThat(server.calls()).isEmpty();
        }
    }

    private Source read(String name, String content) {
        return Upstream.read(
                        new RdfVocabulary(Schema.builtIn(), "method"), folder.resolve(name), content, Assertions::fail)
                .get(0);
    }
}
