package org.climgraph.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;
import org.topbraid.shacl.vocabulary.SH;

/** Puts the claims of a graph through the licences and guards again, each alone, as when it was a candidate. */
final class StoredClaims {
    private final Schema schema;
    private final Model data;

    StoredClaims(Schema schema, Graph data) {
        this.schema = schema;
        this.data = ModelFactory.createModelForGraph(data);
    }

    /** Checks the claims that a part of the graph has. */
    void addViolationsTo(Resource report, Graph part) {
        List<Resource> claims = new ArrayList<>();
        List<Proposal> proposals = new ArrayList<>();
        part.stream(Node.ANY, RDF.Nodes.type, NodeFactory.createURI(Terms.cg("Claim")))
                .map(triple -> data.wrapAsResource(triple.getSubject()))
                .forEach(claim -> proposal(claim).ifPresent(proposal -> {
                    claims.add(claim);
                    proposals.add(proposal);
                }));
        List<Optional<Conformance.Breach>> breaches = schema.conformance().check(proposals);
        for (int i = 0; i < claims.size(); i++) {
            Resource claim = claims.get(i);
            breaches.get(i)
                    .ifPresent(breach -> report.addProperty(SH.result, result(report.getModel(), claim, breach)));
        }
    }

    /** The words of the evidence that a node is derived from, sorted. */
    static List<String> quotations(Resource node) {
        Model data = node.getModel();
        return node.listProperties(data.createProperty(Conformance.DERIVED_FROM.getURI())).toList().stream()
                .map(Statement::getObject)
                .filter(RDFNode::isResource)
                .flatMap(evidence -> quotation(evidence.asResource()).stream())
                .sorted()
                .toList();
    }

    static Optional<String> quotation(Resource evidence) {
        return Schema.preferredText(evidence, evidence.getModel().createProperty(Conformance.VALUE.getURI()));
    }

    private static Resource result(Model report, Resource claim, Conformance.Breach breach) {
        return report.createResource(SH.ValidationResult)
                .addProperty(SH.focusNode, claim)
                .addProperty(SH.resultSeverity, SH.Violation)
                .addProperty(SH.sourceShape, report.asRDFNode(breach.shape()))
                .addProperty(SH.sourceConstraintComponent, report.asRDFNode(breach.component()))
                .addProperty(
                        SH.resultMessage, breach.message() + ". Remove the claim, or change the shapes to allow it.");
    }

    /** Empty for a claim that lacks a part of its triple, which the integrity shapes report. */
    private Optional<Proposal> proposal(Resource claim) {
        Resource subject = claim.getPropertyResourceValue(RDF.subject);
        Resource property = claim.getPropertyResourceValue(RDF.predicate);
        Resource object = claim.getPropertyResourceValue(RDF.object);
        if (subject == null || property == null || object == null) {
            return Optional.empty();
        }
        List<Licence> readings = new ArrayList<>();
        List<String> objectTypes = types(object);
        types(subject).forEach(s -> objectTypes.forEach(o -> readings.add(new Licence(s, property.toString(), o))));
        Licence tuple = readings.stream().filter(schema::licenses).findFirst().orElse(readings.get(0));
        return Optional.of(new Proposal(tuple, name(subject), name(object), subject.equals(object), quotations(claim)));
    }

    private List<String> types(Resource entity) {
        List<String> types = entity.listProperties(RDF.type)
                .mapWith(statement -> statement.getObject().toString())
                .toList();
        return types.isEmpty()
                ? List.of(OWL2.Thing.getURI())
                : schema.hierarchy().mostSpecific(types);
    }

    private static String name(Resource entity) {
        return Schema.preferredText(entity, RDFS.label).orElse("");
    }
}
