package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.climgraph.sparql.Services;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final String PAPERS = "SELECT ?paper { ?paper a cg:Paper } ORDER BY ?paper";

    private static Store store;
    private static Server server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        store = Stores.example(folder);
        server = Server.start(store, Server.Options.local());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static HttpRequest.Builder request(String query, String more) {
        return HttpRequest.newBuilder(
                URI.create(server.endpoint() + "?query=" + URLEncoder.encode(query, UTF_8) + more));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static List<String> select(String endpoint, String query) {
        try (QueryExec execution =
                QueryExecHTTP.service(endpoint).query(Stores.query(query)).build()) {
            return Stores.rows(execution.select());
        }
    }

    private static List<String> fromMemory(String query) throws InterruptedException {
        while (!server.isInMemory()) {
            Thread.sleep(10);
        }
        return select(server.endpoint(), query);
    }

    @Test
    void showsAnotherWritersCommitsInMemoryAndInNamedGraphs() throws Exception {
        Store writer = Store.open(store.folder());
        Stores.put(writer, "third", ":paper3 a cg:Paper . :enso cg:influencesRegion :india .");
        writer.sync();
        assertThat(select(server.endpoint(), PAPERS)).contains("paper3");
        assertThat(fromMemory(PAPERS)).contains("paper3");
        assertThat(fromMemory("SELECT ?g { GRAPH ?g { :paper3 a cg:Paper } }")).containsExactly("third");
        Stores.remove(writer, "third");
        assertThat(Stores.select(writer, PAPERS)).containsExactly("paper1", "paper2");
        assertThat(fromMemory(PAPERS)).containsExactly("paper1", "paper2");
        assertThat(fromMemory("SELECT ?o { :enso cg:influencesRegion ?o }")).containsExactly("india");
    }

    @Test
    void memoryTheDatabaseAndTheLedgerAgree() throws Exception {
        List<String> merged = fromMemory("SELECT ?s ?p ?o { ?s ?p ?o }");
        assertThat(merged)
                .containsExactlyInAnyOrderElementsOf(fromMemory("SELECT DISTINCT ?s ?p ?o { GRAPH ?g { ?s ?p ?o } }"));
        int size = Store.open(store.folder())
                .read(graphs -> graphs.getDefaultGraph().size());
        assertThat(merged).hasSize(size);
        assertThat(fromMemory("SELECT ?p { ?p a cg:Paper FILTER EXISTS { GRAPH :first { ?p ?q ?o } } }"))
                .containsExactly("paper1");
    }

    @Test
    void fromPicksAmongTheGraphs() throws Exception {
        assertThat(fromMemory("SELECT ?p FROM :second { ?p a cg:Paper }")).containsExactly("paper2");
        assertThat(send(request("SELECT * { ?s ?p ?o }", "&default-graph-uri=" + Stores.EX + "first"))
                        .body())
                .contains("paper1")
                .doesNotContain("paper2");
    }

    @Test
    void neitherServiceNorFromSendsARequest() throws Exception {
        AtomicInteger requests = new AtomicInteger();
        HttpServer mock = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mock.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        mock.start();
        try {
            String iri = "<http://127.0.0.1:" + mock.getAddress().getPort() + "/>";
            for (String pattern : List.of("SERVICE %s {}", "SERVICE SILENT %s {}", "FILTER EXISTS { SERVICE %s {} }")) {
                HttpResponse<String> response = send(request("ASK { " + pattern.replace("%s", iri) + " }", ""));
                assertThat(response.statusCode()).isEqualTo(400);
                assertThat(response.body()).contains("is not allowed");
            }
            assertThat(select(server.endpoint(), "SELECT * FROM " + iri + " { ?s ?p ?o }"))
                    .isEmpty();
            assertThat(requests).hasValue(0);
        } finally {
            mock.stop(0);
        }
    }

    @Test
    void aTimeOutAfterTheFirstRowsIsAnErrorWithNoRows() throws Exception {
        String endless = "SELECT ?s { { ?s ?p ?o } UNION { SELECT (COUNT(*) AS ?s) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i ."
                + " ?j ?k ?l . ?m ?n ?q } } }";
        HttpResponse<String> response = send(request(endless, "&timeout=1"));
        assertThat(response.statusCode()).isEqualTo(503);
        assertThat(response.body()).contains("timed out").doesNotContain("paper1");
    }

    @Test
    void refusesUpdates() throws Exception {
        HttpRequest.Builder update = HttpRequest.newBuilder(URI.create(server.endpoint()))
                .header("Content-Type", "application/sparql-update")
                .POST(HttpRequest.BodyPublishers.ofString("DROP ALL"));
        assertThat(send(update).statusCode()).isBetween(400, 499);
        assertThat(select(server.endpoint(), PAPERS)).contains("paper1");
    }

    @Test
    void refusesOtherSites() throws Exception {
        assertThat(send(request("ASK {}", "").header("Origin", "https://example.org"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(send(request("ASK {}", "").header("Sec-Fetch-Site", "cross-site"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(send(request("ASK {}", "&callback=f")).statusCode()).isEqualTo(400);
        URI address = URI.create(server.address());
        HttpResponse<String> own = send(request("ASK {}", "").header("Origin", "http://" + address.getAuthority()));
        assertThat(own.statusCode()).isEqualTo(200);
        assertThat(own.headers().firstValue("Access-Control-Allow-Origin")).isEmpty();
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
            socket.getOutputStream()
                    .write("GET /sparql?query=ASK%7B%7D HTTP/1.0\r\nHost: example.org\r\n\r\n".getBytes(UTF_8));
            assertThat(socket.getInputStream()).asString(UTF_8).startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void theFrontPageNamesTheEndpoint() throws Exception {
        assertThat(send(HttpRequest.newBuilder(URI.create(server.address()))).body())
                .contains("<code>/sparql</code>");
    }

    @Test
    void aBusyPortOrStoreIsAClearError(@TempDir Path other) {
        Server.Options same = new Server.Options(
                "127.0.0.1", URI.create(server.address()).getPort(), Limits.DEFAULT, Services.NONE, Access.PRIVATE);
        assertThatThrownBy(() -> Server.start(Store.create(other), same)).hasMessageContaining("--port 0");
        assertThatThrownBy(() -> Server.start(store, same)).hasMessageContaining("already being served");
    }

    @Test
    void aStockFusekiServesAStoreWithTheSameFile(@TempDir Path other) throws IOException {
        Stores.example(other).sync();
        String config = Files.readString(Path.of("fuseki-config/config.ttl"))
                .replace("\"tdb2\"", "\"" + other.resolve("tdb2").toString().replace('\\', '/') + "\"");
        FusekiServer stock = FusekiServer.create()
                .loopback(true)
                .port(0)
                .parseConfig(RDFParser.fromString(config, Lang.TURTLE).toGraph())
                .start();
        try {
            assertThat(select(
                            stock.serverURL() + "sparql",
                            "SELECT ?c { ?s cg:confidence ?c ; prov:wasDerivedFrom/cg:page 3 }"))
                    .containsExactly("0.90");
            assertThat(new Served(stock.serverURL())
                            .get("sparql/data?graph=union")
                            .body())
                    .contains("A wet year");
        } finally {
            stock.stop();
        }
    }
}
