package org.climgraph.vocabulary.esgf;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.climgraph.fetch.Request;
import org.climgraph.model.InputException;

/** Fetches every page of a search, from a Solr index or a STAC API. */
final class Search {
    /** How far into one Solr search the offset can go. */
    static final int REACH = 10_000;

    private static final int STAC_PAGE = 1_000;
    private static final String NOT_A_SEARCH = "the reply is not that of an ESGF search";

    /** Facets with one value to a record, by which a search can be split. */
    private static final List<String> SPLITS = List.of(
            "project",
            "source_id",
            "model",
            "rcm_name",
            "experiment_id",
            "experiment",
            "domain",
            "driving_model",
            "table_id",
            "time_frequency",
            "member_id",
            "ensemble",
            "variable_id",
            "data_node",
            "version");

    private record Split(String facet, SortedMap<String, Long> counts) {}

    private final Pages pages;
    private final int reach;

    Search(Pages pages, int reach) {
        this.pages = pages;
        this.reach = reach;
    }

    /** Fetches what the address asks for; its own parameters narrow the search. */
    void fetch(String address) {
        String[] parts = Request.to(address).toString().split("\\?", 2);
        Request service = Request.to(parts[0]);
        SortedMap<String, List<String>> query = parameters(parts.length == 2 ? parts[1] : "");
        if (query.containsKey("collections") || parts[0].endsWith("/items")) {
            stac(service, query);
            return;
        }
        SortedMap<String, List<String>> solr = new TreeMap<>(query);
        solr.keySet().removeAll(List.of("offset", "limit", "facets", "fields"));
        // With neither latest nor replica set, retracted datasets and those that survive only as replicas come too.
        solr.putIfAbsent("type", List.of("Dataset"));
        solr.put("format", List.of("application/solr+json"));
        JsonNode overview = overview(service, solr);
        if (overview.has("features")) {
            stac(service, query);
        } else {
            solr(service, solr, overview);
        }
    }

    private JsonNode overview(Request service, Map<String, List<String>> query) {
        return pages.get(
                request(service, query).with("limit", 1).with("facets", String.join(",", SPLITS)),
                page -> page.at("/response/numFound").isNumber() || page.has("features"),
                NOT_A_SEARCH);
    }

    private void solr(Request service, SortedMap<String, List<String>> query, JsonNode overview) {
        long found = overview.at("/response/numFound").asLong();
        Optional<Split> split =
                found > reach ? split(overview.at("/facet_counts/facet_fields"), found) : Optional.empty();
        if (split.isEmpty()) {
            page(request(service, query));
            return;
        }
        split.get().counts().forEach((value, count) -> {
            SortedMap<String, List<String>> narrower = new TreeMap<>(query);
            narrower.put(split.get().facet(), List.of(value));
            if (count > reach) {
                solr(service, narrower, overview(service, narrower));
            } else {
                page(request(service, narrower));
            }
        });
    }

    /** Of the facets that every record has, the one that needs the fewest requests. */
    private Optional<Split> split(JsonNode facets, long found) {
        List<Split> splits = new ArrayList<>();
        for (String facet : SPLITS) {
            SortedMap<String, Long> counts = new TreeMap<>();
            JsonNode flat = facets.path(facet);
            for (int i = 0; i + 1 < flat.size(); i += 2) {
                // The service would read a value with a comma as two.
                if (flat.path(i + 1).asLong() > 0 && !flat.path(i).asText().contains(",")) {
                    counts.put(flat.path(i).asText(), flat.path(i + 1).asLong());
                }
            }
            if (counts.size() > 1
                    && counts.values().stream().mapToLong(Long::longValue).sum() == found) {
                splits.add(new Split(facet, counts));
            }
        }
        return splits.stream()
                .min(Comparator.comparing(
                                (Split split) -> Collections.max(split.counts().values()) > reach)
                        .thenComparing(split -> split.counts().size()));
    }

    private void page(Request search) {
        long offset = 0;
        long found;
        do {
            long from = offset;
            JsonNode response = pages.get(
                            search.with("offset", from).with("limit", from < reach ? reach - from : reach),
                            page -> !page.at("/response/docs").isEmpty()
                                    || page.at("/response/numFound").asLong(Long.MAX_VALUE) <= from,
                            "the service stopped before the last record; try again, or narrow the search")
                    .path("response");
            found = response.path("numFound").asLong();
            offset += response.path("docs").size();
        } while (offset < found);
    }

    private void stac(Request service, SortedMap<String, List<String>> query) {
        query.putIfAbsent("limit", List.of(Integer.toString(STAC_PAGE)));
        Set<String> seen = new HashSet<>();
        Optional<Request> next = Optional.of(request(service, query));
        while (next.isPresent()) {
            Request request = next.get();
            if (!seen.add(request.toString())) {
                throw new InputException(request + ": the pages of the service run in a circle");
            }
            next = pages.get(request, page -> page.has("features"), NOT_A_SEARCH)
                    .path("links")
                    .valueStream()
                    .filter(link -> link.path("rel").asText().equals("next"))
                    .findFirst()
                    .map(link -> request.follow(link.path("href").asText()));
        }
    }

    private static Request request(Request service, Map<String, List<String>> query) {
        Request request = service;
        for (Map.Entry<String, List<String>> parameter : query.entrySet()) {
            for (String value : parameter.getValue()) {
                request = request.with(parameter.getKey(), value);
            }
        }
        return request;
    }

    private static SortedMap<String, List<String>> parameters(String query) {
        SortedMap<String, List<String>> parameters = new TreeMap<>();
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                parameters
                        .computeIfAbsent(URLDecoder.decode(parts[0], StandardCharsets.UTF_8), name -> new ArrayList<>())
                        .add(URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return parameters;
    }
}
