package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Ids;

/**
 * A statement with the blank nodes below it, written in one way whatever file and syntax it came from.
 *
 * @param subject empty for an axiom that is itself a blank node
 * @param key tells axioms apart, with whole IRIs
 * @param text for reading, with local names
 */
record Axiom(String subject, String predicate, String object, String key, String text) {
    private static final int DEEPEST = 30;

    static Set<Axiom> in(Model model) {
        Set<Axiom> axioms = new HashSet<>();
        for (Resource subject : model.listSubjects().toList()) {
            if (subject.isURIResource()) {
                subject.listProperties().forEach(statement -> axioms.add(of(statement)));
            } else if (!model.contains(null, null, subject)) {
                axioms.add(new Axiom("", "", "", write(subject, iri -> iri, 0), write(subject, Ids::localName, 0)));
            }
        }
        return axioms;
    }

    private static Axiom of(Statement statement) {
        String subject = statement.getSubject().getURI();
        RDFNode object = statement.getObject();
        return new Axiom(
                subject,
                statement.getPredicate().getURI(),
                object.isURIResource() ? object.toString() : "",
                write(statement, iri -> iri, 0),
                Ids.localName(subject) + " " + write(statement, Ids::localName, 0));
    }

    private static String write(Statement statement, UnaryOperator<String> name, int depth) {
        RDFNode object = statement.getObject();
        if (statement.getPredicate().equals(RDF.type)) {
            return "a " + write(object, name, depth);
        }
        boolean unordered = Stream.of(OWL2.unionOf, OWL2.intersectionOf, OWL2.members, OWL2.oneOf)
                .anyMatch(statement.getPredicate()::equals);
        String value = isList(object) ? list(object, name, depth, unordered) : write(object, name, depth);
        return name.apply(statement.getPredicate().getURI()) + " " + value;
    }

    private static String write(RDFNode node, UnaryOperator<String> name, int depth) {
        if (node.isURIResource()) {
            return name.apply(node.toString());
        }
        if (!node.isAnon() || depth > DEEPEST) {
            return node.isAnon() ? "…" : node.asNode().toString();
        }
        if (isList(node)) {
            return list(node, name, depth, false);
        }
        return node.asResource().listProperties().toList().stream()
                .filter(statement -> !statement.getObject().equals(OWL2.Class))
                .map(statement -> write(statement, name, depth + 1))
                .sorted()
                .collect(joining("; ", "[", "]"));
    }

    private static boolean isList(RDFNode node) {
        return node.isAnon() && node.asResource().hasProperty(RDF.first);
    }

    private static String list(RDFNode list, UnaryOperator<String> name, int depth, boolean unordered) {
        Stream<String> members = list.as(RDFList.class).asJavaList().stream().map(item -> write(item, name, depth + 1));
        return (unordered ? members.sorted() : members).collect(joining(" ", "(", ")"));
    }
}
