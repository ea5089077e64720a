package org.climgraph.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.climgraph.server.Exchange;
import org.climgraph.server.Pages;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;

/** The web interface: its routes, and the page of each IRI. */
public final class WebInterface implements Pages {
    private final Site site;

    public WebInterface(Site site) {
        this.site = site;
    }

    public void addTo(Routes routes) {
        routes.get("", exchange -> exchange.send("text/html", resource("index.html")));
    }

    @Override
    public void show(Exchange exchange, Node thing, Supplier<Graph> description) throws IOException {
        List<Map<String, Object>> rows = description.get().stream()
                .sorted(Comparator.comparing(Triple::toString))
                .map(triple -> Map.<String, Object>of(
                        "cells",
                        List.of(cell(triple.getSubject()), cell(triple.getPredicate()), cell(triple.getObject()))))
                .toList();
        exchange.send(
                "text/html",
                Mustache.compiler()
                        .compile(resource("thing.html"))
                        .execute(Map.of("iri", thing.getURI(), "rows", rows)));
    }

    private Map<String, Object> cell(Node node) {
        return node.isURI()
                ? Map.of("text", node.getURI(), "links", List.of(site.pathOf(node.getURI())))
                : Map.of("text", node.isLiteral() ? node.getLiteralLexicalForm() : "[]", "links", List.of());
    }

    private static String resource(String name) throws IOException {
        return IOUtils.toString(WebInterface.class.getResource(name), UTF_8);
    }
}
