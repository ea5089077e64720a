package org.climgraph.model;

/** The namespaces of the graph. Code names a term only where it treats that term specially. */
public final class Terms {
    public static final String CG = "https://w3id.org/climgraph/ontology#";
    public static final String GN = "http://www.geonames.org/ontology#";
    public static final String GEO = "http://www.opengis.net/ont/geosparql#";
    public static final String PROV = "http://www.w3.org/ns/prov#";
    public static final String SKOS = "http://www.w3.org/2004/02/skos/core#";
    public static final String DCTERMS = "http://purl.org/dc/terms/";
    public static final String XSD = "http://www.w3.org/2001/XMLSchema#";

    private Terms() {}

    /** The IRI of a term of the built-in ontology. */
    public static String cg(String localName) {
        return CG + localName;
    }
}
