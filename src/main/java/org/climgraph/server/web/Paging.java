package org.climgraph.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.climgraph.server.Exchange;

/** One page of a long list. Each list has a parameter of its own, which says how many rows to pass over. */
final class Paging {
    private Paging() {}

    static Map<String, Object> of(Exchange exchange, String name, List<?> all, int size) {
        return of(exchange, name, all, size, rows -> rows);
    }

    /** Only the rows that are shown go through {@code shown}. */
    static <T> Map<String, Object> of(
            Exchange exchange, String name, List<T> all, int size, Function<List<T>, List<?>> shown) {
        int asked = Math.max(0, NumberUtils.toInt(exchange.parameter(name).orElse("")));
        int from = asked < all.size() ? asked : Math.max(0, all.size() - size);
        int to = Math.min(all.size(), from + size);
        return Map.of(
                "rows",
                shown.apply(all.subList(from, to)),
                "any",
                !all.isEmpty(),
                "paged",
                to - from < all.size(),
                "first",
                from + 1,
                "last",
                to,
                "total",
                all.size(),
                "previous",
                from > 0 ? link(exchange, name, Math.max(0, from - size)) : "",
                "next",
                to < all.size() ? link(exchange, name, to) : "");
    }

    static String queryString(Map<String, String> parameters) {
        return parameters.entrySet().stream()
                .map(each -> URLEncoder.encode(each.getKey(), UTF_8) + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    private static String link(Exchange exchange, String name, int from) {
        Map<String, String> parameters = exchange.parameters();
        parameters.put(name, Integer.toString(from));
        return "?" + queryString(parameters) + "#" + name;
    }
}
