package org.climgraph.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.climgraph.pipeline.BuildOptions;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Progress;
import org.climgraph.server.Server;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WebInterfaceTest {
    private static final String MARKUP = "<img src=x onerror=\"alert('x')\">";
    private static final String TITLE = "Rain & " + MARKUP + " {{title}}";
    private static final String SENTENCE =
            "With 𝛼 and 𝛽 in " + MARKUP + " units, a severe drought affected Mongolia in 2001.";
    private static final String PAPER = "resource?iri=https://doi.org/10.5555/markup";
    private static final String FACT = "article:has(.good):has(h3 .object:contains(Mongolia))";
    private static final String KENYA = "resource?iri=https://sws.geonames.org/192950/";

    private Climgraph climgraph;
    private Server server;

    @BeforeAll
    void serve(@TempDir Path folder) throws IOException {
        Path paper = Files.writeString(
                folder.resolve("markup.md"),
                ("# " + TITLE + "\n\nhttps://doi.org/10.5555/markup\n\n## Abstract\n\n" + SENTENCE
                                + "\n\n## Data\n\nWe use ERA5 precipitation for 1990–1999. ENSO influences Antarctica.\n")
                        .replace("<", "\\<"));
        climgraph = Climgraph.at(folder.resolve("kg"));
        climgraph.build(List.of(Path.of("examples/papers"), paper), BuildOptions.DEFAULT, Progress.NONE);
        server = Server.start(climgraph.store(), Server.Options.local());
    }

    @AfterAll
    void stop() {
        server.close();
        climgraph.close();
    }

    @Test
    void highlightsBothEndsAfterLettersBeyondTheBasicPlane() throws IOException {
        Element fact = page(PAPER).expectFirst(FACT);
        assertThat(fact.select("blockquote").text()).isEqualTo(SENTENCE);
        assertThat(fact.select("mark.subject").text()).endsWith("drought");
        assertThat(fact.select("mark.object").text()).isEqualTo("Mongolia");
        assertThat(fact.select(".why").text()).contains("Accepted stated by");
    }

    @Test
    void markupInATitleOrQuotationStaysText() throws IOException {
        for (String path : List.of(
                PAPER, "papers", "search?q=mongolia", "suggest?q=onerror", "ask/facts-about-place?place=Mongolia")) {
            Document page = page(path);
            assertThat(page.text()).as(path).contains(TITLE);
            assertThat(page.select("[onerror]")).as(path).isEmpty();
        }
    }

    @Test
    void whatIsTypedStaysText() throws IOException {
        String typed = "\"></textarea>" + MARKUP + " } UNION { ?s ?p ?o } AND (\\";
        for (String[] form :
                new String[][] {{"search", "q"}, {"papers", "q"}, {"ask/facts-about", "name"}, {"editor", "query"}}) {
            Document page = request(form[0]).data(form[1], typed).get();
            assertThat(page.select("main [name=" + form[1] + "]").val()).isEqualTo(typed);
            assertThat(page.select("[onerror], blockquote")).isEmpty();
        }
    }

    @Test
    void pagesMayLoadNothingInlineOrFromElsewhere() throws IOException {
        assertThat(request("").execute().header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "http", "*");
    }

    @Test
    void searchFindsBeginningsAliasesAndDois() throws IOException {
        assertThat(firstHit("MADAG")).isEqualTo("Madagascar");
        assertThat(firstHit("el nino south")).isEqualTo("El Niño-Southern Oscillation");
        assertThat(firstHit("iod")).isEqualTo("Indian Ocean Dipole");
        assertThat(firstHit("SSP5-8.5")).containsIgnoringCase("ssp5");
        assertThat(firstHit("https://doi.org/10.5555/MARKUP")).isEqualTo(TITLE);
    }

    @Test
    void anEntityShowsItsNeighboursAndSources() throws IOException {
        Document kenya = page(KENYA);
        assertThat(kenya.select(".neighbourhood .in text").eachText()).contains("Indian Ocean Dipole");
        assertThat(kenya.select("article .doi").attr("href"))
                .isEqualTo("https://doi.org/10.5555/example.drought-madagascar");
    }

    @Test
    void aDatasetShowsTheYearsThatPapersTook() throws IOException {
        assertThat(page("id/dataset/era5").select(".bars rect").eachAttr("x"))
                .isEqualTo(
                        IntStream.range(1990, 2000).mapToObj(Integer::toString).toList());
    }

    @Test
    void aCountryIsShadedForAPlaceWithinItAndForItsRegionOnlyIfAsked() throws IOException {
        assertThat(shaded("map")).contains("US", "AU", "MN", "AQ").doesNotContain("BW");
        assertThat(shaded("map?regions=on")).contains("US", "BW", "AQ").doesNotContain("BR");
    }

    @Test
    void theGatesAccountForEveryCandidate() throws IOException {
        Document gates = page("gates?gate=judge");
        List<Integer> left = gates.select(".funnel li > b").eachText().stream()
                .map(Integer::valueOf)
                .toList();
        assertThat(left).hasSize(5).isSortedAccordingTo((a, b) -> b - a);
        assertThat(gates.select("[aria-label=Gates] [aria-current] small").text())
                .isEqualTo(Integer.toString(left.get(2) - left.get(3)));
        assertThat(gates.select("article .bad").eachText()).containsOnly("Rejected by the judge gate");
    }

    @Test
    void aLongListGoesOnWhereItsPageStopped() throws IOException {
        Document first = page("ontology/Model");
        Document second = page(
                "ontology/Model" + first.select("a[rel=next][href$=members]").attr("href"));
        assertThat(second.select(".ranked a").eachAttr("href"))
                .hasSize(20)
                .doesNotContainAnyElementsOf(first.select(".ranked a").eachAttr("href"));
        assertThat(page("papers?list=99999999999").select("tbody tr")).hasSize(6);
    }

    @Test
    void everySavedQuestionHasAFormAndOpensInTheEditor() throws IOException {
        for (QueryText saved : SavedQueries.all()) {
            Document question = page("ask/" + saved.name());
            assertThat(question.select("h1").text()).isEqualTo(saved.question());
            assertThat(question.select(".fields input").eachAttr("name"))
                    .containsExactlyElementsOf(saved.parameters().keySet());
        }
        assertThat(page("editor?example=teleconnections&place=Peru")
                        .select("textarea")
                        .val())
                .contains("\"Peru\"");
    }

    @Test
    void anAnswerHighlightsTheEndsOfItsOwnRow() throws IOException {
        assertThat(page("ask/teleconnections?place=Somalia")
                        .select("mark.object")
                        .eachText())
                .containsOnly("Somalia");
    }

    @Test
    void anAnswerWithoutClaimsStillShowsItsSource() throws IOException {
        assertThat(page("ask/dataset-report").select(".source .doi").eachAttr("href"))
                .contains("https://doi.org/10.5555/markup");
    }

    @Test
    void aBadValueIsExplainedBesideItsForm() throws IOException {
        Document page = request("ask/corroborated-facts?atLeast=two")
                .ignoreHttpErrors(true)
                .get();
        assertThat(page.select(".fault").text()).contains("atLeast must be a whole number");
    }

    @Test
    void everyLinkOfAPaperOrATermLeadsSomewhere() throws IOException {
        for (String path : List.of(PAPER, "ontology/mountedOn")) {
            for (String link : page(path).select("a[href^=/]").eachAttr("href").stream()
                    .distinct()
                    .toList()) {
                assertThat(request(link.substring(1))
                                .ignoreHttpErrors(true)
                                .execute()
                                .statusCode())
                        .as(link)
                        .isEqualTo(200);
            }
        }
    }

    @Test
    void aDecisionNeedsTheTokenAndCanBeUndone() throws IOException {
        String claim = page(page(PAPER)
                        .select(FACT + " a[href^=/review?claim]")
                        .attr("href")
                        .substring(1))
                .select(".task")
                .attr("data-item");
        Connection reject = request("review/decide")
                .method(Connection.Method.POST)
                .data("action", "reject", "item", claim, "by", MARKUP)
                .ignoreHttpErrors(true);
        assertThat(reject.execute().statusCode()).isEqualTo(401);

        String token = "Bearer " + request("token").execute().body();
        assertThat(page("ask/facts?from=markup").select("mark.object").eachText())
                .contains("Mongolia");
        String number = reject.header("Authorization", token).execute().body();
        assertThat(page("ask/facts?from=markup").select("mark.object").eachText())
                .doesNotContain("Mongolia");
        assertThat(page(PAPER).select(FACT)).isEmpty();
        assertThat(page("review?tab=decisions").select(".task .meta").text()).contains(MARKUP);

        request("review/undo")
                .header("Authorization", token)
                .data("decision", number, "by", "test")
                .post();
        assertThat(page(PAPER).select(FACT)).isNotEmpty();
    }

    @Test
    void servesOnlyItsAssetsAndEachOfThemOnce() throws IOException {
        String editor = "assets/codemirror/mode/sparql/sparql.js";
        String tag = request(editor).execute().header("ETag");
        assertThat(request(editor).header("If-None-Match", tag).execute().statusCode())
                .isEqualTo(304);
        assertThat(request("assets/codemirror/package.json")
                        .ignoreHttpErrors(true)
                        .execute()
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aBrowserIsToldOfAFaultOnAPageAndAProgramInALine() throws IOException {
        Connection missing = request("resource").data("iri", MARKUP).ignoreHttpErrors(true);
        Connection.Response response = missing.execute();
        Document page = response.parse();

        assertThat(response.statusCode()).isEqualTo(404);
        assertThat(page.select("main .lead").text()).isEqualTo("The graph says nothing about " + MARKUP);
        assertThat(page.select("nav a")).isNotEmpty();
        assertThat(missing.header("Accept", "*/*").execute().body())
                .isEqualTo("The graph says nothing about " + MARKUP + "\n");
    }

    @Test
    void anEmptyStoreSaysHowToFillIt(@TempDir Path folder) throws IOException {
        try (Server empty = Server.start(Store.create(folder.resolve("kg")), Server.Options.local())) {
            assertThat(Jsoup.connect(empty.address()).get().text()).contains("no papers yet");
            for (String path : List.of("papers", "datasets", "map", "gates", "review", "search?q=rain")) {
                assertThat(Jsoup.connect(empty.address() + path).get().select("h1"))
                        .hasSize(1);
            }
        }
    }

    private String firstHit(String typed) throws IOException {
        return request("suggest").data("q", typed).get().expectFirst("li span").text();
    }

    private List<String> shaded(String path) throws IOException {
        return page(path).select(".world a use").eachAttr("href").stream()
                .map(href -> href.substring(href.indexOf('#') + 1))
                .toList();
    }

    private Document page(String path) throws IOException {
        return request(path).get();
    }

    private Connection request(String path) {
        return Jsoup.connect(server.address() + path)
                .header("Accept", "text/html,*/*;q=0.8")
                .ignoreContentType(true)
                .timeout(0);
    }
}
