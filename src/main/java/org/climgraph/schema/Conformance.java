package org.climgraph.schema;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.topbraid.shacl.vocabulary.SH;

/**
 * Checks proposals against the licences and guards. Closed shapes do not inherit in SHACL, where a subclass would have
 * to satisfy its own and its superclass's at once, so each class gets one closed shape that holds the licences of both.
 */
final class Conformance {
    static final Node DERIVED_FROM = NodeFactory.createURI(Terms.PROV + "wasDerivedFrom");
    static final Node VALUE = NodeFactory.createURI(Terms.PROV + "value");

    private static final int BATCH = 500;
    private static final String PROPOSAL = "urn:x-climgraph:proposal:";
    private static final String CLOSED = "urn:x-climgraph:licences:";
    private static final Node NOTHING_LICENSED = NodeFactory.createURI(CLOSED + "none");

    private final Schema schema;
    private final Map<String, Node> closedShapes = new HashMap<>();
    private final Shacl shacl;

    /** Why a proposal fails, with the shape and the constraint component that say so. */
    record Breach(String message, Node shape, Node component) {}

    Conformance(Schema schema) {
        this.schema = schema;
        Model shapes = schema.files().candidateShapes();
        SortedMap<Licence, List<Resource>> licences = LicenceShapes.in(shapes);
        // What keeps its targets after this is a guard.
        licences.values().forEach(granted -> granted.forEach(shape -> shapes.removeAll(null, SH.property, shape)));
        shapes.removeAll(null, SH.closed, null);
        close(shapes.wrapAsResource(NOTHING_LICENSED));
        for (String type : schema.classes()) {
            Map<String, Set<Resource>> byProperty = new TreeMap<>();
            licences.forEach((licence, granted) -> {
                if (schema.isA(type, licence.subject())) {
                    byProperty
                            .computeIfAbsent(licence.property(), k -> new LinkedHashSet<>())
                            .addAll(granted);
                }
            });
            if (!byProperty.isEmpty()) {
                Resource closed = close(shapes.createResource(CLOSED + type));
                byProperty.forEach((property, granted) -> allow(closed, property, granted));
                closedShapes.put(type, closed.asNode());
            }
        }
        shacl = new Shacl("shapes/", shapes.getGraph());
    }

    private static Resource close(Resource shape) {
        Model shapes = shape.getModel();
        return shape.addProperty(RDF.type, SH.NodeShape)
                .addLiteral(SH.closed, true)
                .addProperty(SH.ignoredProperties, shapes.createList(RDF.type, RDFS.label));
    }

    private static void allow(Resource closed, String property, Set<Resource> granted) {
        Model shapes = closed.getModel();
        if (granted.size() == 1) {
            closed.addProperty(SH.property, granted.iterator().next());
        } else {
            closed.addProperty(
                            SH.property, shapes.createResource().addProperty(SH.path, shapes.createResource(property)))
                    .addProperty(SH.or, shapes.createList(granted.iterator()));
        }
    }

    /** The breach of each proposal, if it has one. A missing licence comes before a guard. */
    List<Optional<Breach>> check(List<Proposal> proposals) {
        return Lists.partition(proposals, BATCH).stream()
                .flatMap(batch -> checkBatch(batch).stream())
                .toList();
    }

    private List<Optional<Breach>> checkBatch(List<Proposal> batch) {
        Graph data = GraphMemFactory.createDefaultGraph();
        Map<Node, List<Node>> subjectsByShape = new HashMap<>();
        List<Optional<Breach>> breaches = new ArrayList<>(Collections.nCopies(batch.size(), Optional.empty()));
        for (int i = 0; i < batch.size(); i++) {
            Licence tuple = batch.get(i).tuple();
            if (Alternatives.unknownTerm(tuple, schema).isPresent()) {
                breaches.set(i, Optional.of(unlicensed(tuple, SH.ClosedConstraintComponent.asNode())));
            } else {
                subjectsByShape
                        .computeIfAbsent(shapeOf(tuple), k -> new ArrayList<>())
                        .add(describe(batch.get(i), i, data));
            }
        }
        firstResults(shacl.validate(data, subjectsByShape), data).forEach((i, result) -> {
            Licence tuple = batch.get(i).tuple();
            breaches.set(
                    i,
                    Optional.of(
                            schema.licenses(tuple) ? guarded(tuple, result) : unlicensed(tuple, component(result))));
        });
        firstResults(shacl.validateTargets(data), data).forEach((i, result) -> {
            if (breaches.get(i).isEmpty()) {
                breaches.set(i, Optional.of(guarded(batch.get(i).tuple(), result)));
            }
        });
        return breaches;
    }

    /** Adds a proposal under nodes of its own, so that it cannot lend a type to another, and gives its subject. */
    private Node describe(Proposal proposal, int index, Graph data) {
        Node subject = node(index, "subject");
        Node object = proposal.reflexive() ? subject : node(index, "object");
        Node property = NodeFactory.createURI(proposal.tuple().property());
        describe(subject, proposal.tuple().subject(), proposal.subjectName(), data);
        describe(object, proposal.tuple().object(), proposal.objectName(), data);
        data.add(subject, property, object);
        Node claim = node(index, "claim");
        Node evidence = node(index, "evidence");
        data.add(claim, RDF.Nodes.subject, subject);
        data.add(claim, RDF.Nodes.predicate, property);
        data.add(claim, RDF.Nodes.object, object);
        data.add(claim, DERIVED_FROM, evidence);
        proposal.quotations().forEach(text -> data.add(evidence, VALUE, NodeFactory.createLiteralString(text)));
        return subject;
    }

    private void describe(Node end, String type, String name, Graph data) {
        schema.superClasses(type).forEach(above -> data.add(end, RDF.Nodes.type, NodeFactory.createURI(above)));
        data.add(end, RDFS.Nodes.label, NodeFactory.createLiteralString(name));
    }

    private static Node node(int index, String role) {
        return NodeFactory.createURI(PROPOSAL + role + "#" + index);
    }

    /** For each proposal that has violations, the one whose message sorts first. */
    private static Map<Integer, Resource> firstResults(Resource report, Graph data) {
        Map<Integer, Resource> first = new HashMap<>();
        report.listProperties(SH.result)
                .mapWith(Statement::getResource)
                .filterKeep(result -> result.hasProperty(SH.resultSeverity, SH.Violation))
                .forEach(result -> owners(
                                result.getRequiredProperty(SH.focusNode)
                                        .getObject()
                                        .asNode(),
                                data)
                        .forEach(index -> first.merge(
                                index, result, BinaryOperator.minBy(Comparator.comparing(Shacl::message)))));
        return first;
    }

    /** The proposals that a node belongs to: several for a name, class or property that they share. */
    private static Stream<Integer> owners(Node focus, Graph data) {
        Stream<Node> own = focus.isURI() && focus.getURI().startsWith(PROPOSAL)
                ? Stream.of(focus)
                : data.stream(Node.ANY, Node.ANY, focus).map(Triple::getSubject);
        return own.map(node -> Integer.valueOf(Ids.localName(node.getURI())));
    }

    private Node shapeOf(Licence tuple) {
        return closedShapes.getOrDefault(tuple.subject(), NOTHING_LICENSED);
    }

    private static Breach guarded(Licence tuple, Resource result) {
        return new Breach(
                tuple + " fails a guard: " + Shacl.message(result),
                result.getPropertyResourceValue(SH.sourceShape).asNode(),
                component(result));
    }

    private static Node component(Resource result) {
        return result.getPropertyResourceValue(SH.sourceConstraintComponent).asNode();
    }

    private Breach unlicensed(Licence tuple, Node component) {
        return new Breach(schema.refusal(tuple).orElseThrow(), shapeOf(tuple), component);
    }
}
