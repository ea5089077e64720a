package org.climgraph.pipeline.impact;

import java.util.Comparator;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;

/**
 * A claim that would be lost or gained, or a candidate that would wait for a model's verdict.
 *
 * @param iri of the claim or candidate
 * @param tuple its classes and property, by name
 * @param fact its triple, in labels
 * @param reason why the other schema does not have it
 */
public record Finding(String iri, String tuple, String fact, String paper, String quotation, String reason) {
    static final Comparator<Finding> ORDER = Comparator.comparing(Finding::tuple)
            .thenComparing(Finding::fact)
            .thenComparing(Finding::paper)
            .thenComparing(Finding::iri);

    private static final Node DERIVED_FROM = NodeFactory.createURI(Terms.PROV + "wasDerivedFrom");
    private static final Node VALUE = NodeFactory.createURI(Terms.PROV + "value");

    /** A claim of one graph, under its schema, that the other graph lacks. */
    static Finding ofClaim(Node claim, Graph graph, Schema schema, Graph other, Schema otherSchema) {
        Triple triple = Triple.create(
                one(graph, claim, RDF.Nodes.subject),
                one(graph, claim, RDF.Nodes.predicate),
                one(graph, claim, RDF.Nodes.object));
        Licence tuple = schema.tupleOf(triple, graph);
        String reason = graph.stream(claim, DERIVED_FROM, Node.ANY)
                .flatMap(evidence -> other.stream(Node.ANY, DERIVED_FROM, evidence.getObject()))
                .map(Triple::getSubject)
                .filter(rejected -> other.contains(rejected, cg("proposedProperty"), triple.getPredicate()))
                .map(rejected -> text(other, rejected, cg("reason")))
                .min(Comparator.naturalOrder())
                .or(() -> otherSchema.refusal(tuple))
                .orElse("the sentence is read otherwise: no cue gives this fact, or an end is another thing");
        String fact = text(graph, triple.getSubject(), RDFS.Nodes.label) + " " + schema.name(tuple.property()) + " "
                + text(graph, triple.getObject(), RDFS.Nodes.label);
        return of(claim, schema.name(tuple), fact, graph, reason);
    }

    static Finding ofCandidate(Node candidate, Graph graph, Schema schema) {
        Licence tuple = schema.reported(new Licence(
                text(graph, candidate, cg("subjectType")),
                text(graph, candidate, cg("proposedProperty")),
                text(graph, candidate, cg("objectType"))));
        String fact = text(graph, candidate, cg("subjectText")) + " " + schema.name(tuple.property()) + " "
                + text(graph, candidate, cg("objectText"));
        return of(candidate, schema.name(tuple), fact, graph, text(graph, candidate, cg("reason")));
    }

    private static Finding of(Node node, String tuple, String fact, Graph graph, String reason) {
        return new Finding(
                node.getURI(),
                tuple,
                fact,
                text(graph, one(graph, node, cg("statedIn")), RDFS.Nodes.label),
                first(graph, node, DERIVED_FROM)
                        .map(evidence -> text(graph, evidence, VALUE))
                        .orElse(""),
                reason);
    }

    static Node cg(String name) {
        return NodeFactory.createURI(Terms.cg(name));
    }

    private static String text(Graph graph, Node subject, Node property) {
        return first(graph, subject, property)
                .map(node -> node.isLiteral() ? node.getLiteralLexicalForm() : node.getURI())
                .orElse("");
    }

    private static Node one(Graph graph, Node subject, Node property) {
        return first(graph, subject, property).orElseThrow();
    }

    private static Optional<Node> first(Graph graph, Node subject, Node property) {
        return graph.find(subject, property, Node.ANY).mapWith(Triple::getObject).toList().stream()
                .min(Comparator.comparing(Node::toString));
    }
}
