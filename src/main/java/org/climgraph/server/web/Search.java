package org.climgraph.server.web;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.document.Dois;
import org.climgraph.model.Ids;
import org.climgraph.server.Exchange;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;

/** Finds things by the beginnings of the words of their names, papers by DOI, and facts by their quotations. */
record Search(Site site, Views views, Queries queries) {
    /** As the index cuts them: a Chinese character stands alone, and "8.5" stays whole. */
    private static final Pattern WORD =
            Pattern.compile("\\p{IsHan}|[\\p{L}\\p{N}_&&[^\\p{IsHan}]]+((?<=\\d)\\.\\d+)*+");

    private static final int MOST_WORDS = 30;
    private static final int SUGGESTIONS = 8;
    private static final int ROWS = 12;

    void addTo(Routes routes) {
        Supplier<Map<Node, Integer>> papers = site.latest(() -> queries.overall("mention-counts").stream()
                .collect(Collectors.toMap(row -> row.get("thing"), row -> Queries.number(row, "papers"))));
        routes.get("/search", exchange -> page(exchange, papers.get()))
                .get("/suggest", exchange -> suggest(exchange, papers.get()));
    }

    private void page(Exchange exchange, Map<Node, Integer> papers) throws IOException {
        String typed = exchange.parameter("q").orElse("");
        views.page(
                exchange,
                "search",
                "Search",
                Map.of(
                        "q", typed,
                        "things", Paging.of(exchange, "things", things(typed, papers), ROWS),
                        "facts", Paging.of(exchange, "facts", matches("search-facts", typed), ROWS)));
    }

    private void suggest(Exchange exchange, Map<Node, Integer> papers) throws IOException {
        List<?> things = things(exchange.required("q"), papers).stream()
                .limit(SUGGESTIONS)
                .toList();
        views.part(exchange, "suggestions", Map.of("things", things));
    }

    /** What the papers name comes before what only a vocabulary lists, and a whole name before a part. */
    private List<Map<String, Object>> things(String typed, Map<Node, Integer> papers) {
        String key = Ids.key(typed);

        List<Binding> hits = Dois.in(typed).stream()
                .findFirst()
                .map(doi -> queries.with("search-doi", Map.of("words", NodeFactory.createLiteralString(doi))))
                .orElseGet(() -> matches("search-names", typed));
        return hits.stream()
                .map(row -> new Hit(
                        row.get("hit"),
                        Queries.text(row, "name"),
                        Ids.key(Queries.text(row, "name")).equals(key),
                        papers.getOrDefault(row.get("hit"), 0)))
                .sorted(Comparator.comparing((Hit hit) -> hit.papers() == 0)
                        .thenComparing(hit -> !hit.whole())
                        .thenComparingInt(hit -> -hit.papers())
                        .thenComparingInt(hit -> hit.name().length())
                        .thenComparing(hit -> hit.node().getURI()))
                .map(hit -> Map.<String, Object>of(
                        "hit",
                        hit.node(),
                        "papers",
                        hit.papers(),
                        "named",
                        hit.papers() > 0,
                        "several",
                        hit.papers() > 1))
                .distinct()
                .toList();
    }

    /** Only letters and digits reach Lucene, so nothing typed is taken for its syntax. */
    private List<Binding> matches(String query, String typed) {
        String words = WORD.matcher(typed.toLowerCase(Locale.ROOT))
                .results()
                .limit(MOST_WORDS)
                .map(word -> "+(" + word.group() + " " + word.group() + "*)")
                .collect(Collectors.joining(" "));
        return words.isEmpty()
                ? List.of()
                : queries.with(query, Map.of("words", NodeFactory.createLiteralString("(" + words + ")")));
    }

    private record Hit(Node node, String name, boolean whole, int papers) {}
}
