package org.climgraph.schema;

import java.io.InputStream;
import java.nio.file.Path;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.compose.DisjointUnion;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.riot.Lang;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;
import org.topbraid.shacl.vocabulary.SH;

/** SHACL validation of whole graphs. It fetches nothing: no {@code owl:imports}, JSON-LD context or SERVICE. */
public final class Validation {
    private final Shacl shacl;
    private final Graph axioms;
    private final @Nullable Schema schema;

    private Validation(String shapesName, Graph shapes, Graph axioms, @Nullable Schema schema) {
        this.shacl = new Shacl(shapesName, shapes);
        this.axioms = axioms;
        this.schema = schema;
    }

    /**
     * The integrity shapes, and every claim against the licences and guards. A schema for another domain still writes
     * claims and evidence, so one that has no integrity shapes gets the built-in ones.
     */
    public static Validation of(Schema schema) {
        return new Validation("shapes/", integrityShapes(schema).getGraph(), classAxioms(schema), schema);
    }

    static Model integrityShapes(Schema schema) {
        Model own = schema.files().integrityShapes();
        Model written = own.isEmpty() ? SchemaFiles.builtIn().integrityShapes() : own;
        return written.add(EndShapes.of(schema, written));
    }

    /** The shapes of one file, and nothing else. */
    public static Validation ofShapes(Path file) {
        Graph shapes = RdfFiles.read(file);
        if (shapes.stream().noneMatch(triple -> triple.getPredicate().getURI().startsWith(SH.NS))) {
            throw new InputException(file + ": has no SHACL shapes, so any data would conform");
        }
        return new Validation(file.toString(), shapes, Graph.emptyGraph, null);
    }

    /** Validates an RDF file, with its named graphs merged. */
    public Report check(Path file) {
        return check(file.toString(), RdfFiles.read(file));
    }

    /** Validates RDF that has no file; {@code name} stands for it in error messages. */
    public Report check(String name, InputStream content, Lang syntax) {
        return check(name, RdfFiles.read(name, content, syntax));
    }

    private Report check(String name, Graph data) {
        if (data.isEmpty()) {
            throw new InputException(name + ": has no triples, so there is nothing to check");
        }
        return check(data);
    }

    /** Validates a graph. The report keeps no reference to it, and so may outlive a transaction. */
    public Report check(Graph data) {
        return withClaims(shacl.validateTargets(withAxioms(data)), data, data);
    }

    /** Validates only the nodes that some of a graph's triples make targets, each as the whole graph has it. */
    public Report check(Graph data, Graph part) {
        return withClaims(shacl.validate(withAxioms(data), shacl.targets(withAxioms(part))), data, part);
    }

    private Graph withAxioms(Graph data) {
        return axioms.isEmpty() ? data : new DisjointUnion(data, axioms);
    }

    private Report withClaims(Resource report, Graph data, Graph part) {
        if (schema != null) {
            new StoredClaims(schema, data).addViolationsTo(report, part);
        }
        return new Report(report, data);
    }

    /** Subclasses and disjoint pairs. Domains and ranges stay out, since they would supply the type under test. */
    private static Graph classAxioms(Schema schema) {
        Graph axioms = GraphMemFactory.createDefaultGraph();
        for (String type : schema.classes()) {
            Node node = NodeFactory.createURI(type);
            for (String other : schema.classes()) {
                if (!type.equals(other) && schema.isA(type, other)) {
                    axioms.add(node, RDFS.Nodes.subClassOf, NodeFactory.createURI(other));
                }
                if (type.compareTo(other) < 0 && schema.disjoint(type, other)) {
                    axioms.add(node, OWL2.disjointWith.asNode(), NodeFactory.createURI(other));
                }
            }
        }
        return axioms;
    }
}
