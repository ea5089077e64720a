package org.climgraph.pipeline;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.exec.UpdateExec;

/** Jena's own server on an empty dataset, in this process, with a place to come between it and its clients. */
public final class StockFuseki implements AutoCloseable {
    final DatasetGraph dataset = DatasetGraphFactory.createTxnMem();
    volatile Interceptor interceptor = (request, response) -> false;

    private final FusekiServer server;

    /** Tells whether it has answered the request itself. */
    interface Interceptor {
        boolean answers(HttpServletRequest request, HttpServletResponse response) throws IOException;
    }

    public StockFuseki() {
        this(builder -> builder);
    }

    StockFuseki(UnaryOperator<FusekiServer.Builder> settings) {
        Filter filter = (request, response, chain) -> {
            if (!interceptor.answers((HttpServletRequest) request, (HttpServletResponse) response)) {
                chain.doFilter(request, response);
            }
        };
        server = settings.apply(FusekiServer.create().loopback(true).port(0))
                .add("/ds", dataset)
                .addFilter("/*", filter)
                .start();
    }

    public String updateUrl() {
        return server.datasetURL("/ds") + "/update";
    }

    void update(String update) {
        dataset.executeWrite(() -> UpdateExec.dataset(dataset).update(update).execute());
    }

    List<Quad> quads() {
        return dataset.calculateRead(() -> dataset.stream().toList());
    }

    public List<Triple> graph(String iri) {
        return dataset.calculateRead(() -> dataset.stream(NodeFactory.createURI(iri), Node.ANY, Node.ANY, Node.ANY)
                .map(Quad::asTriple)
                .toList());
    }

    @Override
    public void close() {
        server.stop();
    }
}
