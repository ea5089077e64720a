package org.climgraph.schema;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.topbraid.shacl.vocabulary.SH;

/**
 * One result of a validation, in words. What it lacks is the empty string.
 *
 * @param severity the local name of its severity
 * @param focus the IRI of the node at fault
 * @param name the label of that node or, for a claim, its triple in labels
 * @param detail the property and value at fault
 * @param quotation the evidence of that node
 */
public record Violation(String severity, String message, String focus, String name, String detail, String quotation) {
    static final Comparator<Violation> ORDER = Comparator.comparing(Violation::message)
            .thenComparing(Violation::name)
            .thenComparing(Violation::focus)
            .thenComparing(Violation::detail)
            .thenComparing(Violation::severity);

    static Violation of(Resource result, Model data) {
        Optional<RDFNode> focus = value(result, SH.focusNode).map(node -> node.inModel(data));
        Optional<Resource> resource = focus.filter(RDFNode::isResource).map(RDFNode::asResource);
        Optional<String> property =
                value(result, SH.resultPath).filter(RDFNode::isURIResource).map(Violation::localName);
        Optional<String> value = value(result, SH.value)
                .filter(node -> !focus.equals(Optional.of(node)))
                .map(node -> name(node.inModel(data)));
        return new Violation(
                value(result, SH.resultSeverity).map(Violation::localName).orElse("Violation"),
                Shacl.message(result),
                resource.filter(RDFNode::isURIResource).map(Resource::getURI).orElse(""),
                resource.flatMap(Violation::triple)
                        .or(() -> focus.map(Violation::name))
                        .filter(name -> !name.equals("<" + focus.orElseThrow() + ">"))
                        .orElse(""),
                String.join(
                        ": ", Stream.concat(property.stream(), value.stream()).toList()),
                resource.flatMap(Violation::quotation).orElse(""));
    }

    private static Optional<String> quotation(Resource node) {
        return StoredClaims.quotation(node)
                .or(() -> StoredClaims.quotations(node).stream().findFirst());
    }

    private static Optional<String> triple(Resource claim) {
        return value(claim, RDF.subject)
                .flatMap(subject -> value(claim, RDF.predicate)
                        .flatMap(property -> value(claim, RDF.object)
                                .map(object -> name(subject) + " " + localName(property) + " " + name(object))));
    }

    private static String name(RDFNode node) {
        if (node.isLiteral()) {
            return '"' + node.asLiteral().getLexicalForm() + '"';
        }
        Optional<String> label =
                node.isResource() ? Schema.preferredText(node.asResource(), RDFS.label) : Optional.empty();
        return label.orElseGet(() -> node.isAnon() ? "a blank node" : "<" + node + ">");
    }

    private static String localName(RDFNode term) {
        return Ids.localName(term.toString());
    }

    private static Optional<RDFNode> value(Resource subject, Property property) {
        return subject.listProperties(property).toList().stream()
                .map(Statement::getObject)
                .min(Comparator.comparing(RDFNode::toString));
    }
}
