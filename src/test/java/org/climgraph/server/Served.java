package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.climgraph.store.Stores;

/** A client of a server that a test has started. Headers are given as name, value, name, value. */
public record Served(String address) {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    public HttpResponse<String> get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public HttpResponse<String> query(String text, String... headers) {
        return get("sparql?query=" + encode(text), headers);
    }

    public HttpResponse<String> send(String method, String path, String body, String... headers) {
        return send(method, path, body, HttpResponse.BodyHandlers.ofString(), headers);
    }

    public <T> HttpResponse<T> send(
            String method, String path, String body, HttpResponse.BodyHandler<T> handler, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        try {
            return CLIENT.send((headers.length == 0 ? request : request.headers(headers)).build(), handler);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The rows that Jena's own client reads. */
    public List<String> select(String query) {
        try (QueryExec execution = QueryExecHTTP.service(address + "sparql")
                .query(Stores.query(query))
                .build()) {
            return Stores.rows(execution.select());
        }
    }

    public static Graph graph(HttpResponse<String> response) {
        return RDFParser.fromString(response.body(), RDFLanguages.contentTypeToLang(type(response)))
                .toGraph();
    }

    public static String type(HttpResponse<?> response) {
        return response.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
    }
}
