package org.climgraph.schema;

import java.util.List;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.InputException;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;

/** Hands a schema's modules to OWL API as one ontology with no imports, so that nothing is fetched. */
final class OwlOntology {
    private static final String MERGED = "urn:x-climgraph:ontology";

    private OwlOntology() {}

    static OWLOntology of(Schema schema) {
        Model merged = ModelFactory.createDefaultModel().add(schema.ontology());
        merged.listSubjectsWithProperty(RDF.type, OWL2.Ontology).toList().forEach(header -> header.removeProperties());
        merged.removeAll(null, OWL2.imports, null);
        merged.createResource(MERGED, OWL2.Ontology);
        String triples = RDFWriter.source(merged).lang(Lang.NTRIPLES).asString();
        try {
            return OWLManager.createOWLOntologyManager()
                    .loadOntologyFromOntologyDocument(
                            new StringDocumentSource(triples, MERGED, new TurtleDocumentFormat(), null));
        } catch (OWLOntologyCreationException e) {
            throw new InputException("ontology/: not an OWL ontology", e);
        }
    }

    /** The imports that name no module of the schema, sorted. */
    static List<String> missingImports(Schema schema) {
        Model ontology = schema.ontology();
        return ontology.listObjectsOfProperty(OWL2.imports).toList().stream()
                .filter(module -> !module.isResource() || !module.asResource().hasProperty(RDF.type, OWL2.Ontology))
                .filter(module -> !ontology.contains(null, OWL2.versionIRI, module))
                .map(Object::toString)
                .filter(iri -> !schema.files().catalogues(iri))
                .sorted()
                .toList();
    }
}
