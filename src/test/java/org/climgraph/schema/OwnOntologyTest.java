package org.climgraph.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.model.Terms.cg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnOntologyTest {
    private static final String EX = "http://example.org/";
    private static final String OWL_XML = """
            <?xml version="1.0"?>
            <Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://example.org/" ontologyIRI="http://example.org/">
              <Import>urn:example:ice</Import>
              <Declaration><Class IRI="http://example.org/Glacier"/></Declaration>
              <Declaration><ObjectProperty IRI="http://example.org/feeds"/></Declaration>
              <ObjectPropertyDomain>
                <ObjectProperty IRI="http://example.org/feeds"/><Class IRI="http://example.org/Glacier"/>
              </ObjectPropertyDomain>
            </Ontology>
            """;

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :Site owl:equivalentClass cg:Place . | Site
            cg:Place rdfs:subClassOf :Site . | Site
            :Site rdfs:subClassOf cg:Place . | Site
            :Site rdfs:subClassOf cg:Place . :Camp a owl:Class ; rdfs:subClassOf cg:Place . |
            :Site rdfs:subClassOf cg:Place ; cg:headWord "site" . |
            """)
    void aCountryReachesTheClassThatStandsForAllPlaces(String alignment, String reported) throws IOException {
        Schema schema = start(
                ":Site a owl:Class . :near a owl:ObjectProperty ; rdfs:domain :Site ; rdfs:range :Site . " + alignment);

        assertThat(schema.reported(cg("Country")).orElse(null)).isEqualTo(reported == null ? null : EX + reported);
        assertThat(schema.licenses(cg("Country"), EX + "near", cg("City"))).isEqualTo(reported != null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            feeds | {s} ^feed {o}
            flowsInto | {s} ^flow into {o}
            isLocatedIn | {s} <located in {o}
            partOf | {s} ^be part of {o}
            hasTributary | {o} ^be tributary of {s}
            drainageBasin | drainage basin of {s} be {o}
            """)
    void aStartingCueFollowsTheGrammarOfTheName(String property, String cue) throws IOException {
        Schema schema = start(":River a owl:Class . :" + property + " a owl:ObjectProperty .");

        assertThat(schema.annotations(EX + property, cg("cue"))).contains(cue);
        assertThat(schema.licences()).containsExactly(new Licence(EX + "River", EX + property, EX + "River"));
    }

    @Test
    void readsOwlXmlAndFollowsTheCatalog() throws IOException {
        Path folder = dir.resolve("schema");
        StartingSchema.from(Files.writeString(dir.resolve("glaciers.owl"), OWL_XML))
                .write(folder);
        assertThat(OwlOntology.missingImports(Schema.of(SchemaFiles.read(folder))))
                .containsExactly("urn:example:ice");

        Files.writeString(folder.resolve("ontology/ice.ttl"), Schemas.PREFIXES + ":Ice a owl:Class .");
        Files.writeString(
                folder.resolve("ontology/catalog-v001.xml"),
                "<catalog><uri id=\"x\" name=\"urn:example:ice\" uri=\"ice.ttl\"/></catalog>");
        Schema schema = Schema.of(SchemaFiles.read(folder));

        assertThat(OwlOntology.missingImports(schema)).isEmpty();
        assertThat(schema.licences()).containsExactly(new Licence(EX + "Glacier", EX + "feeds", EX + "Glacier"));
    }

    @Test
    void refusesAnOntologyWithNothingToLicense() {
        assertThatThrownBy(() -> start(":River a owl:Class ."))
                .hasMessageContaining("own.owl: has no owl:ObjectProperty");
    }

    private Schema start(String axioms) throws IOException {
        Path folder = dir.resolve("schema");
        StartingSchema.from(Files.writeString(dir.resolve("own.owl"), Schemas.PREFIXES + axioms))
                .write(folder);
        return Schema.of(SchemaFiles.read(folder));
    }
}
