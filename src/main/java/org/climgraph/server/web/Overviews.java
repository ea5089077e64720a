package org.climgraph.server.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.model.Verdict;
import org.climgraph.server.Exchange;
import org.climgraph.server.Routes;

/** The pages about the whole store. */
record Overviews(Views views, Queries queries) {
    private static final int ROWS = 50;
    private static final int CARDS = 20;
    private static final int TOP = 8;

    void addTo(Routes routes) {
        routes.get("", this::home)
                .get("/papers", this::papers)
                .get("/datasets", this::datasets)
                .get("/map", this::map)
                .get("/gates", this::gates);
    }

    private void home(Exchange exchange) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        queries.overall("counts")
                .get(0)
                .forEach(
                        (name, count) -> counts.put(name.getVarName(), Integer.valueOf(count.getLiteralLexicalForm())));
        views.page(
                exchange,
                "home",
                "Explore",
                Map.of(
                        "counts", counts,
                        "empty", counts.getOrDefault("papers", 0) == 0,
                        "map", WorldMap.of(queries.overall("studied-countries"), List.of()),
                        "subjects", top(queries.overall("subjects")),
                        "datasets", top(queries.overall("datasets")),
                        "places", top(queries.overall("studied-places"))));
    }

    private void papers(Exchange exchange) throws IOException {
        views.page(exchange, "papers", "Papers", filtered(exchange, queries.overall("papers")));
    }

    private void datasets(Exchange exchange) throws IOException {
        views.page(
                exchange,
                "datasets",
                "Datasets",
                Map.of(
                        "found", filtered(exchange, queries.overall("datasets")),
                        "years", YearChart.of(queries.overall("use-years"))));
    }

    private static Map<String, Object> filtered(Exchange exchange, List<Binding> rows) {
        String words = exchange.parameter("q").orElse("");
        String wanted = words.strip().toLowerCase(Locale.ROOT);
        List<Binding> kept = rows.stream()
                .filter(row ->
                        Queries.text(row, "name").toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        return Map.of("q", words, "list", Paging.of(exchange, "list", kept, ROWS));
    }

    private void map(Exchange exchange) throws IOException {
        List<Binding> places = queries.overall("studied-places");
        boolean regions = exchange.parameter("regions").isPresent();
        List<Binding> countries = queries.overall(regions ? "covered-countries" : "studied-countries");
        views.page(
                exchange,
                "map",
                "Places studied",
                Map.of(
                        "regions",
                        regions,
                        "map",
                        WorldMap.of(countries, places),
                        "countries",
                        Paging.of(exchange, "countries", countries, CARDS),
                        "places",
                        Paging.of(exchange, "places", places, CARDS)));
    }

    private void gates(Exchange exchange) throws IOException {
        List<Binding> rejected = queries.overall("rejected");
        int proposed =
                rejected.size() + Queries.number(queries.overall("accepted").get(0), "statements");
        String chosen = exchange.parameter("gate").orElse("");
        List<Binding> listed = rejected;
        List<Map<String, Object>> gates = new ArrayList<>();
        int left = proposed;
        for (Verdict.Stage stage : Verdict.Stage.values()) {
            String key = stage.name().toLowerCase(Locale.ROOT);
            List<Binding> own = rejected.stream()
                    .filter(row -> Queries.text(row, "gate").equals(stage.iri()))
                    .toList();
            listed = key.equals(chosen) ? own : listed;
            left -= own.size();
            gates.add(Map.of(
                    "gate", NodeFactory.createURI(stage.iri()),
                    "key", key,
                    "chosen", key.equals(chosen),
                    "lost", own.size(),
                    "left", left,
                    "share", Double.toString((double) left / Math.max(1, proposed))));
        }
        views.page(
                exchange,
                "gates",
                "Gates",
                Map.of(
                        "proposed",
                        proposed,
                        "gates",
                        gates,
                        "all",
                        chosen.isEmpty(),
                        "rejected",
                        Paging.of(exchange, "rejected", listed, CARDS)));
    }

    private static List<Binding> top(List<Binding> rows) {
        return rows.subList(0, Math.min(rows.size(), TOP));
    }
}
