package org.climgraph.server.web;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.climgraph.server.Exchange;
import org.climgraph.server.Pages;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;

/** The web interface: its routes, and the page of each IRI. */
public final class WebInterface implements Pages {
    private final Site site;
    private final Views views;
    private final Queries queries;

    public WebInterface(Site site) {
        this.site = site;
        this.views = new Views(site);
        this.queries = new Queries(site);
    }

    public void addTo(Routes routes) {
        routes.get("/assets/*", Assets::send).faults(reason -> exchange -> views.fault(exchange, reason));
        new Overviews(views, queries).addTo(routes);
        new Search(site, views, queries).addTo(routes);
        new Questions(site, views, queries).addTo(routes);
        new Editor(site, views).addTo(routes);
        new ReviewPage(site, views, queries).addTo(routes);
    }

    @Override
    public void show(Exchange exchange, Node thing, Supplier<Graph> description) throws IOException {
        new ThingPage(site, queries, exchange, thing).send(views, description);
    }
}
