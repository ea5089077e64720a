package org.climgraph.server.web;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.NodeFactory;
import org.climgraph.model.Decision;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.Review;
import org.climgraph.pipeline.ReviewRequest;
import org.climgraph.server.Exchange;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;

/** The review queue, the record of decisions, and the actions behind their buttons. */
record ReviewPage(Site site, Views views, Queries queries) {
    private static final int CARDS = 20;

    void addTo(Routes routes) {
        routes.get("/review", this::page).action("/review/decide", this::decide).action("/review/undo", this::undo);
    }

    private void page(Exchange exchange) throws IOException {
        Map<String, List<?>> tabs = Map.of(
                "links", queries.overall("open-links"),
                "rejected", queries.overall("open-rejections"),
                "decisions", queries.overall("decisions"));
        Map<String, Object> model = new HashMap<>();
        tabs.forEach((name, rows) -> model.put(name + "Count", rows.size()));
        Optional<String> claim = exchange.parameter("claim");
        if (claim.isPresent()) {
            model.put("claim", NodeFactory.createURI(claim.get()));
        } else {
            String tab = exchange.parameter("tab").filter(tabs::containsKey).orElse("links");
            model.put(tab, Paging.of(exchange, "queue", tabs.getOrDefault(tab, List.of()), CARDS));
        }
        views.page(exchange, "review", "Review", model);
    }

    private void decide(Exchange exchange) throws IOException {
        Decision.Action action = EnumUtils.getEnumIgnoreCase(Decision.Action.class, exchange.required("action"));
        if (action == null) {
            throw new InputException("the action must be one of " + Arrays.toString(Decision.Action.values()));
        }
        ReviewRequest request = new ReviewRequest(
                action,
                exchange.required("item"),
                exchange.parameter("target").orElse(""),
                exchange.parameter("note").orElse(""),
                "");
        answer(exchange, new Review(site.store()).decide(List.of(request), exchange.required("by"), Progress.NONE));
    }

    private void undo(Exchange exchange) throws IOException {
        int number = NumberUtils.toInt(Ids.localName(exchange.required("decision")));
        answer(exchange, new Review(site.store()).undo(List.of(number), exchange.required("by"), Progress.NONE));
    }

    /** Answers with the decision's number, once the pages show its effect. */
    private void answer(Exchange exchange, Review.Outcome outcome) throws IOException {
        if (outcome.decisions().isEmpty()) {
            throw new InputException(String.join("; ", outcome.failures()));
        }
        site.store().sync();
        exchange.send("text/plain", Integer.toString(outcome.decisions().get(0).number()));
    }
}
