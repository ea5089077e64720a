package org.climgraph.schema;

import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Dataset;
import org.apache.jena.query.QueryExecution;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.expr.ExprException;
import org.apache.jena.sparql.expr.RegexEngine;
import org.apache.jena.sparql.expr.nodevalue.NodeFunctions;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;
import org.topbraid.jenax.util.ARQFactory;
import org.topbraid.shacl.arq.SHACLFunctions;
import org.topbraid.shacl.engine.ShapesGraph;
import org.topbraid.shacl.util.SHACLSystemModel;
import org.topbraid.shacl.validation.ValidationEngine;
import org.topbraid.shacl.validation.ValidationEngineFactory;
import org.topbraid.shacl.vocabulary.DASH;
import org.topbraid.shacl.vocabulary.SH;

/** Shapes that TopBraid has parsed once, for any number of data graphs and threads. */
final class Shacl {
    private static final URI SHAPES_GRAPH = URI.create("urn:x-climgraph:shapes");

    static {
        JenaSystem.init();
        // A SPARQL constraint could otherwise send the data anywhere. This is TopBraid's one hook on every query.
        ARQFactory.set(new ARQFactory() {
            @Override
            protected void adjustQueryExecution(QueryExecution execution) {
                execution.getContext().set(ARQ.httpServiceAllowed, false);
            }
        });
    }

    private final String name;
    private final ShapesGraph shapes;

    /** The name says in an error message where the shapes come from. */
    Shacl(String name, Graph source) {
        this.name = name;
        source.stream(Node.ANY, SH.pattern.asNode(), Node.ANY).forEach(pattern -> compile(pattern, source));
        Graph graph = GraphMemFactory.createDefaultGraph();
        GraphUtil.addInto(graph, source);
        graph.getPrefixMapping().setNsPrefixes(source.getPrefixMapping());
        Model model = ModelFactory.createModelForGraph(graph);
        // TopBraid's own libraries take longer to load than a paper takes to check, and SHACL Core needs none of them.
        if (source.stream().anyMatch(t -> isExtension(t.getPredicate()) || isExtension(t.getObject()))) {
            model.add(SHACLSystemModel.getSHACLModel());
            SHACLFunctions.registerFunctions(model);
        } else {
            model.add(vocabulary());
        }
        shapes = new ShapesGraph(model);
        shapes.setShapeFilter(shape -> shape.isAnon() || source.contains(shape.asNode(), Node.ANY, Node.ANY));
    }

    /** The terms of SHACL itself. */
    static Model vocabulary() {
        return RDFParser.fromString(Classpath.text(SH.class, "/rdf/shacl.ttl"), Lang.TURTLE)
                .checking(false)
                .toModel();
    }

    /** The nodes that each shape targets in a graph. */
    Map<Node, List<Node>> targets(Graph data) {
        Dataset dataset = engine(data).getDataset();
        return shapes.getRootShapes().stream()
                .collect(Collectors.toMap(
                        shape -> shape.getShapeResource().asNode(),
                        shape -> shape.getTargetNodes(dataset).stream()
                                .map(RDFNode::asNode)
                                .toList()));
    }

    /** Validates every target, and gives the {@code sh:ValidationReport}. */
    Resource validateTargets(Graph data) {
        return run(data, engine -> {
            engine.applyEntailments();
            engine.validateAll();
        });
    }

    /** Validates the given nodes against the shape that each is listed under, and gives the report. */
    Resource validate(Graph data, Map<Node, List<Node>> nodesByShape) {
        return run(data, engine -> {
            Model model = engine.getDataset().getDefaultModel();
            nodesByShape.forEach((shape, nodes) -> engine.validateNodesAgainstShape(
                    nodes.stream().map(model::asRDFNode).toList(), shape));
        });
    }

    private interface Job {
        void runOn(ValidationEngine engine) throws InterruptedException;
    }

    private Resource run(Graph data, Job job) {
        ValidationEngine engine = engine(data);
        try {
            job.runOn(engine);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("validation was interrupted", e);
        } catch (RuntimeException e) {
            // TopBraid parses a shape when it first needs it, and has no exception type for an ill-formed one.
            throw unusable(String.valueOf(e.getMessage()), e);
        }
        Resource report = engine.getReport();
        Optional<String> failure =
                report.getModel().listSubjectsWithProperty(RDF.type, DASH.FailureResult).toList().stream()
                        .map(Shacl::message)
                        .min(Comparator.naturalOrder());
        if (failure.isPresent()) {
            throw unusable(failure.get(), null);
        }
        return report;
    }

    /** Under {@code sh:not}, TopBraid would take a broken pattern for one that does not match, and let all through. */
    private void compile(Triple pattern, Graph source) {
        String flags = source.stream(pattern.getSubject(), SH.flags.asNode(), Node.ANY)
                .map(triple -> NodeFunctions.str(triple.getObject()))
                .collect(Collectors.joining());
        try {
            RegexEngine.makePattern("sh:pattern", NodeFunctions.str(pattern.getObject()), flags);
        } catch (ExprException e) {
            throw unusable(String.valueOf(e.getMessage()), e);
        }
    }

    private InputException unusable(String reason, @Nullable Throwable cause) {
        String message = name + ": a shape cannot be evaluated: "
                + reason.lines().findFirst().orElse("");
        return cause == null ? new InputException(message) : new InputException(message, cause);
    }

    private ValidationEngine engine(Graph data) {
        Dataset dataset = ARQFactory.get().getDataset(ModelFactory.createModelForGraph(data));
        dataset.addNamedModel(SHAPES_GRAPH.toString(), shapes.getShapesModel());
        Resource report = ModelFactory.createDefaultModel().createResource(SH.ValidationReport);
        return ValidationEngineFactory.get().create(dataset, SHAPES_GRAPH, shapes, report);
    }

    /** The message of a result, which for a shape with none is the name of the constraint. */
    static String message(Resource result) {
        return Schema.preferredText(result, SH.resultMessage)
                .orElseGet(() -> "Fails "
                        + result.getPropertyResourceValue(SH.sourceConstraintComponent)
                                .getLocalName());
    }

    private static boolean isExtension(Node node) {
        return node.isURI() && (node.getURI().startsWith(DASH.NS) || node.equals(SH.SPARQLFunction.asNode()));
    }
}
