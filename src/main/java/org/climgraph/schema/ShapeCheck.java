package org.climgraph.schema;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.shacl.Shapes;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.schema.OntologyCheck.Kind;
import org.topbraid.shacl.vocabulary.SH;

/** Finds shapes that are ill-formed or out of step with the ontology. It needs no reasoner. */
final class ShapeCheck {
    private final Schema schema;
    private final Model candidateShapes;
    private final Model shapes;
    private final BiConsumer<Kind, String> problems;

    ShapeCheck(Schema schema, BiConsumer<Kind, String> problems) {
        this.schema = schema;
        this.candidateShapes = schema.files().candidateShapes();
        this.shapes = schema.files().integrityShapes().add(candidateShapes);
        this.problems = problems;
    }

    void run() {
        syntax();
        licenceForms();
        unknownTerms();
    }

    /** TopBraid passes over what it does not understand, so a slip of the pen would switch a constraint off. */
    private void syntax() {
        Model vocabulary = Shacl.vocabulary();
        iris().filter(iri -> iri.startsWith(SH.NS) && !vocabulary.containsResource(vocabulary.createResource(iri)))
                .forEach(iri -> illFormed("sh:" + Ids.localName(iri) + " is no term of SHACL. Mend its spelling."));
        try {
            Shapes.parse(shapes.getGraph());
            schema.conformance();
        } catch (InputException e) {
            illFormed(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // Jena's parser has no one exception type for an ill-formed shape.
            illFormed("A shape is ill-formed: " + String.valueOf(e.getMessage()).replaceAll("_:\\S+|\\s+", " "));
        }
    }

    private void licenceForms() {
        LicenceShapes.in(candidateShapes).forEach((licence, granted) -> {
            if (granted.stream()
                    .anyMatch(shape -> shape.listProperties(SH.class_).toList().size() > 1)) {
                illFormed("A licence of " + schema.name(licence.property())
                        + " has several sh:class values, which demands all at once. List them under sh:or.");
            }
        });
    }

    /** A term counts as unknown if the ontology has other terms of its namespace. Licences have their own message. */
    private void unknownTerms() {
        Set<String> namespaces =
                OwnTerms.of(schema).stream().map(OwnTerms::namespace).collect(Collectors.toSet());
        Set<String> licensed = licensedTerms();
        Model ontology = schema.ontology();
        iris().filter(iri -> namespaces.contains(OwnTerms.namespace(iri)) && !licensed.contains(iri))
                .filter(iri -> !shapes.contains(shapes.createResource(iri), null, (RDFNode) null))
                .filter(iri -> !iri.equals(LicenceShapes.WIDENS.getURI()))
                .filter(iri -> !ontology.contains(ontology.createResource(iri), RDF.type))
                .forEach(iri -> unknown("A shape", iri));
        Stream.of(Alignment.CUE, Alignment.HEAD_WORD, Alignment.NAME_PATTERN, Alignment.NAMING)
                .flatMap(annotation -> ontology.listSubjectsWithProperty(annotation).toList().stream())
                .filter(term -> !term.hasProperty(RDF.type))
                .forEach(term -> unknown("A cue or naming annotation", term.toString()));
    }

    /** The built-in terms that no extractor asserts come from vocabularies, and a user's own can come from nowhere. */
    void termsWithoutShape() {
        Model builtIn = SchemaFiles.builtIn().ontology();
        Set<String> licensed = licensedTerms();
        Set<String> relations = Schema.declared(schema.ontology(), OWL2.ObjectProperty);
        for (String iri : OwnTerms.of(schema)) {
            Resource term = schema.ontology().createResource(iri);
            boolean added = !builtIn.containsResource(term) && !shapes.containsResource(term);
            if (relations.contains(iri) && !licensed.contains(iri) && (added || term.hasProperty(Alignment.CUE))) {
                problems.accept(
                        Kind.NO_SHAPE,
                        schema.name(iri) + " has no shape that licenses it, so it is never asserted."
                                + " Add a licence, or remove the property and its cues.");
            } else if (added
                    && schema.classes().contains(iri)
                    && licensed.stream().noneMatch(other -> schema.isA(iri, other) || schema.isA(other, iri))) {
                problems.accept(
                        Kind.NO_SHAPE,
                        schema.name(iri) + " has no shape, so its members are in no fact."
                                + " Name it in a licence, or put it below a class that has one.");
            }
        }
    }

    private Set<String> licensedTerms() {
        return schema.licences().stream().flatMap(Licence::terms).collect(Collectors.toSet());
    }

    private Stream<String> iris() {
        return shapes.getGraph().stream()
                .flatMap(triple -> List.of(triple.getPredicate(), triple.getObject()).stream())
                .filter(Node::isURI)
                .map(Node::getURI)
                .collect(Collectors.toCollection(TreeSet::new))
                .stream();
    }

    private void unknown(String where, String iri) {
        problems.accept(
                Kind.UNKNOWN_TERM,
                where + " names " + Ids.localName(iri) + ", which the ontology lacks. Declare it, or mend the name.");
    }

    private void illFormed(String message) {
        problems.accept(Kind.ILL_FORMED_SHAPE, message);
    }
}
