package org.climgraph.schema;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;

/** Tells the terms that a schema defines from those that it only borrows. */
final class OwnTerms {
    private OwnTerms() {}

    /** The terms that are the user's to document: those in a namespace that is a module's or has a label. */
    static Set<String> of(Schema schema) {
        Model own = schema.files().ontology();
        Set<String> modules = Schema.declared(own, OWL2.Ontology);
        Set<String> terms = Schema.declared(
                own,
                OWL2.Class,
                RDFS.Class,
                OWL2.ObjectProperty,
                OWL2.DatatypeProperty,
                OWL2.AnnotationProperty,
                OWL2.NamedIndividual);
        Set<String> labelled = terms.stream()
                .filter(term -> own.createResource(term).hasProperty(RDFS.label))
                .map(OwnTerms::namespace)
                .collect(Collectors.toSet());
        return terms.stream()
                .filter(term -> !schema.isBeneath(term))
                .filter(term ->
                        labelled.contains(namespace(term)) || modules.stream().anyMatch(term::startsWith))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    static String namespace(String iri) {
        return iri.substring(0, iri.length() - Ids.localName(iri).length());
    }
}
