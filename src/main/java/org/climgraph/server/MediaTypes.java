package org.climgraph.server;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpStatus;

/** The media types on offer, and the choice among them. */
final class MediaTypes {
    static final String HTML = "text/html";
    static final String TEXT = "text/plain";
    static final String JSON = "application/json";
    static final String RESULTS_JSON = "application/sparql-results+json";
    static final String RESULTS_XML = "application/sparql-results+xml";
    static final String CSV = "text/csv";
    static final String TSV = "text/tab-separated-values";
    static final String TURTLE = "text/turtle";
    static final String JSON_LD = "application/ld+json";
    static final String N_TRIPLES = "application/n-triples";
    static final String RDF_XML = "application/rdf+xml";
    static final String N_QUADS = "application/n-quads";
    static final String TRIG = "application/trig";

    static final List<String> ROWS = List.of(RESULTS_JSON, RESULTS_XML, CSV, TSV, TEXT, JSON);
    static final List<String> TRIPLES = List.of(TURTLE, JSON_LD, N_TRIPLES, RDF_XML);
    static final List<String> QUADS = List.of(N_QUADS, TRIG);

    private static final Map<String, List<String>> NAMES = Map.ofEntries(
            Map.entry(HTML, List.of("html")),
            Map.entry(TEXT, List.of("text")),
            Map.entry(JSON, List.of("json")),
            Map.entry(RESULTS_JSON, List.of("json")),
            Map.entry(RESULTS_XML, List.of("xml")),
            Map.entry(CSV, List.of("csv")),
            Map.entry(TSV, List.of("tsv")),
            Map.entry(TURTLE, List.of("turtle", "ttl", "n3")),
            Map.entry(JSON_LD, List.of("jsonld", "json-ld", "json")),
            Map.entry(N_TRIPLES, List.of("ntriples", "nt")),
            Map.entry(RDF_XML, List.of("rdfxml", "xml", "rdf+xml", "rdf")),
            Map.entry(N_QUADS, List.of("nquads", "nq")),
            Map.entry(TRIG, List.of("trig")));

    private MediaTypes() {}

    static String choose(List<String> offers, Optional<String> format, Optional<String> accept) {
        if (format.isPresent()) {
            String name = format.get().toLowerCase(Locale.ROOT);
            return offers.stream()
                    .filter(offer -> offer.equals(name)
                            || NAMES.getOrDefault(offer, List.of()).contains(name))
                    .findFirst()
                    .orElseThrow(() -> unacceptable(offers));
        }
        Map<String, Double> ranges =
                ranges(accept.filter(header -> !header.isBlank()).orElse("*/*"));
        // Of equal elements, max keeps the first.
        return offers.stream()
                .filter(offer -> quality(offer, ranges) > 0)
                .max(Comparator.<String>comparingDouble(offer -> quality(offer, ranges))
                        .thenComparing(ranges::containsKey))
                .orElseThrow(() -> unacceptable(offers));
    }

    private static Map<String, Double> ranges(String accept) {
        Map<String, Double> qualities = new HashMap<>();
        Arrays.stream(accept.toLowerCase(Locale.ROOT).split(",")).forEach(range -> {
            Map<String, String> parameters = new HashMap<>();
            String type = HttpField.getValueParameters(range.strip(), parameters);
            qualities.put(type, NumberUtils.toDouble(parameters.get("q"), 1));
        });
        return qualities;
    }

    /** The most specific range that covers a type decides. */
    private static double quality(String type, Map<String, Double> ranges) {
        return Stream.of(type, type.substring(0, type.indexOf('/')) + "/*", "*/*")
                .filter(ranges::containsKey)
                .mapToDouble(range -> ranges.getOrDefault(range, 0.0))
                .findFirst()
                .orElse(0);
    }

    private static Refusal unacceptable(List<String> offers) {
        return new Refusal(HttpStatus.NOT_ACCEPTABLE_406, "This comes only as " + String.join(", ", offers));
    }
}
