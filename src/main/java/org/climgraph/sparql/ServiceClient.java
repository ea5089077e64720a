package org.climgraph.sparql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.riot.WebContent;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.resultset.ResultsReader;
import org.climgraph.model.InputException;

/** Makes one query's requests to allowed endpoints. Jena's client would follow a redirect to anywhere. */
final class ServiceClient {
    private static final int MOST_REQUESTS = 500;
    private static final int MOST_REDIRECTS = 3;
    private static final int MOST_BYTES = 64 << 20;
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int POLL_MILLIS = 20;
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NEVER)
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    private final Services services;
    private final AtomicBoolean stop;
    private int requests;

    ServiceClient(Services services, AtomicBoolean stop) {
        this.services = services;
        this.stop = stop;
    }

    List<Binding> select(String iri, Query query) {
        String endpoint = services.require(iri);
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            HttpResponse<Void> reply = post(endpoint, query, body);
            if (reply.statusCode() / 100 != 3) {
                return rows(endpoint, reply, body);
            }
            String target = reply.headers().firstValue("Location").orElse("");
            try {
                endpoint = services.require(reply.uri().resolve(target).toString());
            } catch (InputException | IllegalArgumentException e) {
                throw new ServiceException(endpoint, "redirects to <" + target + ">, which is not allowed");
            }
        }
        throw new ServiceException(iri, "redirects too often");
    }

    private HttpResponse<Void> post(String endpoint, Query query, ByteArrayOutputStream body) {
        if (++requests > MOST_REQUESTS) {
            throw new InputException(
                    "the query needs more than " + MOST_REQUESTS + " requests to other endpoints; send fewer rows");
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create(endpoint))
                .header("Content-Type", WebContent.contentTypeHTMLForm)
                .header(
                        "Accept",
                        WebContent.contentTypeResultsJSON + ", " + WebContent.contentTypeResultsXML + ";q=0.9")
                .header("User-Agent", "climgraph (SPARQL federation)")
                .POST(HttpRequest.BodyPublishers.ofString("query=" + URLEncoder.encode(query.toString(), UTF_8)))
                .build();
        CompletableFuture<HttpResponse<Void>> reply = HTTP.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(
                        part -> part.filter(unused -> body.size() <= MOST_BYTES).ifPresent(body::writeBytes)));
        try {
            return await(endpoint, reply, body);
        } catch (ExecutionException e) {
            Throwable cause = ExceptionUtils.getRootCause(e);
            throw new ServiceException(
                    endpoint, "cannot be reached: " + Objects.requireNonNullElse(cause.getMessage(), "no connection"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new QueryCancelledException();
        } finally {
            reply.cancel(true);
        }
    }

    private HttpResponse<Void> await(
            String endpoint, CompletableFuture<HttpResponse<Void>> reply, ByteArrayOutputStream body)
            throws ExecutionException, InterruptedException {
        long start = System.nanoTime();
        while (!stop.get()) {
            boolean done = reply.isDone();
            if (body.size() > MOST_BYTES) {
                throw new ServiceException(endpoint, "sent more than " + (MOST_BYTES >> 20) + " MB");
            }
            if (done) {
                return reply.get();
            }
            try {
                reply.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new ServiceException(endpoint, "gave no answer in " + PATIENCE.toSeconds() + " s");
                }
            }
        }
        throw new QueryCancelledException();
    }

    private static List<Binding> rows(String endpoint, HttpResponse<Void> reply, ByteArrayOutputStream body) {
        if (reply.statusCode() != 200) {
            throw new ServiceException(endpoint, "answered with status " + reply.statusCode());
        }
        // Virtuoso, which serves DBpedia, cuts an answer short under status 200 and says so only in a header.
        if (reply.headers().firstValue("X-SPARQL-MaxRows").isPresent()
                || reply.headers().firstValue("X-SQL-State").isPresent()) {
            throw new ServiceException(endpoint, "sent only a part of its answer");
        }
        boolean xml = reply.headers().firstValue("Content-Type").orElse("").contains("xml");
        try {
            return ResultsReader.create()
                    .forceLang(xml ? ResultSetLang.RS_XML : ResultSetLang.RS_JSON)
                    .build()
                    .readRowSet(new ByteArrayInputStream(body.toByteArray()))
                    .stream()
                    .toList();
        } catch (RuntimeException e) {
            throw new ServiceException(endpoint, "sent something other than whole SPARQL results");
        }
    }
}
