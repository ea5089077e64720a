package org.climgraph.server.web;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Prefixes;
import org.climgraph.schema.Schema;
import org.climgraph.server.Exchange;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;
import org.climgraph.sparql.Engine;
import org.climgraph.store.QueryText;

/** The SPARQL editor's page. Its script sends the query to the endpoint, and only when the user says so. */
record Editor(Site site, Views views) {
    void addTo(Routes routes) {
        routes.get("/editor", this::page);
    }

    private void page(Exchange exchange) throws IOException {
        Optional<QueryText> example = exchange.parameter("example").map(Questions::named);
        Optional<String> asked = example.map(saved -> text(saved, Questions.values(exchange, saved)))
                .or(() -> exchange.parameter("query"));
        Schema schema = site.setup().schema();
        Map<String, String> prefixes = new TreeMap<>(Prefixes.USUAL);
        prefixes.putAll(Engine.PREFIXES);
        views.page(
                exchange,
                "editor",
                "SPARQL",
                Map.of(
                        "query", asked.orElseGet(() -> Assets.text("queries/editor-start.rq")),
                        "asked", asked.isPresent(),
                        "topics", Questions.byTopic(),
                        "prefixes",
                                prefixes.entrySet().stream()
                                        .map(prefix ->
                                                Map.of("prefix", prefix.getKey(), "namespace", prefix.getValue()))
                                        .toList(),
                        "terms",
                                schema.ontology().listSubjectsWithProperty(RDFS.label).toList().stream()
                                        .filter(term -> term.isURIResource())
                                        .map(term -> Map.of(
                                                "iri",
                                                term.getURI(),
                                                "meaning",
                                                String.join(
                                                        " ",
                                                        schema.annotations(term.getURI(), Terms.SKOS + "definition"))))
                                        .toList()));
    }

    /** Writing a parsed query out loses its comments, so that is done only to put values in. */
    private static String text(QueryText saved, Map<String, String> values) {
        return values.isEmpty()
                ? saved.text()
                : "# " + saved.question() + "\n" + saved.parse(values).serialize();
    }
}
