package org.climgraph.schema;

import java.util.HashMap;
import java.util.Map;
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
}
