package org.climgraph.server;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;
import org.climgraph.store.Store;
import org.eclipse.jetty.http.HttpStatus;

/** A store's SHACL report from the server that has its database, which saves loading a copy of the graph. */
public record ServedReport(boolean conforms, String text) {
    static final String CONFORMS = "SHACL-Conforms";

    /** The report as text, turtle or html, or nothing if no server has the store or it does not answer. */
    public static Optional<ServedReport> of(Store store, String format) {
        if (store.endpoint().isPresent()) {
            store.sync();
        }
        return store.endpoint().flatMap(endpoint -> fetch(URI.create(endpoint).resolve("shacl?format=" + format)));
    }

    private static Optional<ServedReport> fetch(URI address) {
        try {
            HttpResponse<String> reply = HttpClient.newHttpClient()
                    .send(HttpRequest.newBuilder(address).build(), HttpResponse.BodyHandlers.ofString());
            return reply.headers()
                    .firstValue(CONFORMS)
                    .filter(unused -> reply.statusCode() == HttpStatus.OK_200)
                    .map(conforms -> new ServedReport(Boolean.parseBoolean(conforms), reply.body()));
        } catch (IOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
