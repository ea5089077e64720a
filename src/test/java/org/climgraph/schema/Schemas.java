package org.climgraph.schema;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.jena.graph.Graph;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.climgraph.model.Terms;

/** The built-in schema, and edited copies of it. */
final class Schemas {
    static final Schema BUILT_IN = Schema.builtIn();

    static final String PREFIXES = """
            @prefix : <http://example.org/> .
            @prefix cg: <https://w3id.org/climgraph/ontology#> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix prov: <http://www.w3.org/ns/prov#> .
            @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            @prefix sh: <http://www.w3.org/ns/shacl#> .
            @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
            @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
            """ + "@prefix gn: <" + Terms.GN + "> .\n";

    private Schemas() {}

    static Schema with(String axioms, String shapes) {
        Map<String, String> files = new HashMap<>(BUILT_IN.files().contents());
        files.put("ontology/more.ttl", PREFIXES + axioms);
        files.put("shapes/more.ttl", PREFIXES + shapes);
        return Schema.of(new SchemaFiles(files));
    }

    /** A small graph that conforms, with some triples taken out and others put in. */
    static Graph soundGraph(String removed, String added) {
        try (InputStream sound = Schemas.class.getResourceAsStream("sound.ttl")) {
            Model model = parse(new String(sound.readAllBytes(), StandardCharsets.UTF_8));
            return model.remove(parse(removed)).add(parse(added)).getGraph();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Model parse(String turtle) {
        return RDFParser.fromString(PREFIXES + turtle, Lang.TURTLE).toModel();
    }
}
