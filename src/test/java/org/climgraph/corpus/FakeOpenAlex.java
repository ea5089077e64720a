package org.climgraph.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.fetch.LoopbackServer.Call;

/** Example works behind OpenAlex's filters and cursors, three to a page. */
public final class FakeOpenAlex implements AutoCloseable {
    public static final String RESEARCH = "Reanalysis shows that monsoon rainfall fell by 12% over the basin.";

    private static final int PAGE = 3;

    public final LoopbackServer server = new LoopbackServer();
    private final List<ObjectNode> works = new ArrayList<>();

    public FakeOpenAlex() {
        server.on("/works", this::list);
    }

    /** A work with the DOI {@code 10.5555/w<number>}, and authors whose names are their numbers. */
    public static ObjectNode work(int number, String title, String summary, int... authors) {
        ObjectNode work = Json.MAPPER
                .createObjectNode()
                .put("id", Work.OPENALEX + "W" + number)
                .put("doi", "https://doi.org/10.5555/W" + number)
                .put("title", title)
                .put("type", "article")
                .put("publication_year", 2020)
                .put("updated_date", "2026-01-05T10:00:00");
        String[] words = summary.split(" ", -1);
        for (int i = 0; i < words.length; i++) {
            work.withObjectProperty("abstract_inverted_index")
                    .withArrayProperty(words[i])
                    .add(i);
        }
        for (int author : authors) {
            work.withArrayProperty("authorships")
                    .addObject()
                    .putObject("author")
                    .put("id", Work.OPENALEX + "A" + author)
                    .put("display_name", "Author " + author);
        }
        return work;
    }

    public static ObjectNode citing(ObjectNode work, int... cited) {
        for (int number : cited) {
            work.withArrayProperty("referenced_works").add(Work.OPENALEX + "W" + number);
        }
        return work;
    }

    static byte[] pdf(int number) {
        return ("%PDF-1.4\n" + ("% example " + number + "\n").repeat(20_000) + "%%EOF\n").getBytes(UTF_8);
    }

    /** Lists the work with an open-access copy. */
    ObjectNode addOpen(int number, String title, String summary) {
        server.file("/pdf/" + number, pdf(number));
        ObjectNode work = add(work(number, title, summary));
        work.putObject("best_oa_location").put("pdf_url", server.url("/pdf/" + number));
        return work;
    }

    public ObjectNode add(ObjectNode work) {
        works.add(work);
        return work;
    }

    public OpenAlex.Access access(String key, long maxRequests) {
        return new OpenAlex.Access(server.url(""), key, LoopbackServer.QUICK.withMaxRequests(maxRequests));
    }

    private Answer list(Call call) {
        if (call.number("per_page", 25) > 100) {
            return Answer.of(400, "per_page is too large");
        }
        List<ObjectNode> hits = works.stream()
                .filter(work ->
                        work.path("title").asText().contains(call.query().getOrDefault("search", "")))
                .filter(work -> Stream.of(
                                call.query().getOrDefault("filter", "").split(",", -1))
                        .allMatch(filter -> filter.isEmpty() || passes(work, filter)))
                .toList();
        String cursor = call.query().get("cursor");
        int from = cursor.equals("*") ? 0 : Integer.parseInt(cursor.substring("a+/=".length()));
        Map<String, String> meta = from + PAGE < hits.size() ? Map.of("next_cursor", "a+/=" + (from + PAGE)) : Map.of();
        return new Answer(200, Json.bytes(Map.of("meta", meta, "results", LoopbackServer.page(hits, from, PAGE))))
                .gzipped();
    }

    private static boolean passes(JsonNode work, String filter) {
        String[] parts = filter.split(":", 2);
        JsonNode field =
                work.path(Map.of("doi", "doi", "openalex", "id", "cites", "referenced_works", "topics.id", "topics")
                        .get(parts[0]));
        return Stream.of(parts[1].split("\\|", -1))
                .anyMatch(value -> field.toString()
                        .toLowerCase(Locale.ROOT)
                        .contains("/" + value.toLowerCase(Locale.ROOT) + "\""));
    }

    @Override
    public void close() {
        server.close();
    }
}
