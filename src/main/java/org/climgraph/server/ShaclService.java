package org.climgraph.server;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.climgraph.schema.Report;
import org.climgraph.schema.Validation;
import org.eclipse.jetty.http.HttpStatus;

/** {@code /shacl}: GET validates the store, and POST the RDF in the request, against the schema in force. */
final class ShaclService {
    static final int MOST_BYTES = 32 << 20;

    private static final List<String> SYNTAXES = Stream.concat(MediaTypes.TRIPLES.stream(), MediaTypes.QUADS.stream())
            .toList();
    private static final List<String> FORMATS = List.of(MediaTypes.TURTLE, MediaTypes.HTML, MediaTypes.TEXT);

    private final Site site;
    private final Supplier<Validation> validation;
    private final Supplier<Report> ofStore;

    /** One at a time, since a few would fill a small heap before any had been parsed. */
    private final Semaphore largeUpload = new Semaphore(1);

    ShaclService(Site site) {
        this.site = site;
        this.validation = site.latest(() -> Validation.of(site.setup().schema()));
        this.ofStore = site.latest(() -> site.read(validation.get()::check));
    }

    void addTo(Routes routes) {
        routes.get("/shacl", exchange -> send(exchange, ofStore)).post("/shacl", this::post);
    }

    private void post(Exchange exchange) throws IOException {
        String type = exchange.header("Content-Type")
                .orElse("")
                .replaceFirst(";.*", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (!SYNTAXES.contains(type)) {
            throw new Refusal(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
                    "Send RDF with one of these as its Content-Type: " + String.join(", ", SYNTAXES));
        }
        boolean large = NumberUtils.toLong(exchange.header("Content-Length").orElse(""), MOST_BYTES)
                > Exchange.MOST_REQUEST_BYTES;
        if (large && !largeUpload.tryAcquire()) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS_429, "The server is checking another large file; try again soon");
        }
        try {
            check(exchange, RDFLanguages.contentTypeToLang(type));
        } finally {
            if (large) {
                largeUpload.release();
            }
        }
    }

    private void check(Exchange exchange, Lang syntax) throws IOException {
        byte[] body = exchange.body(MOST_BYTES);
        // It counts as a query, so that uploads cannot crowd the others out.
        send(
                exchange,
                () -> site.unlimited(
                        () -> validation.get().check("the request", new ByteArrayInputStream(body), syntax)));
    }

    private static void send(Exchange exchange, Supplier<Report> check) throws IOException {
        String type = exchange.choose(FORMATS);
        Report report = check.get();
        exchange.setHeader(ServedReport.CONFORMS, Boolean.toString(report.conforms()));
        exchange.send(
                type,
                switch (type) {
                    case MediaTypes.HTML -> report.html();
                    case MediaTypes.TEXT -> report.text();
                    default -> report.turtle();
                });
    }
}
