package org.climgraph.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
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
import org.apache.jena.sparql.util.Context;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.InputException;
import org.climgraph.server.web.WebInterface;
import org.climgraph.sparql.Services;
import org.climgraph.store.Serving;
import org.climgraph.store.Store;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;

/** A read-only Fuseki on a store, assembled from {@code fuseki-config/}. */
public final class Server implements AutoCloseable {
    /** Fuseki's own 5 MB buffer costs several milliseconds a request. */
    private static final int OUTPUT_BUFFER_BYTES = 32_768;

    private static final int MOST_HEADER_BYTES = 65_536;

    private final Serving serving;
    private final Workload workload;
    private final FusekiServer fuseki;
    private final String address;

    /**
     * How to serve.
     *
     * @param port 0 picks a free one
     * @param services the endpoints that SERVICE may call
     */
    public record Options(String host, int port, Limits limits, Services services, Access access) {
        /** A free port of this machine alone, with no SERVICE. */
        public static Options local() {
            return new Options("127.0.0.1", 0, Limits.DEFAULT, Services.NONE, Access.PRIVATE);
        }
    }

    private Server(Serving serving, Workload workload, FusekiServer fuseki, String address) {
        this.serving = serving;
        this.workload = workload;
        this.fuseki = fuseki;
        this.address = address;
    }

    public static Server start(Store store, Options options) {
        InetAddress host = resolve(options.host());
        Access access = options.access();
        ReviewToken token =
                new ReviewToken(access.reviewToken(), host.isLoopbackAddress() && access.publicUrl() == null);
        Serving serving = store.serve();
        Workload workload = new Workload(options.limits().queries());
        try {
            DataAccessPoint service = configured();
            Site site = new Site(store, serving, workload, options, timeout(options.limits(), service));
            Route description = new ServiceDescription(site);
            Routes routes = new Routes(token).get("/token", token::handOut).get("/.well-known/void", description);
            new Monitoring(serving, workload).addTo(routes);
            addRoutes(site, routes);

            FusekiServer.Builder builder = operations(site, description)
                    .port(options.port())
                    .addFilter("/*", new SameSite(host.isLoopbackAddress(), access))
                    .add(service.getName(), service.getDataService());
            routes.forEach((path, servlet) -> builder.addServlet(path.equals("/") ? "/*" : path, servlet));
            FusekiServer fuseki = builder.build();
            int port = listen(fuseki, host, options.port());
            String name = (host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host).getHostAddress();
            Server server =
                    new Server(serving, workload, fuseki, "http://" + HostPort.normalizeHost(name) + ":" + port + "/");
            serving.announce(server.endpoint());
            return server;
        } catch (RuntimeException e) {
            workload.close();
            serving.close();
            throw e;
        }
    }

    /** Where each part of the site adds its addresses. */
    private static void addRoutes(Site site, Routes routes) {
        WebInterface web = new WebInterface(site);
        web.addTo(routes);
        new LinkedData(site, web).addTo(routes);
        new Examples(site).addTo(routes);
        new ShaclService(site).addTo(routes);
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

    private static DataAccessPoint configured() {
        Graph config = RDFParser.fromString(
                        Classpath.text(Server.class, "/org/climgraph/fuseki-config/config.ttl"), Lang.TURTLE)
                .toGraph();
        Triple use = config.find(Node.ANY, FusekiVocabG.pDataset, Node.ANY).next();
        // The store has the database open already, and hands it over one request at a time.
        DatasetDescriptionMap datasets = new DatasetDescriptionMap();
        datasets.register(use.getObject(), DatasetGraphZero.create());
        return FusekiConfig.buildDataAccessPoint(config, use.getSubject(), datasets);
    }

    private static Duration timeout(Limits limits, DataAccessPoint service) {
        Context configured =
                service.getDataService().getEndpoints(Operation.Query).get(0).getContext();
        return Objects.requireNonNullElse(
                limits.timeout(), Duration.ofMillis(Long.parseLong(configured.getAsString(ARQ.queryTimeout))));
    }

    private static FusekiServer.Builder operations(Site site, Route description) {
        QueryService queries = new QueryService(site, description);
        return FusekiServer.create()
                .fusekiModules(FusekiModules.empty())
                .enableCors(false, null)
                .registerOperation(
                        Operation.Query,
                        WebContent.contentTypeSPARQLQuery,
                        new FusekiOperation(get -> queries.answer(get, false), post -> queries.answer(post, true)))
                .registerOperation(
                        Operation.GSP_R, new FusekiOperation(new GraphStore(site), FusekiOperation::refuseChange));
    }

    private static int listen(FusekiServer fuseki, InetAddress host, int port) {
        ServerConnector connector = (ServerConnector) fuseki.getJettyServer().getConnectors()[0];
        connector.setHost(host.getHostAddress());
        HttpConfiguration http =
                connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        http.setOutputBufferSize(OUTPUT_BUFFER_BYTES);
        http.setRequestHeaderSize(MOST_HEADER_BYTES);
        fuseki.getJettyServer()
                .getDescendant(ServletContextHandler.class)
                .setMaxFormContentSize(Exchange.MOST_REQUEST_BYTES);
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

    @Override
    public void close() {
        try (serving) {
            workload.close();
            fuseki.stop();
        }
    }
}
