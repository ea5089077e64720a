package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.server.Served.encode;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.exec.QueryExec;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProtocolTest {
    private static final String TITLE = "SELECT ?t { <https://example.org/paper1> rdfs:label ?t }";
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final String BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

    private static Store store;
    private static Server server;
    private static Served served;

    @BeforeAll
    static void start(@TempDir Path folder) {
        store = Stores.example(folder);
        Stores.put(store, "minted", "BASE <" + Ids.DEFAULT_BASE + ">" + """
                <model/toy> a cg:Model ; rdfs:label "<script>alert(1)</script>" ; cg:hasComponent :cam .
                <model/oldtoy> dcterms:isReplacedBy <model/toy> .
                :cesm2 cg:coupledTo <model/toy> .
                <place/青藏> rdfs:label "Qīngzàng" ; geo:asWKT "POINT(90 33)"^^geo:wktLiteral .
                """);
        server = Server.start(store, Server.Options.local());
        served = new Served(server.address());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static List<String> select(Graph graph, String query) {
        return Stores.rows(QueryExec.graph(graph).query(Stores.query(query)).select());
    }

    @Test
    void takesAQueryInEachOfTheProtocolsThreeWays() {
        assertThat(List.of(
                        served.query(TITLE, "Accept", "text/csv"),
                        served.send("POST", "sparql", "format=csv&query=" + encode(TITLE), "Content-Type", FORM),
                        served.send("POST", "sparql?format=csv", TITLE, "Content-Type", "application/sparql-query")))
                .extracting(HttpResponse::body)
                .containsOnly("t\r\nA dry south\r\n");
    }

    @Test
    void answersInEachFormat() {
        for (String type : MediaTypes.ROWS) {
            HttpResponse<String> rows = served.query(TITLE, "Accept", type);
            assertThat(Served.type(rows)).isEqualTo(type);
            assertThat(rows.body()).contains("A dry south");
            assertThat(served.query("ASK {}", "Accept", type).body()).containsAnyOf("true", "yes");
        }
        for (String type : MediaTypes.TRIPLES) {
            HttpResponse<String> graph = served.query("CONSTRUCT WHERE { ?s cg:doi ?o }", "Accept", type);
            assertThat(Served.type(graph)).isEqualTo(type);
            assertThat(select(Served.graph(graph), "SELECT ?o { :paper1 cg:doi ?o }"))
                    .containsExactly("10.0000/dry");
        }
        assertThat(served.query(TITLE, "Accept", "image/png").statusCode()).isEqualTo(406);
        assertThat(Served.type(served.query(TITLE, "Accept", "text/csv;q=0.2, text/*;q=0.5")))
                .isEqualTo(MediaTypes.TSV);
    }

    @Test
    void compressesForAClientThatAsks() throws IOException {
        String path = "sparql?query=" + encode("SELECT * { ?s ?p ?o } ORDER BY ?s ?p ?o");
        HttpResponse<InputStream> packed =
                served.send("GET", path, "", HttpResponse.BodyHandlers.ofInputStream(), "Accept-Encoding", "br, gzip");
        assertThat(new GZIPInputStream(packed.body()))
                .asString(UTF_8)
                .isEqualTo(served.get(path).body());
    }

    @Test
    void aBadRequestHasAStatusAndALineOfText() {
        HttpResponse<String> typo = served.query("SELECT * { ?s ?p <script> ");
        assertThat(typo.statusCode()).isEqualTo(400);
        assertThat(Served.type(typo)).isEqualTo("text/plain");
        assertThat(typo.body()).contains("not a valid query").hasLineCount(1);
        assertThat(served.get("sparql?query=ASK%7B%7D&query=ASK%7B%7D").statusCode())
                .isEqualTo(400);
        assertThat(served.send("POST", "sparql", "ASK {}", "Content-Type", "text/plain")
                        .statusCode())
                .isEqualTo(415);
        String deep = "ASK " + "{".repeat(100_000) + "}".repeat(100_000);
        assertThat(served.send("POST", "sparql", deep, "Content-Type", "application/sparql-query")
                        .statusCode())
                .isEqualTo(400);
        assertThat(served.get("nothing/here").statusCode()).isEqualTo(404);
    }

    @Test
    void theGraphStoreCanOnlyBeRead() {
        Graph second = Served.graph(served.get("sparql/data?graph=" + Stores.EX + "second"));
        assertThat(select(second, "SELECT ?p { ?p a cg:Paper }")).containsExactly("paper2");
        assertThat(select(Served.graph(served.get("sparql/data?default")), "SELECT ?p { ?p a cg:Paper }"))
                .containsExactlyInAnyOrder("paper1", "paper2");
        assertThat(RDFParser.fromString(served.get("sparql/data").body(), Lang.NQUADS).toDatasetGraph().stream()
                                .count() + "")
                .isEqualTo(served.select("SELECT (COUNT(*) AS ?n) { GRAPH ?g { ?s ?p ?o } }")
                        .get(0));
        assertThat(served.get("sparql/data?graph=" + Stores.EX + "none").statusCode())
                .isEqualTo(404);
        for (String method : List.of("PUT", "POST", "DELETE", "PATCH")) {
            assertThat(served.send(method, "sparql/data?default", "", "Content-Type", "text/turtle")
                            .statusCode())
                    .isEqualTo(405);
        }
    }

    @Test
    void theServiceDescriptionCountsWhatIsThereNow() {
        String counts = """
                PREFIX void: <http://rdfs.org/ns/void#> PREFIX sd: <http://www.w3.org/ns/sparql-service-description#>
                SELECT ?triples ?venues { ?service sd:endpoint <%s> ; sd:defaultDataset/sd:defaultGraph ?d .
                  ?d void:triples ?triples OPTIONAL { ?d void:classPartition [ void:class :Odd ; void:entities ?venues ] } }
                """.formatted(server.endpoint());
        int triples = served.select("SELECT * { ?s ?p ?o }").size();
        assertThat(select(Served.graph(served.get("sparql")), counts)).containsExactly(triples + "|");
        Stores.put(store, "odd", ":a a :Odd . :b a :Odd .");
        store.sync();
        assertThat(select(Served.graph(served.get(".well-known/void")), counts)).containsExactly((triples + 2) + "|2");
    }

    @Test
    void aSavedQueryTakesParametersWhichStayText() {
        assertThat(served.get("queries/teleconnections?place=" + encode("印度") + "&format=csv")
                        .body())
                .contains("India feels ENSO.");
        String sparql = "x\" } ?area a cg:Place . VALUES ?other { \"y";
        HttpResponse<String> none = served.get("queries/facts-about-place?format=csv&place=" + encode(sparql));
        assertThat(none.statusCode()).isEqualTo(200);
        assertThat(none.body()).hasLineCount(1);
        assertThat(served.get("queries/why?abuot=x").body()).contains("it has about");
        assertThat(served.get("queries/absent").statusCode()).isEqualTo(404);
        assertThat(served.get("queries/why.rq").body())
                .isEqualTo(SavedQueries.named("why").orElseThrow().text());
    }

    @Test
    void theSavedQueriesAreShaclExamples() {
        assertThat(select(Served.graph(served.get(".well-known/sparql-examples")), """
                        PREFIX sh: <http://www.w3.org/ns/shacl#>
                        SELECT ?comment ?text { ?q a sh:SPARQLExecutable ; rdfs:comment ?comment ; sh:select ?text }"""))
                .containsExactlyInAnyOrderElementsOf(SavedQueries.all().stream()
                        .map(query -> query.question() + "|" + query.text())
                        .toList());
    }

    @Test
    void aMintedIriAnswersInEachFormAndItsMarkupStaysText() {
        for (String type : MediaTypes.TRIPLES) {
            Graph graph = Served.graph(served.get("id/model/toy", "Accept", type));
            assertThat(select(
                            graph, "SELECT ?a ?b { ?toy cg:hasComponent/rdfs:label ?a ; ^cg:coupledTo/rdfs:label ?b }"))
                    .containsExactly("CAM6|CESM2");
        }
        HttpResponse<String> page = served.get("id/model/toy", "Accept", BROWSER);
        assertThat(Served.type(page)).isEqualTo("text/html");
        assertThat(page.headers().firstValue("Vary").orElse("")).startsWith("Accept,");
        assertThat(page.body()).contains("&lt;script&gt;alert(1)").doesNotContain("<script>alert");
        assertThat(served.get("id/model/absent").statusCode()).isEqualTo(404);
    }

    @Test
    void aMergedIriLeadsToItsSuccessor() {
        HttpResponse<String> old = served.get("id/model/oldtoy");
        assertThat(old.statusCode()).isEqualTo(303);
        assertThat(old.headers().firstValue("Location")).hasValue("/id/model/toy");
    }

    @Test
    void anyIriOfTheGraphCanBeLookedUp() {
        assertThat(served.get("id/place/" + encode("青藏")).body()).contains("Qīngzàng");
        assertThat(served.get("climgraph/id/model/toy").body())
                .isEqualTo(served.get("id/model/toy").body());
        assertThat(served.get("resource?iri=https://sws.geonames.org/1062947/").body())
                .contains("\"Madagascar\"");
        assertThat(served.get("resource?iri=" + Stores.EX + "second").body()).contains("A wet year");
    }

    @Test
    void theOntologyItsModulesAndItsTermsAnswer() {
        String parent = "SELECT ?c { cg:RegionalModel rdfs:subClassOf ?c FILTER (?c = cg:Model) }";
        for (String path : List.of(
                "ontology",
                "ontology/climate",
                "ontology/RegionalModel",
                "resource?iri=" + encode(Terms.cg("Model")))) {
            assertThat(select(Served.graph(served.get(path, "Accept", MediaTypes.JSON_LD)), parent))
                    .containsExactly("Model");
            assertThat(Served.type(served.get(path, "Accept", BROWSER))).isEqualTo("text/html");
        }
        assertThat(served.get("ontology/Absent").statusCode()).isEqualTo(404);
    }

    @Test
    void searchesNamesAndQuotationsAsTheStoreChanges() {
        assertThat(served.select("SELECT DISTINCT ?s { ?s text:query 'MADAG*' }"))
                .containsExactlyInAnyOrder("", "south");
        assertThat(served.select("SELECT ?name { (?s ?score ?name) text:query 'qingzang' }"))
                .containsExactly("Qīngzàng");
        String quoted = "SELECT ?words { (?e ?score ?words) text:query (prov:value 'hail OR struck') }";
        Stores.put(store, "hail", ":e9 prov:value 'Hail fell.' .");
        store.sync();
        assertThat(served.select(quoted))
                .containsExactlyInAnyOrder("Hail fell.", "The drought struck southern Madagascar.");
        Stores.remove(store, "hail");
        store.sync();
        assertThat(served.select(quoted)).containsExactly("The drought struck southern Madagascar.");
        assertThat(served.query("SELECT * { ?s text:query 'a AND (' }").statusCode())
                .isEqualTo(400);
    }

    @Test
    void geometriesAreComparedAndMeasuredAndStillMatchAsTerms() {
        assertThat(served.select("""
                        SELECT (ROUND(?metres / 1000) AS ?km) ?degrees { ?s geo:asWKT ?at
                          FILTER geof:sfWithin(?at, "POLYGON((80 30, 100 30, 100 40, 80 40, 80 30))"^^geo:wktLiteral)
                          FILTER (!geof:sfWithin(?at, "POLYGON((0 0, 1 0, 1 1, 0 0))"^^geo:wktLiteral))
                          BIND (geof:distance(?at, "POINT(90 34)"^^geo:wktLiteral, uom:metre) AS ?metres)
                          BIND (geof:distance(?at, "POINT(90 34)"^^geo:wktLiteral, uom:degree) AS ?degrees) }""")).containsExactly("111.0e0|1.0e0");
        assertThat(served.select("SELECT ?s { ?s geo:asWKT 'POINT(90 33)'^^geo:wktLiteral }"))
                .containsExactly("青藏");
    }

    @Test
    void aQueryCannotLoadAClassByName() {
        assertThat(served.select("""
                        SELECT ?loaded ?plain { BIND (<java:org.apache.jena.sparql.function.library.pi>() AS ?loaded)
                          BIND (<http://jena.apache.org/ARQ/function#localname>(cg:Model) AS ?plain) }""")).containsExactly("|Model");
    }

    @Test
    void anotherCommandGetsTheServersShaclReport() {
        Stores.put(store, "wrong", ":sensor cg:mountedOn :nothing .");
        assertThat(ServedReport.of(Store.open(store.folder()), "text")).hasValueSatisfying(report -> {
            assertThat(report.conforms()).isFalse();
            assertThat(report.text()).contains("The object of mountedOn must be a Platform");
        });
    }

    @Test
    void reportsHealthAndCountsQueries() {
        assertThat(served.get("health").body()).contains("\"status\":\"ok\"");
        double before = answered();
        served.query("ASK {}");
        assertThat(answered()).isEqualTo(before + 1);
    }

    private static double answered() {
        return served.get("metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith("climgraph_queries_total{outcome=\"answered\"}"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.indexOf(' '))))
                .sum();
    }
}
