package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.corpus.FakeOpenAlex.RESEARCH;
import static org.climgraph.corpus.FakeOpenAlex.citing;
import static org.climgraph.corpus.FakeOpenAlex.work;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.pipeline.SmallStore.paper;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.climgraph.corpus.Discovery;
import org.climgraph.corpus.FakeOpenAlex;
import org.climgraph.corpus.Search;
import org.climgraph.schema.Validation;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
    private static final String CLAIM = "ENSO influences Madagascar.";
    private static final String LONG_TITLE = "An example with no DOI on the rains of an island";

    private final FakeOpenAlex service = new FakeOpenAlex();

    @TempDir
    Path dir;

    private SmallStore store;

    @BeforeEach
    void open() {
        store = new SmallStore(dir.resolve("kg"), dir.resolve("papers"));
    }

    @AfterEach
    void close() {
        store.close();
        service.close();
    }

    @Test
    void importingBeforeOrAfterBuildingGivesOneValidGraph() {
        Path[] papers = {built(1), store.write("b.md", paper(LONG_TITLE, "", CLAIM))};
        ObjectNode unbuilt = work(3, "Never built", RESEARCH, 7);
        unbuilt.withObject("/authorships/0/author")
                .put("orcid", "0000-0002-1825-0097")
                .put("display_name", "A. 7");
        unbuilt.withArray("/authorships/0/institutions")
                .addObject()
                .put("ror", "https://ror.org/0abcdef12")
                .put("display_name", "Example Institute");
        unbuilt.withObject("/primary_location/source")
                .put("id", "https://openalex.org/S1")
                .put("display_name", "J");
        Path works = file(citing(work(1, "Its title at OpenAlex", "", 7), 2, 3, 99), work(2, LONG_TITLE, ""), unbuilt);

        store.build(papers);
        assertThat(load(store, works)).isEqualTo(new Corpus.Outcome(3, 0, 2, 2));

        try (SmallStore other = new SmallStore(dir.resolve("other"), dir)) {
            load(other, works);
            other.build(papers);
            assertThat(other.export()).isEqualTo(store.export());
        }
        assertThat(select("?w a cg:Work ; rdfs:label ?x FILTER NOT EXISTS { ?w a cg:Paper }"))
                .containsExactly("Never built");
        assertThat(select("?w cg:cites/rdfs:label ?x")).containsExactly(LONG_TITLE, "Never built");
        assertThat(store.values(cg("hasAuthor"))).containsExactly("https://orcid.org/0000-0002-1825-0097");
        assertThat(store.values(cg("affiliatedWith"))).containsExactly("https://ror.org/0abcdef12");
        assertThat(select("?v rdfs:label 'openalex' ; <http://purl.org/dc/terms/hasVersion> ?x"))
                .containsExactly("2026-01-05");
        Validation validation = Validation.of(store.graph().setup().schema());
        assertThat(store.graph()
                        .store()
                        .read(graphs -> validation.check(graphs.getDefaultGraph()))
                        .violations())
                .isEmpty();
    }

    @Test
    void aPaperWithAWorksDoiTakesItFromOneThatHadOnlyItsTitle() {
        load(store, file(work(2, LONG_TITLE, "", 7)));
        store.build(store.write("b.md", paper(LONG_TITLE, "", CLAIM)));
        assertThat(select("?w cg:hasAuthor [] ; cg:fileName ?x")).containsExactly("b.md");

        store.build(built(2));
        assertThat(select("?w cg:hasAuthor [] ; rdfs:label ?x")).containsExactly("Example 2");

        store.graph().remove(List.of("10.5555/w2"));
        assertThat(select("?w cg:hasAuthor [] ; cg:fileName ?x")).containsExactly("b.md");
    }

    @Test
    void aDownloadedPaperWithNoDoiIsItsWorkUntilItIsRemoved() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            try (PDPageContentStream page = new PDPageContentStream(pdf, pdf.getPage(0))) {
                page.beginText();
                page.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 10);
                page.newLineAtOffset(50, 400);
                page.showText((CLAIM + " ").repeat(3));
                page.endText();
            }
            pdf.save(dir.resolve("W2-any.pdf").toFile());
        }
        store.build(dir.resolve("W2-any.pdf"));
        load(store, file(work(2, "Another title", "")));
        assertThat(select("?w a cg:Paper ; cg:doi ?x")).containsExactly("10.5555/w2");

        store.graph().remove(List.of("W2-any.pdf"));

        assertThat(select("?w a cg:Work BIND (STR(?w) AS ?x)")).containsExactly("https://doi.org/10.5555/w2");
    }

    @Test
    void onlyPapersWithKnownAndDifferentAuthorsSupportAClaimIndependently() {
        store.build(built(1), built(2), built(3), built(4));
        load(store, file(work(1, "", "", 7, 8), work(2, "", "", 8, 9), work(3, "", "", 9), work(4, "", "")));

        List<String> rows = store.graph()
                .store()
                .query(
                        SavedQueries.named("independent-support").orElseThrow().parse(Map.of()),
                        answer -> Stores.rows(answer.rowSet()));

        assertThat(rows).containsExactly("ENSO|influencesRegion|Madagascar|Example 1|Example 3");
    }

    @Test
    void aFailedImportLeavesTheLastAndAWholeOneReplacesIt() {
        load(store, file(work(1, "Old", "")));

        assertThatThrownBy(() -> load(store, store.write("cut.json", work(2, "New", "") + "\n{\"id\":")))
                .hasMessageContaining("cut.json:2");
        assertThat(store.values(cg("doi"))).containsExactly("10.5555/w1");

        load(store, file(work(2, "New", "")));
        assertThat(store.values(cg("doi"))).containsExactly("10.5555/w2");

        store.graph().removeSources(List.of("openalex"), Progress.NONE);
        assertThat(store.values(cg("doi"))).isEmpty();
    }

    @Test
    void aFetchThatWasStoppedGoesOnAtTheNextPage() {
        store.build(built(1), built(2), built(3), built(4), built(5));
        Stream.of(1, 2, 3, 4, 6).forEach(i -> service.add(work(i, "Title", "", i)));
        service.server.thenThrottle(0).thenBreakOff();

        assertThatThrownBy(() -> store.graph().corpus().fetchWorks(service.access("", 3), Progress.NONE))
                .hasMessageContaining("limit of 3 requests");
        assertThat(store.values(cg("hasAuthor"))).isEmpty();

        assertThat(store.graph().corpus().fetchWorks(service.access("", 1), Progress.NONE))
                .isEqualTo(new Corpus.Outcome(4, 0, 5, 4));
    }

    @Test
    void discoveredWorksOutliveAnImport() {
        service.add(work(1, "Rain", RESEARCH));
        service.add(work(2, "Rain: a review", RESEARCH));
        store.graph()
                .corpus()
                .discover(
                        new Search("Rain", List.of(), List.of(), 1, 0, 0),
                        new Discovery.Options(dir.resolve("found"), dir.resolve("r.csv"), 9, false, false, false),
                        service.access("", 9),
                        null,
                        Progress.NONE);

        load(store, file(work(3, "Imported", "")));

        assertThat(store.values(cg("doi"))).containsExactly("10.5555/w1", "10.5555/w3");
    }

    private Path built(int number) {
        return store.write(number + ".md", paper("Example " + number, "10.5555/w" + number, CLAIM));
    }

    private Path file(ObjectNode... works) {
        return store.write("works.jsonl", Stream.of(works).map(Object::toString).collect(Collectors.joining("\n")));
    }

    private static Corpus.Outcome load(SmallStore into, Path file) {
        return into.graph().corpus().importWorks(List.of(file), false, Progress.NONE);
    }

    private List<String> select(String pattern) {
        return Stores.select(store.graph().store(), "SELECT ?x { " + pattern + " } ORDER BY ?x");
    }
}
