package org.climgraph.server;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.concurrent.atomic.LongAdder;
import org.climgraph.store.Serving;
import org.eclipse.jetty.http.HttpStatus;

/** Health and metrics, which are answered however busy the queries keep the server. */
record Monitoring(Serving serving, Workload workload) {
    void addTo(Routes routes) {
        routes.get("/health", this::health).get("/metrics", this::metrics);
    }

    /** The cause of a fault goes to the server's terminal alone, since it names local files. */
    private void health(Exchange exchange) throws IOException {
        boolean current = serving.isCurrent();
        ObjectNode health = JsonNodeFactory.instance
                .objectNode()
                .put("status", current ? "ok" : "stale")
                .put("inMemory", serving.isInMemory());
        exchange.setStatus(current ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503);
        exchange.send(MediaTypes.JSON, health + "\n");
    }

    /** The registry is made for each request, so that a server that no one watches never loads it. */
    private void metrics(Exchange exchange) throws IOException {
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        try {
            for (Workload.Outcome outcome : Workload.Outcome.values()) {
                FunctionCounter.builder("climgraph.queries", workload.counter(outcome), LongAdder::doubleValue)
                        .tag("outcome", outcome.toString())
                        .register(registry);
            }
            FunctionCounter.builder("climgraph.query.seconds", workload, Workload::seconds)
                    .register(registry);
            Gauge.builder("climgraph.queries.running", workload::active).register(registry);
            Gauge.builder("climgraph.queries.waiting", workload::waiting).register(registry);
            Gauge.builder("climgraph.in.memory", () -> serving.isInMemory() ? 1 : 0)
                    .register(registry);
            new JvmMemoryMetrics().bindTo(registry);
            new UptimeMetrics().bindTo(registry);
            exchange.send(MediaTypes.TEXT, registry.scrape());
        } finally {
            registry.close();
        }
    }
}
