package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;
import org.semanticweb.owlapi.profiles.OWLProfileViolation;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** Finds mistakes in an ontology, and between it and its licences, with OWL API and HermiT. */
public final class OntologyCheck {
    private static final List<String> DEFINITIONS =
            List.of(Terms.SKOS + "definition", RDFS.comment.getURI(), "http://purl.obolibrary.org/obo/IAO_0000115");

    private static final Pattern IRI_IN_BRACKETS = Pattern.compile("<([^<>\\s]+)>");

    private final Schema schema;
    private final OWLOntology ontology;
    private final OWLDataFactory owl;
    private final List<Problem> problems = new ArrayList<>();

    /** The kinds of mistake, in the order in which they are reported. */
    public enum Kind {
        MISSING_IMPORT,
        OUTSIDE_DL,
        INCONSISTENT,
        UNSATISFIABLE,
        LICENCE,
        UNDOCUMENTED
    }

    /** One mistake. Its message names the terms at fault and the remedy. */
    public record Problem(Kind kind, String message) {}

    private OntologyCheck(Schema schema) {
        this.schema = schema;
        ontology = OwlOntology.of(schema);
        owl = ontology.getOWLOntologyManager().getOWLDataFactory();
    }

    /** Every problem, by kind and then by message; none for a sound schema. */
    public static List<Problem> problems(Schema schema) {
        OntologyCheck check = new OntologyCheck(schema);
        OwlOntology.missingImports(schema)
                .forEach(iri -> check.add(
                        Kind.MISSING_IMPORT,
                        "<" + iri + "> is imported but never fetched. Put its file in ontology/."));
        check.profile();
        check.reason();
        check.documentation();
        return check.problems.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::kind).thenComparing(Problem::message))
                .toList();
    }

    private void profile() {
        for (OWLProfileViolation violation :
                new OWL2DLProfile().checkOntology(ontology).getViolations()) {
            String cause = violation.toString().replaceFirst("(?s) in OntologyID.*", "]");
            add(Kind.OUTSIDE_DL, shorten(cause) + ". Declare the term as one kind of thing, or remove the axiom.");
        }
    }

    private void reason() {
        Configuration configuration = new Configuration();
        configuration.ignoreUnsupportedDatatypes = true;
        OWLReasoner reasoner;
        try {
            reasoner = new ReasonerFactory().createReasoner(ontology, configuration);
        } catch (IllegalArgumentException e) {
            add(Kind.OUTSIDE_DL, "HermiT cannot reason over the ontology: " + shorten(String.valueOf(e.getMessage())));
            return;
        }
        try {
            if (!reasoner.isConsistent()) {
                add(Kind.INCONSISTENT, "The ontology is inconsistent. Look for an individual in disjoint classes.");
                return;
            }
            reasoner.getUnsatisfiableClasses()
                    .entities()
                    .filter(type -> !type.isOWLNothing())
                    .forEach(type -> add(
                            Kind.UNSATISFIABLE,
                            name(type)
                                    + " can have no member. Remove a superclass or a disjointness that it inherits."));
            schema.licences().forEach(licence -> licence(licence, reasoner));
        } finally {
            reasoner.dispose();
        }
    }

    private void licence(Licence licence, OWLReasoner reasoner) {
        OWLClass subject = owl.getOWLClass(IRI.create(licence.subject()));
        OWLObjectProperty property = owl.getOWLObjectProperty(IRI.create(licence.property()));
        OWLClass object = owl.getOWLClass(IRI.create(licence.object()));
        List<OWLEntity> unknown = Stream.<OWLEntity>of(subject, property, object)
                .filter(term -> !ontology.isDeclared(term))
                .toList();
        if (!unknown.isEmpty()) {
            unknown.forEach(term -> add(
                    Kind.LICENCE,
                    licence + " names " + name(term) + ", which the ontology lacks. Declare it, or mend the licence."));
            return;
        }
        if (!reasoner.isSatisfiable(
                owl.getOWLObjectIntersectionOf(subject, owl.getOWLObjectSomeValuesFrom(property, object)))) {
            add(
                    Kind.LICENCE,
                    licence + " contradicts the ontology, so any such fact would make the graph inconsistent."
                            + " See whether it is reversed, or mend the domain, range or disjointness.");
            return;
        }
        ontology.objectPropertyDomainAxioms(property)
                .forEach(axiom -> within(licence, subject, "domain", axiom.getDomain(), reasoner));
        ontology.objectPropertyRangeAxioms(property)
                .forEach(axiom -> within(licence, object, "range", axiom.getRange(), reasoner));
    }

    private void within(Licence licence, OWLClass type, String side, OWLClassExpression limit, OWLReasoner reasoner) {
        if (!reasoner.isEntailed(owl.getOWLSubClassOfAxiom(type, limit))) {
            add(
                    Kind.LICENCE,
                    licence + " has " + name(type) + " outside the " + side + ", which is " + name(limit)
                            + ". Widen the " + side + ", or narrow the licence.");
        }
    }

    /** Terms of other vocabularies are documented there, so a namespace counts if it is a module's or has a label. */
    private void documentation() {
        List<String> modules = schema.ontology()
                .listSubjectsWithProperty(RDF.type, OWL2.Ontology)
                .mapWith(Resource::toString)
                .toList();
        List<OWLEntity> terms = ontology.signature()
                .filter(term -> ontology.isDeclared(term) && !term.isBuiltIn())
                .toList();
        Set<String> labelled = terms.stream()
                .filter(term -> has(term, RDFS.label.getURI()))
                .map(term -> term.getIRI().getNamespace())
                .collect(Collectors.toSet());
        for (OWLEntity term : terms) {
            String namespace = term.getIRI().getNamespace();
            if (!labelled.contains(namespace) && modules.stream().noneMatch(namespace::startsWith)) {
                continue;
            }
            if (!has(term, RDFS.label.getURI())) {
                add(Kind.UNDOCUMENTED, name(term) + " has no label. Give it an rdfs:label.");
            }
            if (DEFINITIONS.stream().noneMatch(property -> has(term, property))) {
                add(Kind.UNDOCUMENTED, name(term) + " has no definition. Give it a skos:definition.");
            }
        }
    }

    private boolean has(OWLEntity term, String annotation) {
        return schema.annotations(term.toStringID(), annotation).stream().anyMatch(text -> !text.isBlank());
    }

    private void add(Kind kind, String message) {
        problems.add(new Problem(kind, message));
    }

    private static String name(OWLObject term) {
        return shorten(term.toString());
    }

    /** OWL API's rendering on one line, with local names for IRIs. */
    private static String shorten(String rendering) {
        return IRI_IN_BRACKETS
                .matcher(rendering)
                .replaceAll(iri -> Matcher.quoteReplacement(Ids.localName(iri.group(1))))
                .replaceAll("\\s+", " ");
    }
}
