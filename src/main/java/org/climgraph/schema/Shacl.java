package org.climgraph.schema;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Dataset;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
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

    private final ShapesGraph shapes;

    Shacl(Graph source) {
        Graph graph = GraphMemFactory.createDefaultGraph();
        GraphUtil.addInto(graph, source);
        graph.getPrefixMapping().setNsPrefixes(source.getPrefixMapping());
        Model model = ModelFactory.createModelForGraph(graph);
        // TopBraid's own libraries take longer to load than a paper takes to check, and SHACL Core needs none of them.
        if (source.stream().anyMatch(t -> isExtension(t.getPredicate()) || isExtension(t.getObject()))) {
            model.add(SHACLSystemModel.getSHACLModel());
            SHACLFunctions.registerFunctions(model);
        } else {
            try (InputStream vocabulary = SH.class.getResourceAsStream("/rdf/shacl.ttl")) {
                RDFParser.source(vocabulary).lang(Lang.TURTLE).checking(false).parse(graph);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        shapes = new ShapesGraph(model);
        shapes.setShapeFilter(shape -> shape.isAnon() || source.contains(shape.asNode(), Node.ANY, Node.ANY));
    }

    /** An engine whose report gathers what is validated with it. It is for one thread. */
    ValidationEngine engine(Graph data) {
        Dataset dataset = ARQFactory.get().getDataset(ModelFactory.createModelForGraph(data));
        dataset.addNamedModel(SHAPES_GRAPH.toString(), shapes.getShapesModel());
        Resource report = ModelFactory.createDefaultModel().createResource(SH.ValidationReport);
        return ValidationEngineFactory.get().create(dataset, SHAPES_GRAPH, shapes, report);
    }

    /** Validates every target, and gives the {@code sh:ValidationReport}. */
    static Resource validateTargets(ValidationEngine engine) {
        try {
            return engine.validateAll();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("validation was interrupted", e);
        }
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
