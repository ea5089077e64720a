package org.climgraph.vocabulary.esgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.FetchException;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.fetch.LoopbackServer.Call;
import org.climgraph.vocabulary.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final int REACH = 10;
    private static final int LARGEST_PAGE = 4;
    private static final List<String> FACETS = List.of("source_id", "experiment_id", "member_id");
    private static final Set<String> OTHER_PARAMETERS = Set.of("type", "format", "offset", "limit", "facets");

    /** No one facet brings these within reach, and one is retracted. */
    private static final List<ObjectNode> RECORDS = IntStream.range(0, 99)
            .mapToObj(i -> Records.cmip6("M%d.amip.r%di1p1f1.day.v%d".formatted(i % 3, i / 3 % 4, i), 1)
                    .put("retracted", i == 7))
            .toList();

    private final LoopbackServer server =
            new LoopbackServer().on("/bridge", SearchTest::bridge).on("/search", SearchTest::stac);

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        server.close();
    }

    /** Refuses unknown parameters and offsets out of reach, and gives short pages. */
    private static Answer bridge(Call call) {
        int offset = call.number("offset", 0);
        int limit = call.number("limit", 10);
        if (offset + limit > REACH
                || !call.query().keySet().stream()
                        .allMatch(key -> FACETS.contains(key) || OTHER_PARAMETERS.contains(key))) {
            return Answer.of(422, "");
        }
        List<ObjectNode> found = RECORDS.stream()
                .filter(record -> FACETS.stream()
                        .allMatch(facet ->
                                code(record, facet).equals(call.query().getOrDefault(facet, code(record, facet)))))
                .toList();
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        reply.putObject("response")
                .put("numFound", found.size())
                .putArray("docs")
                .addAll(LoopbackServer.page(found, offset, Math.min(limit, LARGEST_PAGE)));
        ObjectNode fields = reply.putObject("facet_counts").putObject("facet_fields");
        // Splitting by a facet that some records lack would lose those.
        fields.putArray("domain").add("EUR-11").add(1).add("AFR-44").add(1);
        for (String facet : FACETS) {
            ArrayNode flat = fields.putArray(facet);
            found.stream()
                    .collect(Collectors.groupingBy(record -> code(record, facet), Collectors.counting()))
                    .forEach((code, count) -> flat.add(code).add(count));
        }
        return Answer.of(200, reply.toString());
    }

    private static Answer stac(Call call) {
        int token = call.number("token", 0);
        List<String> items = LoopbackServer.page(RECORDS, token, 40).stream()
                .map(record -> "{\"id\": " + record.path("id") + ", \"properties\": " + record + "}")
                .toList();
        String next =
                token + 40 < RECORDS.size() ? "{\"rel\": \"next\", \"href\": \"?token=" + (token + 40) + "\"}" : "";
        return Answer.of(200, "{\"features\": " + items + ", \"links\": [" + next + "]}");
    }

    private static String code(ObjectNode record, String facet) {
        return record.path(facet).path(0).asText();
    }

    private Source fetch(String path, long requests) {
        Downloader downloader =
                new Downloader(LoopbackServer.QUICK.withMaxRequests(requests), Downloader.Listener.NONE);
        new Search(new Pages(downloader, folder), REACH).fetch(server.url(path));
        return new Esgf()
                .read(List.of(folder), row -> {
                    throw new AssertionError(row);
                })
                .get(0);
    }

    @Test
    void narrowsPastTheOffsetCapThroughThrottlingAndBreaks(@TempDir Path other) {
        server.thenThrottle(0).thenAnswer().thenBreakOff();

        assertThat(fetch("/bridge", 100)).isEqualTo(Records.read(other, Records.solr(RECORDS)));
    }

    @Test
    void keepsToTheFacetsOfTheAddress() {
        assertThat(fetch("/bridge?source_id=M0&limit=3", 100).version()).isEqualTo("33 datasets");
    }

    @Test
    void resumesWithoutAskingForAPageTwice() {
        assertThatThrownBy(() -> fetch("/bridge", 9)).isInstanceOf(FetchException.class);

        assertThat(fetch("/bridge", 100).version()).isEqualTo("98 datasets");
        assertThat(server.calls()).map(Call::query).doesNotHaveDuplicates();
    }

    @Test
    void followsTheLinksOfStacAndResumes() {
        server.thenThrottle(0).thenBreakOff();
        assertThatThrownBy(() -> fetch("/search?collections=CMIP6", 4)).isInstanceOf(FetchException.class);

        assertThat(fetch("/search?collections=CMIP6", 1).version()).isEqualTo("98 datasets");
    }

    @Test
    void recognisesStacByItsReply() {
        assertThat(fetch("/search", 4).version()).isEqualTo("98 datasets");
    }

    @Test
    void keepsNoPageThatIsEmptyTooEarlyOrNotJson() {
        server.next(answer -> Answer.of(200, "<html>Maintenance</html>"));
        assertThatThrownBy(() -> fetch("/bridge?source_id=M0", 100)).hasMessageEndingWith("the reply is not JSON");
        server.thenAnswer().next(answer -> Answer.of(200, "{\"response\": {\"numFound\": 9, \"docs\": []}}"));
        assertThatThrownBy(() -> fetch("/bridge?source_id=M0", 100))
                .hasMessageContaining("stopped before the last record");

        assertThat(fetch("/bridge?source_id=M0", 100).version()).isEqualTo("33 datasets");
    }
}
