package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterOWLSyntaxOWLObjectRendererImpl;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.util.ShortFormProvider;

/** Says axioms in English, and rarer kinds in the Manchester syntax that Protégé shows. */
final class Verbaliser implements ShortFormProvider {
    private final Schema schema;
    private final ManchesterOWLSyntaxOWLObjectRendererImpl manchester = new ManchesterOWLSyntaxOWLObjectRendererImpl();

    Verbaliser(Schema schema) {
        this.schema = schema;
        manchester.setShortFormProvider(this);
    }

    @Override
    public String getShortForm(OWLEntity term) {
        return schema.name(term.toStringID());
    }

    String name(OWLObject object) {
        return manchester.render(object).replaceAll("\\s+", " ").strip();
    }

    /** The axioms that together say something about a class. */
    String sentences(List<OWLAxiom> axioms, OWLClassExpression topic) {
        return axioms.stream()
                .map(axiom -> axiom instanceof OWLDisjointClassesAxiom disjoint
                        ? disjoint(disjoint, axioms, topic)
                        : sentence(axiom))
                .collect(joining("; "));
    }

    private String sentence(OWLAxiom axiom) {
        if (axiom instanceof OWLSubClassOfAxiom sub) {
            return "every " + name(sub.getSubClass()) + " is " + one(sub.getSuperClass());
        }
        if (axiom instanceof OWLEquivalentClassesAxiom same) {
            return series(same.classExpressions()) + " are the same class";
        }
        if (axiom instanceof OWLObjectPropertyDomainAxiom domain) {
            return "the subject of " + name(domain.getProperty()) + " is " + one(domain.getDomain());
        }
        if (axiom instanceof OWLObjectPropertyRangeAxiom range) {
            return "the object of " + name(range.getProperty()) + " is " + one(range.getRange());
        }
        if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
            return name(sub.getSubProperty()) + " implies " + name(sub.getSuperProperty());
        }
        if (axiom instanceof OWLClassAssertionAxiom member) {
            return name(member.getIndividual()) + " is " + one(member.getClassExpression());
        }
        return name(axiom);
    }

    /** Of a long list of disjoint classes, only those that the rest of the explanation speaks of matter. */
    private String disjoint(OWLDisjointClassesAxiom disjoint, List<OWLAxiom> axioms, OWLClassExpression topic) {
        List<OWLClassExpression> spoken = Stream.<OWLObject>concat(
                        Stream.of(topic), axioms.stream().filter(other -> !(other instanceof OWLDisjointClassesAxiom)))
                .flatMap(OWLObject::nestedClassExpressions)
                .filter(disjoint::contains)
                .distinct()
                .sorted()
                .toList();
        return series(spoken.size() > 1 ? spoken.stream() : disjoint.classExpressions()) + " have no member in common";
    }

    private String one(OWLClassExpression type) {
        return type.asDisjunctSet().stream().allMatch(OWLClassExpression::isNamed)
                ? Wording.indefinite(name(type))
                : "something that " + name(type);
    }

    private String series(Stream<OWLClassExpression> types) {
        return Wording.series(types.map(this::name).toList(), "and");
    }
}
