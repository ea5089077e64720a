package org.climgraph.server;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.climgraph.model.Terms;
import org.climgraph.pipeline.Setup;
import org.climgraph.sparql.ServiceException;
import org.climgraph.sparql.Services;
import org.climgraph.store.Serving;
import org.climgraph.store.Store;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The served store as routes see it. Each read counts as a query, and is held to the server's limits. */
public final class Site {
    private final Store store;
    private final Serving serving;
    private final Workload workload;
    private final Server.Options options;
    private final Duration timeout;
    private final Supplier<Setup> setup;

    Site(Store store, Serving serving, Workload workload, Server.Options options, Duration timeout) {
        this.store = store;
        this.serving = serving;
        this.workload = workload;
        this.options = options;
        this.timeout = timeout;
        this.setup = new Latest<>(serving, () -> Setup.in(store.ledger()).orElseGet(Setup::builtIn));
    }

    /** The store, for actions that write to its ledger. {@code sync()} returns once the server shows the change. */
    public Store store() {
        return store;
    }

    /** The base IRI, schema and vocabularies in force. */
    public Setup setup() {
        return setup.get();
    }

    /** A value that is worked out when it is first asked for, and again after the store has changed. */
    public <T> Supplier<T> latest(Supplier<T> work) {
        return new Latest<>(serving, work);
    }

    /** The rows of a SELECT query, which may use {@code text:query} and GeoSPARQL but not SERVICE. */
    public List<Binding> select(Query query) {
        // TDB2's rows look their terms up when asked, which must be before the transaction ends.
        return run(stop -> query(
                query,
                Services.NONE,
                stop,
                answer -> answer.rowSet().stream().map(BindingFactory::copy).toList()));
    }

    /** Runs the reader on the union of the graphs, in memory if it is there. The time-out cannot interrupt it. */
    public <T> T read(Function<Graph, T> reader) {
        return unlimited(() -> serving.readUnion(reader));
    }

    /** Like {@link #read}, on the named graphs. */
    public <T> T readGraphs(Function<DatasetGraph, T> reader) {
        return unlimited(() -> serving.read(reader));
    }

    /** The path at which this server describes an IRI. */
    public String pathOf(String iri) {
        String base = setup().iris().base();
        if (iri.startsWith(base) && iri.substring(base.length()).matches("[\\w-]+(/[\\w-]+)*+")) {
            return "/id/" + iri.substring(base.length());
        }
        if (iri.startsWith(Terms.CG) && iri.substring(Terms.CG.length()).matches("\\w+")) {
            return "/ontology/" + iri.substring(Terms.CG.length());
        }
        return "/resource?iri=" + URLEncoder.encode(iri, StandardCharsets.UTF_8);
    }

    /** Answers a query in the format that the request asks for. */
    void answer(Exchange exchange, Query query) throws IOException {
        String type = exchange.choose(Syntaxes.offers(query));
        // A link on another site must not make this machine send parts of the graph elsewhere.
        boolean lured = exchange.isFromOtherSite() && exchange.header("Origin").isEmpty();
        Services services = lured ? Services.NONE : options.services();
        send(
                exchange,
                type,
                (out, stop) -> query(query, services, stop, answer -> {
                    Syntaxes.write(answer, query, type, out);
                    return true;
                }));
    }

    /** Sends what the writer makes of the named graphs. */
    void sendGraphs(Exchange exchange, String type, BiConsumer<DatasetGraph, OutputStream> writer) throws IOException {
        send(
                exchange,
                type,
                (out, stop) -> serving.read(graphs -> {
                    writer.accept(graphs, out);
                    return true;
                }));
    }

    void sendGraph(Exchange exchange, String type, Graph graph) throws IOException {
        send(exchange, type, (out, stop) -> Syntaxes.write(graph, type, out));
    }

    /** The front page's address, as the client knows it. */
    String root(Exchange exchange) {
        URI proxy = options.access().publicUrl();
        return proxy == null ? exchange.root() : proxy.toString();
    }

    Services services() {
        return options.services();
    }

    /** Nothing is sent until the answer is whole, so that every failure has a status. */
    private void send(Exchange exchange, String type, BiConsumer<OutputStream, AtomicBoolean> writer)
            throws IOException {
        try (Workload.Job job = workload.admit(timeout(exchange.parameter("timeout")));
                Spool spool = new Spool(serving.scratch(), options.limits().answerBytes())) {
            job.run(stop -> {
                writer.accept(spool.until(stop), stop);
                return true;
            });
            spool.send(exchange, type);
        }
    }

    private <T> T query(Query query, Services services, AtomicBoolean stop, Function<QueryExecResult, T> reader) {
        try {
            return serving.query(query, services, stop, reader);
        } catch (ServiceException e) {
            throw new Refusal(HttpStatus.BAD_GATEWAY_502, String.valueOf(e.getMessage()));
        } catch (QueryException e) {
            throw new Refusal(HttpStatus.BAD_REQUEST_400, String.valueOf(e.getMessage()));
        }
    }

    private <T> T run(Function<AtomicBoolean, T> work) {
        try (Workload.Job job = workload.admit(timeout)) {
            return job.run(work);
        }
    }

    <T> T unlimited(Supplier<T> work) {
        try (Workload.Job job = workload.admit(Duration.ofNanos(Long.MAX_VALUE))) {
            return job.run(stop -> work.get());
        }
    }

    private Duration timeout(Optional<String> asked) {
        if (asked.isEmpty()) {
            return timeout;
        }
        double seconds = NumberUtils.toDouble(asked.get());
        if (seconds > 0) {
            return Duration.ofMillis((long) Math.min(seconds * 1000, (double) timeout.toMillis()));
        }
        throw new Refusal(HttpStatus.BAD_REQUEST_400, "timeout must be a number of seconds above 0");
    }

    private static final class Latest<T> implements Supplier<T> {
        private final Serving serving;
        private final Supplier<T> work;
        private @Nullable T value;
        private long version;

        Latest(Serving serving, Supplier<T> work) {
            this.serving = serving;
            this.work = work;
        }

        @Override
        public synchronized T get() {
            long now = serving.version();
            if (value == null || now != version) {
                value = work.get();
                version = now;
            }
            return value;
        }
    }
}
