package org.climgraph.rdf;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.climgraph.model.Terms;

/** The prefixes that exports declare and that queries need not. */
public final class Prefixes {
    public static final Map<String, String> USUAL = Collections.unmodifiableMap(new TreeMap<>(Map.ofEntries(
            Map.entry("cg", Terms.CG),
            Map.entry("cito", "http://purl.org/spar/cito/"),
            Map.entry("dcat", "http://www.w3.org/ns/dcat#"),
            Map.entry("dcterms", Terms.DCTERMS),
            Map.entry("geo", Terms.GEO),
            Map.entry("gn", Terms.GN),
            Map.entry("owl", "http://www.w3.org/2002/07/owl#"),
            Map.entry("prov", Terms.PROV),
            Map.entry("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"),
            Map.entry("rdfs", "http://www.w3.org/2000/01/rdf-schema#"),
            Map.entry("skos", Terms.SKOS),
            Map.entry("sosa", "http://www.w3.org/ns/sosa/"),
            Map.entry("xsd", Terms.XSD))));

    private Prefixes() {}
}
