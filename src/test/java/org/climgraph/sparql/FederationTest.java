package org.climgraph.sparql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.servlet.Filter;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.query.Query;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.server.Access;
import org.climgraph.server.Limits;
import org.climgraph.server.Served;
import org.climgraph.server.Server;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The other endpoint is a stock Fuseki on loopback, with invented populations for the even ids. */
class FederationTest {
    private static final String WDT = "PREFIX wdt: <http://www.wikidata.org/prop/direct/>\n";
    private static final String REMOTE = "{ ?item wdt:P1566 ?id ; wdt:P1082 ?people }";
    private static final String NO_ROWS = "{\"head\":{\"vars\":[]},\"results\":{\"bindings\":[]}}";
    private static final List<String> REQUESTS = new CopyOnWriteArrayList<>();

    private static FusekiServer standIn;
    private static String endpoint;
    private static Store store;
    private static DatasetGraph both;

    @BeforeAll
    static void start(@TempDir Path folder) {
        String remote = IntStream.range(0, 1500)
                .mapToObj(i -> "<urn:q%d> wdt:P1566 '%d' ; wdt:P1082 %d .".formatted(i, 2 * i, 1_000_000 * i))
                .collect(Collectors.joining("\n", WDT, ""));
        Filter log = (request, response, chain) -> {
            REQUESTS.add(request.getParameter("query"));
            chain.doFilter(request, response);
        };
        standIn = FusekiServer.create()
                .loopback(true)
                .port(0)
                .addFilter("/*", log)
                .add("/sparql", RDFParser.fromString(remote, Lang.TURTLE).toDatasetGraph(), false)
                .start();
        endpoint = standIn.serverURL() + "sparql";
        store = Store.create(folder);
        Stores.put(
                store,
                "places",
                IntStream.range(0, 1000)
                        .mapToObj(i -> ":p%d cg:geonamesId '%d' .".formatted(i, i))
                        .collect(Collectors.joining("\n")));
        Stores.put(store, "countries", """
                :p0 a cg:Country ; rdfs:label "Empty" .  :p2 a cg:Country ; rdfs:label "Small" .
                :p4 a cg:Country ; rdfs:label "Large" .  :p6 a cg:Country ; rdfs:label "Unseen" .
                :p7 a cg:Country ; rdfs:label "Unknown" . :town cg:within :p4 .
                :a cg:mentions :p2, :p4, :town . :b cg:mentions :town . :c cg:mentions :p2 .""");
        both = DatasetGraphFactory.create();
        store.forEachGraph((name, triples) -> triples.forEach(both.getDefaultGraph()::add));
        RDFParser.fromString(remote, Lang.TURTLE).parse(both);
    }

    @AfterAll
    static void stop() {
        standIn.stop();
    }

    @BeforeEach
    void forget() {
        REQUESTS.clear();
    }

    private static List<String> answer(Query query, String... allowed) {
        return store.query(query, new Services(List.of(allowed)), answer -> Stores.rows(answer.rowSet()));
    }

    private static List<String> fromService(String service, String... allowed) {
        return answer(Stores.query("SELECT ?id { :p2 cg:geonamesId ?id " + service + " }"), allowed);
    }

    /** The reference is the same query with no SERVICE, on one graph that has both sides' triples. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "?p cg:geonamesId ?id . CALL REMOTE",
                "GRAPH_OF { ?p cg:geonamesId ?id } CALL REMOTE FILTER (?people > 5000000)",
                "?p cg:geonamesId ?id OPTIONAL { CALL REMOTE }",
                "?p cg:geonamesId ?id OPTIONAL { CALL REMOTE FILTER (?people > STRLEN(STR(?p)) * 1000000) }",
                "?p cg:geonamesId ?id MINUS { CALL REMOTE }",
                "?p cg:geonamesId ?id { CALL REMOTE } UNION { ?p a cg:Country }",
                "?p cg:geonamesId ?id CALL { ?item wdt:P1566 ?id OPTIONAL { ?item wdt:P1082 ?people FILTER (?people > 9) } }",
                "?p cg:geonamesId ?id CALL { SELECT ?id (MAX(?n) AS ?people) { [] wdt:P1566 ?id ; wdt:P1082 ?n } GROUP BY ?id }",
                "{ SELECT ?p ?people { ?p cg:geonamesId ?id CALL { [] wdt:P1566 ?id ; wdt:P1082 ?people } } }",
                "?p cg:geonamesId ?id . VALUES ?twice { 1 2 } CALL REMOTE",
            })
    void aThousandRowsAreJoinedRightlyInFiveRequests(String pattern) {
        String text = WDT + "SELECT ?p ?people { " + pattern.replace("REMOTE", REMOTE) + " }";
        List<String> expected = Stores.rows(QueryExec.dataset(both)
                .query(Stores.query(text.replace("CALL", "").replace("GRAPH_OF", "")))
                .select());
        Query federated =
                Stores.query(text.replace("CALL", "SERVICE <" + endpoint + ">").replace("GRAPH_OF", "GRAPH ?g"));
        assertThat(answer(federated, endpoint).stream().sorted())
                .hasSizeGreaterThan(400)
                .isEqualTo(expected.stream().sorted().toList());
        assertThat(REQUESTS).hasSize(5).allMatch(request -> request.contains("VALUES"));
    }

    @Test
    void ranksCountriesByPapersPerHead() {
        Query query =
                SavedQueries.named("least-studied-countries").orElseThrow().parse(Map.of("endpoint", endpoint));
        assertThat(answer(query, endpoint))
                .containsExactly("Unseen|0|3000000|0.0", "Large|2|2000000|1.0", "Small|2|1000000|2.0");
        assertThat(REQUESTS).singleElement().asString().contains("VALUES ?id").doesNotContain("Small");
    }

    @Test
    void anEndpointThatIsNotAllowedGetsNoRequestHoweverItIsNamed() {
        for (String service : List.of(
                "SERVICE <%s> {}",
                "SERVICE SILENT <%s> {}",
                "BIND (IRI(CONCAT('%s', '')) AS ?e) SERVICE SILENT ?e {}",
                "FILTER NOT EXISTS { BIND (<%s> AS ?e) SERVICE ?e {} }",
                "{ SELECT * {} ORDER BY (EXISTS { SERVICE <%s> {} }) }",
                "{ SELECT (MAX(EXISTS { SERVICE <%s> {} }) AS ?x) {} }",
                "SERVICE <" + endpoint + "/query> { SERVICE <%s> {} }")) {
            assertThatThrownBy(() -> fromService(service.replace("%s", endpoint), endpoint + "/query"))
                    .as(service)
                    .hasMessageContaining("is not allowed");
        }
        assertThat(REQUESTS).isEmpty();
    }

    @Test
    void aRedirectIsFollowedOnlyToAnAllowedEndpoint() {
        try (LoopbackServer moved = new LoopbackServer().on("/old", call -> Answer.redirect(endpoint))) {
            String service = "SERVICE <" + moved.url("/old") + "> { ?item ?property ?id }";
            assertThatThrownBy(() -> fromService(service, moved.url("/old"))).hasMessageContaining("redirects to");
            assertThat(REQUESTS).isEmpty();
            assertThat(fromService(service, moved.url("/old"), endpoint)).containsExactly("2");
        }
    }

    @Test
    void aFailedOrPartialReplyIsAnErrorUnlessSilent() {
        try (LoopbackServer bad = new LoopbackServer()
                .on("/down", call -> Answer.of(500, "down"))
                .on("/cut", call -> Answer.of(200, NO_ROWS.replace("]}}", "")))
                .on("/capped", call -> Answer.of(200, NO_ROWS).header("X-SPARQL-MaxRows", 10_000))) {
            for (String url : List.of(bad.url("/down"), bad.url("/cut"), bad.url("/capped"))) {
                assertThatThrownBy(() -> fromService("OPTIONAL { SERVICE <" + url + "> { ?s ?p ?id } }", url))
                        .isInstanceOf(ServiceException.class);
                assertThat(fromService("SERVICE SILENT <" + url + "> { ?s ?p ?id }", url))
                        .containsExactly("2");
            }
        }
    }

    @Test
    void theServerFederatesOutButNotForALinkOnAnotherSiteAndJenaFederatesIntoIt() {
        Services services = new Services(List.of(endpoint, endpoint + "-absent"));
        try (Server server =
                Server.start(store, new Server.Options("127.0.0.1", 0, Limits.DEFAULT, services, Access.PRIVATE))) {
            Served served = new Served(server.address());
            String query =
                    WDT + "SELECT ?people { ?p rdfs:label 'Large' ; cg:geonamesId ?id SERVICE <%s> " + REMOTE + " }";
            HttpResponse<String> lured = served.query(
                    query.formatted(endpoint), "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document");
            assertThat(lured.statusCode()).isEqualTo(400);
            assertThat(REQUESTS).isEmpty();
            assertThat(served.select(query.formatted(endpoint))).containsExactly("2000000");
            assertThat(served.query(query.formatted(endpoint + "-absent")).statusCode())
                    .isEqualTo(502);
            assertThat(new Served(standIn.serverURL())
                            .select(WDT + "SELECT ?name { <urn:q2> wdt:P1566 ?id SERVICE <" + server.endpoint()
                                    + "> { ?p cg:geonamesId ?id ; rdfs:label ?name } }"))
                    .containsExactly("Large");
        }
    }
}
