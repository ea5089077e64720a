package org.climgraph.server.web;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.query.Query;
import org.climgraph.model.InputException;
import org.climgraph.server.Exchange;
import org.climgraph.server.Refusal;
import org.climgraph.server.Routes;
import org.climgraph.server.Site;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import org.eclipse.jetty.http.HttpStatus;

/** The saved queries as forms, with their answers. */
record Questions(Site site, Views views, Queries queries) {
    private static final Pattern HINT = Pattern.compile("(?m)^# Parameter: (\\w+) = (?:\"[^\"]*\"|\\S+): (.*)$");
    private static final Pattern SERVICE = Pattern.compile("(?m)^[^#]*\\bSERVICE\\b");
    private static final String FIRST_TOPIC = "Papers and facts";
    private static final int ROWS = 50;

    void addTo(Routes routes) {
        routes.get("/ask/*", exchange -> {
            if (exchange.rest().isEmpty()) {
                views.page(exchange, "questions", "Questions", Map.of("topics", byTopic()));
            } else {
                answer(exchange, named(exchange.rest()));
            }
        });
    }

    static List<Map<String, Object>> byTopic() {
        Map<String, List<QueryText>> topics = SavedQueries.all().stream()
                .collect(Collectors.groupingBy(QueryText::topic, TreeMap::new, Collectors.toList()));
        return topics.entrySet().stream()
                .sorted(Comparator.comparingInt(topic -> topic.getKey().equals(FIRST_TOPIC)
                        ? Integer.MIN_VALUE
                        : -topic.getValue().size()))
                .map(topic -> Map.<String, Object>of("topic", topic.getKey(), "questions", topic.getValue()))
                .toList();
    }

    static QueryText named(String name) {
        return SavedQueries.named(name)
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND_404, "There is no question '" + name + "'"));
    }

    /** The values that the request gives for the query's parameters. */
    static Map<String, String> values(Exchange exchange, QueryText saved) {
        Map<String, String> values = exchange.parameters();
        values.keySet().retainAll(saved.parameters().keySet());
        return values;
    }

    private void answer(Exchange exchange, QueryText saved) throws IOException {
        Map<String, String> values = values(exchange, saved);
        Map<String, Object> model = new HashMap<>(Map.of(
                "saved", saved,
                "fields", fields(saved, values),
                "hasFields", !saved.parameters().isEmpty(),
                "given", Paging.queryString(values),
                "notes", notes(saved)));
        if (SERVICE.matcher(saved.text()).find()) {
            model.put("federated", true);
        } else {
            try {
                Query query = saved.parse(values);
                AnswerTable table = new AnswerTable(site, query.getResultVars());
                model.put("headings", table.headings());
                model.put("answer", Paging.of(exchange, "answer", queries.asked(query), ROWS, table::rows));
            } catch (InputException | Refusal e) {
                exchange.setStatus(e instanceof Refusal refusal ? refusal.status() : HttpStatus.BAD_REQUEST_400);
                model.put("fault", String.valueOf(e.getMessage()));
            }
        }
        views.page(exchange, "question", saved.question(), model);
    }

    private static List<Map<String, Object>> fields(QueryText saved, Map<String, String> values) {
        Map<String, String> hints = HINT.matcher(saved.text())
                .results()
                .collect(Collectors.toMap(line -> line.group(1), line -> line.group(2)));
        return saved.parameters().entrySet().stream()
                .map(parameter -> {
                    String name = parameter.getKey();
                    String hint = hints.getOrDefault(name, "");
                    return Map.<String, Object>of(
                            "name", name,
                            "caption", AnswerTable.caption(name),
                            "value", values.getOrDefault(name, StringUtils.strip(parameter.getValue(), "\"<>")),
                            "numeric", NumberUtils.isParsable(parameter.getValue()),
                            "suggests", hint.startsWith("a name"),
                            "hint", StringUtils.capitalize(hint));
                })
                .toList();
    }

    /** The lines of the header that are no field of it. */
    private static String notes(QueryText saved) {
        return saved.text()
                .lines()
                .takeWhile(line -> line.startsWith("# "))
                .filter(line -> !line.matches("# (Question|Topic|Keywords|Parameter): .*"))
                .map(line -> line.substring(2))
                .collect(Collectors.joining(" "));
    }
}
