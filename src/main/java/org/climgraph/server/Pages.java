package org.climgraph.server;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;

/** Supplies the HTML form of an IRI in content negotiation. */
@FunctionalInterface
public interface Pages {
    /**
     * Sends the page of something that exists: a thing of the graph, a named graph, the ontology, a module or a term.
     *
     * @param description works out the triples that the RDF forms hold
     */
    void show(Exchange exchange, Node thing, Supplier<Graph> description) throws IOException;
}
