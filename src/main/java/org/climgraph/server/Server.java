package org.climgraph.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.fuseki.build.DatasetDescriptionMap;
import org.apache.jena.fuseki.build.FusekiConfig;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.main.sys.FusekiModules;
import org.apache.jena.fuseki.server.DataAccessPoint;
import org.apache.jena.fuseki.server.FusekiVocabG;
import org.apache.jena.fuseki.server.Operation;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.ARQ;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.WebContent;
import org.apache.jena.sparql.core.DatasetGraphZero;
import org.climgraph.model.InputException;
import org.climgraph.store.Serving;
import org.climgraph.store.Store;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;
import org.jspecify.annotations.Nullable;

/** A read-only Fuseki on a store, assembled from {@code fuseki-config/}. */
public final class Server implements AutoCloseable {
    /** Fuseki's own 5 MB buffer costs several milliseconds a request. */
    private static final int OUTPUT_BUFFER_BYTES = 32_768;

    private final Serving serving;
    private final FusekiServer fuseki;
    private final String address;

    /**
     * How to serve.
     *
     * @param port 0 picks a free one
     * @param timeout the longest that a query may run, or null for the configuration's
     */
    public record Options(String host, int port, @Nullable Duration timeout) {}

    private Server(Serving serving, FusekiServer fuseki, String address) {
        this.serving = serving;
        this.fuseki = fuseki;
        this.address = address;
    }

    public static Server start(Store store, Options options) {
        InetAddress host = resolve(options.host());
        Serving serving = store.serve();
        try {
            FusekiServer fuseki = assemble(serving, options, host);
            int port = listen(fuseki, host, options.port());
            String name = (host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host).getHostAddress();
            Server server = new Server(serving, fuseki, "http://" + HostPort.normalizeHost(name) + ":" + port + "/");
            serving.announce(server.endpoint());
            return server;
        } catch (RuntimeException e) {
            serving.close();
            throw e;
        }
    }

    /** The address of the front page. */
    public String address() {
        return address;
    }

    public String endpoint() {
        return address + "sparql";
    }

    /** Waits until the server is closed. */
    public void join() {
        fuseki.join();
    }

    boolean isInMemory() {
        return serving.isInMemory();
    }

    private static FusekiServer assemble(Serving serving, Options options, InetAddress host) {
        Graph config = RDFParser.fromString(resource("/org/climgraph/fuseki-config/config.ttl"), Lang.TURTLE)
                .toGraph();
        FusekiServer.Builder builder = FusekiServer.create()
                .port(options.port())
                .fusekiModules(FusekiModules.empty())
                .enableCors(false, null)
                .registerOperation(Operation.Query, WebContent.contentTypeSPARQLQuery, new QueryService(serving))
                .addFilter("/*", new SameSite(host.isLoopbackAddress()))
                .addServlet("", new FrontPage(resource("index.html")));
        for (Triple use : config.find(Node.ANY, FusekiVocabG.pDataset, Node.ANY).toList()) {
            // The store has the database open already, and hands it over one request at a time.
            DatasetDescriptionMap datasets = new DatasetDescriptionMap();
            datasets.register(use.getObject(), DatasetGraphZero.create());
            DataAccessPoint service = FusekiConfig.buildDataAccessPoint(config, use.getSubject(), datasets);
            Duration timeout = options.timeout();
            if (timeout != null) {
                service.getDataService()
                        .forEachEndpoint(endpoint ->
                                endpoint.getContext().set(ARQ.queryTimeout, Long.toString(timeout.toMillis())));
            }
            builder.add(service.getName(), service.getDataService());
        }
        return builder.build();
    }

    private static int listen(FusekiServer fuseki, InetAddress host, int port) {
        ServerConnector connector = (ServerConnector) fuseki.getJettyServer().getConnectors()[0];
        connector.setHost(host.getHostAddress());
        HttpConfiguration http =
                connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        http.setOutputBufferSize(OUTPUT_BUFFER_BYTES);
        try {
            connector.open();
        } catch (IOException e) {
            throw new InputException(
                    "cannot listen on " + host.getHostAddress() + " port " + port + ": "
                            + ExceptionUtils.getRootCause(e).getMessage()
                            + "; choose another with --port, or any free one with --port 0",
                    e);
        }
        fuseki.start();
        return connector.getLocalPort();
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new InputException("cannot listen on " + host + ": no such address", e);
        }
    }

    private static String resource(String name) {
        try {
            return IOUtils.toString(Server.class.getResource(name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try (serving) {
            fuseki.stop();
        }
    }
}
