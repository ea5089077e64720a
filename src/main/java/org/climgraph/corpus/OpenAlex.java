package org.climgraph.corpus;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.FetchException;
import org.climgraph.fetch.Request;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** Asks OpenAlex for works. Each answer is kept in a folder, so a run that is repeated pays for no page twice. */
public final class OpenAlex {
    public static final String ADDRESS = "https://api.openalex.org";
    public static final String KEY_VARIABLE = "OPENALEX_API_KEY";

    /** The service's documents disagree on whether a filter takes 50 values or 100. */
    static final int VALUES_PER_FILTER = 50;

    private static final int PAGE_SIZE = 100;
    private static final long MAX_PAGE_BYTES = 64L << 20;
    private static final String FIELDS = "id,doi,title,type,publication_year,is_retracted,cited_by_count,authorships,"
            + "primary_location,best_oa_location,locations,topics,referenced_works,abstract_inverted_index,updated_date";

    /** Where the service is and how it is called. The key is empty if there is none. */
    public record Access(String address, String key, Downloader.Limits limits) {
        public Access {
            address = address.strip().replaceFirst("/+$", "");
            key = key.strip();
            if (Request.to(address).toString().contains("?")) {
                throw new InputException("the address of OpenAlex takes no query; give a key in " + KEY_VARIABLE);
            }
        }

        @Override
        public String toString() {
            return address;
        }
    }

    /** Some works, and the cursor of the next ones or the empty string. */
    record Page(List<Work> works, String next) {}

    private final Access access;
    private final Downloader downloader;
    private final Path cache;

    public OpenAlex(Access access, Downloader downloader, Path cache) {
        this.access = access;
        this.downloader = downloader;
        this.cache = cache;
    }

    /** Hands over the works of these DOIs in batches, for as long as the taker returns true. */
    public boolean withDois(List<String> dois, Predicate<List<Work>> taker) {
        return lookUp(dois, "doi", Work::doi, taker);
    }

    boolean withIds(List<String> ids, Predicate<List<Work>> taker) {
        return lookUp(ids, "openalex", Work::id, taker);
    }

    /** Hands over the pages of a search, either part of which may be empty. Returns false if the taker did. */
    boolean search(String words, List<String> filters, Predicate<List<Work>> taker) {
        Request request = request("/works").with("select", FIELDS).with("per_page", PAGE_SIZE);
        if (!words.isEmpty()) {
            request = request.with("search", words);
        }
        if (!filters.isEmpty()) {
            request = request.with("filter", String.join(",", filters));
        }
        Set<String> cursors = new HashSet<>();
        String cursor = "*";
        while (!cursor.isEmpty() && cursors.add(cursor)) {
            Request next = request.with("cursor", cursor);
            Page page = kept(next, new TypeReference<>() {}, () -> page(next));
            if (!taker.test(page.works())) {
                return false;
            }
            cursor = page.works().isEmpty() ? "" : page.next();
        }
        return true;
    }

    /** The id of a topic that is given by its id, its address or its name. */
    String topic(String given) {
        if (given.matches("(?i)(https?://openalex\\.org/(topics/)?)?T\\d+")) {
            return "T" + Ids.localName(given).substring(1);
        }
        Request request = request("/topics").with("search", given).with("per_page", 10);
        return kept(request, new TypeReference<>() {}, () -> {
            List<JsonNode> found = results(request, get(request));
            List<JsonNode> exact = found.stream()
                    .filter(topic ->
                            Ids.key(topic.path("display_name").asText()).equals(Ids.key(given)))
                    .toList();
            if (exact.size() == 1 || found.size() == 1) {
                return topicId((exact.isEmpty() ? found : exact).get(0));
            }
            throw new InputException("OpenAlex has no topic of the name '" + given + "'"
                    + found.stream()
                            .map(topic -> "; " + topicId(topic) + " is " + topic.path("display_name"))
                            .collect(Collectors.joining()));
        });
    }

    /** The request from which a link in a work is followed. It carries no key. */
    Request origin() {
        return Request.to(access.address() + "/");
    }

    private static String topicId(JsonNode topic) {
        return Ids.localName(topic.path("id").asText()).replaceAll("\\W", "");
    }

    private boolean lookUp(List<String> values, String field, Function<Work, String> key, Predicate<List<Work>> taker) {
        for (List<String> batch : Lists.partition(values, VALUES_PER_FILTER)) {
            // These signs have a meaning in a filter.
            List<String> plain =
                    batch.stream().filter(value -> !value.matches(".*[,|+].*")).toList();
            List<Work> listed = new ArrayList<>();
            if (!plain.isEmpty()) {
                search("", List.of(field + ":" + String.join("|", plain)), page -> {
                    listed.addAll(page);
                    return true;
                });
            }
            List<Work> found = new ArrayList<>();
            for (String value : batch) {
                List<Work> its = listed.stream()
                        .filter(work -> key.apply(work).equals(value))
                        .toList();
                // A list may leave out a merged work, to whose successor its own address redirects.
                boolean alone = its.isEmpty() && (!field.equals("doi") || !plain.contains(value));
                found.addAll(alone ? single(field.equals("doi") ? "doi:" + escape(value) : value) : its);
            }
            if (!taker.test(found)) {
                return false;
            }
        }
        return true;
    }

    private List<Work> single(String name) {
        Request request = request("/works/" + name);
        return kept(request, new TypeReference<>() {}, () -> {
            try {
                return List.of(work(request, get(request)));
            } catch (FetchException e) {
                if (e.status() == 404) {
                    return List.of();
                }
                throw e;
            }
        });
    }

    private Page page(Request request) {
        JsonNode json = get(request);
        return new Page(
                results(request, json).stream().map(work -> work(request, work)).toList(),
                Objects.toString(json.path("meta").path("next_cursor").textValue(), ""));
    }

    private static Work work(Request request, JsonNode json) {
        try {
            return WorkRecord.read(json);
        } catch (IllegalArgumentException e) {
            throw new InputException(request.brief() + ": " + e.getMessage(), e);
        }
    }

    private static List<JsonNode> results(Request request, JsonNode json) {
        if (!json.path("results").isArray()) {
            throw new InputException(request.brief() + ": the reply is not a page of OpenAlex");
        }
        return json.path("results").valueStream().toList();
    }

    private JsonNode get(Request request) {
        try {
            return Json.MAPPER.readTree(downloader.get(request).body());
        } catch (IOException e) {
            throw new InputException(request.brief() + ": the reply is not JSON");
        } catch (FetchException e) {
            if (Set.of(401, 403, 409, 429).contains(e.status())) {
                String remedy = access.key().isEmpty()
                        ? "OpenAlex needs a free key: set " + KEY_VARIABLE
                        : "check " + KEY_VARIABLE + " and its daily allowance, which is renewed at midnight UTC";
                throw new InputException(e.getMessage() + "; " + remedy, e);
            }
            throw e;
        }
    }

    private <T> T kept(Request request, TypeReference<T> type, Supplier<T> fetch) {
        Path file = cache.resolve(Ids.hash(request.toString()) + ".json");
        return Json.load(file, type).orElseGet(() -> {
            T answer = fetch.get();
            Json.save(file, Json.bytes(answer));
            return answer;
        });
    }

    private Request request(String path) {
        return Request.to(access.address() + path)
                .withKey("api_key", access.key())
                .atMost(MAX_PAGE_BYTES);
    }

    private static String escape(String doi) {
        return URLEncoder.encode(doi, StandardCharsets.UTF_8).replace("%2F", "/");
    }
}
