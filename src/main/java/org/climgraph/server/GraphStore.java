package org.climgraph.server;

import java.io.IOException;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.apache.jena.sparql.core.DatasetGraph;
import org.climgraph.rdf.Prefixes;
import org.eclipse.jetty.http.HttpStatus;

/** The reading half of the SPARQL 1.1 Graph Store Protocol. */
record GraphStore(Site site) implements Route {
    @Override
    public void answer(Exchange exchange) throws IOException {
        Optional<String> name = exchange.parameter("graph")
                .or(() -> exchange.parameter("default").map(unused -> "default"));
        if (name.isPresent()) {
            String type = exchange.choose(MediaTypes.TRIPLES);
            site.sendGraphs(exchange, type, (graphs, out) -> Syntaxes.write(graph(graphs, name.get()), type, out));
            return;
        }
        String type = exchange.choose(MediaTypes.QUADS);
        site.sendGraphs(exchange, type, (graphs, out) -> {
            StreamRDF writer = StreamRDFWriter.getWriterStream(
                    out, type.equals(MediaTypes.TRIG) ? RDFFormat.TRIG_BLOCKS : RDFFormat.NQUADS_UTF8);
            writer.start();
            Prefixes.USUAL.forEach(writer::prefix);
            graphs.findNG(Node.ANY, Node.ANY, Node.ANY, Node.ANY).forEachRemaining(writer::quad);
            writer.finish();
        });
    }

    private static Graph graph(DatasetGraph graphs, String name) {
        if (name.equals("default") || name.equals("union")) {
            return graphs.getDefaultGraph();
        }
        Node node = NodeFactory.createURI(name);
        if (!graphs.containsGraph(node)) {
            throw new Refusal(HttpStatus.NOT_FOUND_404, "There is no graph " + name);
        }
        return graphs.getGraph(node);
    }
}
