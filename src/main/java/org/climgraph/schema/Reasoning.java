package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** HermiT on one ontology, with the reasons for what it finds impossible. It serves one thread. */
final class Reasoning implements AutoCloseable {
    /** Each takes some dozens of runs of the reasoner, and one mistake often has many consequences. */
    private static final int MOST_EXPLANATIONS = 12;

    private final OWLOntology ontology;
    private final OWLDataFactory owl;
    private final OWLReasoner reasoner;
    private final Verbaliser words;
    private int explanations;

    /** Throws {@link IllegalArgumentException} for an ontology that HermiT cannot take. */
    Reasoning(OWLOntology ontology, Verbaliser words) {
        this.ontology = ontology;
        this.owl = ontology.getOWLOntologyManager().getOWLDataFactory();
        this.reasoner = hermit(ontology);
        this.words = words;
    }

    boolean isConsistent() {
        return reasoner.isConsistent();
    }

    List<OWLClass> unsatisfiableClasses() {
        return ontology.classesInSignature()
                .filter(type -> !type.isOWLNothing() && !reasoner.isSatisfiable(type))
                .sorted()
                .toList();
    }

    boolean isPossible(OWLClassExpression type) {
        return reasoner.isSatisfiable(type);
    }

    boolean isBelow(String type, OWLClassExpression limit) {
        OWLClass named = owl.getOWLClass(IRI.create(type));
        return limit.asDisjunctSet().contains(named) || reasoner.isEntailed(owl.getOWLSubClassOfAxiom(named, limit));
    }

    /** What is in all of the classes. */
    OWLClassExpression all(Collection<String> types) {
        return types.isEmpty()
                ? owl.getOWLThing()
                : owl.getOWLObjectIntersectionOf(types.stream().map(type -> owl.getOWLClass(IRI.create(type))));
    }

    OWLClassExpression linked(Collection<String> subject, String property, Collection<String> object) {
        return owl.getOWLObjectIntersectionOf(
                all(subject),
                owl.getOWLObjectSomeValuesFrom(owl.getOWLObjectProperty(IRI.create(property)), all(object)));
    }

    /** A sentence with a minimal set of axioms that leave the class no member; empty once many have been asked for. */
    String whyNot(OWLClassExpression type) {
        if (++explanations > MOST_EXPLANATIONS) {
            return "";
        }
        OWLAxiom member = owl.getOWLClassAssertionAxiom(type, owl.getOWLNamedIndividual("urn:x-climgraph:member"));
        List<OWLAxiom> axioms =
                ontology.logicalAxioms().map(OWLAxiom.class::cast).sorted().toList();
        return " Because: " + words.sentences(conflict(List.of(member), axioms, true), type) + ".";
    }

    /** Junker's QuickXplain: a minimal part of the suspects that is inconsistent together with the given axioms. */
    private List<OWLAxiom> conflict(List<OWLAxiom> given, List<OWLAxiom> suspects, boolean givenGrew) {
        if (givenGrew && !isConsistent(given)) {
            return List.of();
        }
        if (suspects.size() <= 1) {
            return suspects;
        }
        List<OWLAxiom> first = suspects.subList(0, suspects.size() / 2);
        List<OWLAxiom> second = conflict(join(given, first), suspects.subList(first.size(), suspects.size()), true);
        return join(conflict(join(given, second), first, !second.isEmpty()), second);
    }

    private boolean isConsistent(List<OWLAxiom> axioms) {
        OWLOntologyManager manager = ontology.getOWLOntologyManager();
        try {
            OWLOntology part = manager.createOntology(new ArrayList<>(axioms));
            OWLReasoner trial = hermit(part);
            boolean consistent = trial.isConsistent();
            trial.dispose();
            manager.removeOntology(part);
            return consistent;
        } catch (OWLOntologyCreationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<OWLAxiom> join(List<OWLAxiom> first, List<OWLAxiom> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static OWLReasoner hermit(OWLOntology ontology) {
        Configuration configuration = new Configuration();
        configuration.ignoreUnsupportedDatatypes = true;
        return new ReasonerFactory().createReasoner(ontology, configuration);
    }

    @Override
    public void close() {
        reasoner.dispose();
    }
}
