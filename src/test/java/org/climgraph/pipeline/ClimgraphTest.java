package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.pipeline.SmallStore.paper;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Samples;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClimgraphTest {
    private static final String TITLE = "An example on the rains of an island";
    private static final String DOI = "10.5555/example.1";
    private static final String ON_MADAGASCAR = "ENSO influences Madagascar.";
    private static final String ON_AFRICA = "ENSO influences Africa.";
    private static final String ARTICLE = paper(TITLE, DOI, ON_MADAGASCAR);
    private static final String QUOTATION = Terms.PROV + "value";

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
    }

    @Test
    void buildingAgainChangesNothing() {
        Path file = store.write("a.md", ARTICLE);
        assertThat(store.build(file).added()).isEqualTo(1);
        Map<String, Entry> before = ledger().entries("");

        Report again = store.build(file);

        assertThat(List.of(again.added(), again.unchanged(), again.papers())).containsExactly(0, 1, 1);
        assertThat(again.tally().claims()).isEqualTo(1);
        assertThat(ledger().entries("")).isEqualTo(before);
    }

    @Test
    void twoBuildsAtOnceIntoANewStoreKeepBothPapers() {
        List<Path> files = List.of(
                store.write("a.md", ARTICLE),
                store.write("b.md", paper("Another example, on a continent", "10.5555/example.2", ON_AFRICA)));

        files.parallelStream().forEach(file -> {
            try (Climgraph own = Climgraph.at(dir.resolve("kg"))) {
                own.build(List.of(file), BuildOptions.DEFAULT, Progress.NONE);
            }
        });

        assertThat(store.values(cg("fileName"))).containsExactly("a.md", "b.md");
    }

    @Test
    void theSameBytesUnderTwoNamesAreOnePaperAndARenamedFileLosesItsOldName() throws IOException {
        Path first = store.write("a.md", ARTICLE);
        assertThat(store.build(first, store.write("b.md", ARTICLE)).papers()).isEqualTo(1);
        assertThat(store.values(cg("fileName"))).containsExactly("a.md", "b.md");

        store.build(Files.move(first, first.resolveSibling("c.md")));

        assertThat(store.values(cg("fileName"))).containsExactly("b.md", "c.md");
    }

    @Test
    void anEditedFileReplacesItsEarlierSelfUnlessItCannotBeRead() {
        store.build(store.write("a.md", paper(TITLE, "", ON_MADAGASCAR)));
        store.build(store.write("a.md", paper(TITLE, "", ON_AFRICA)));
        Path emptied = store.write("a.md", "");

        assertThat(store.build(emptied).failures()).containsExactly(emptied + ": the file is empty");
        assertThat(store.values(QUOTATION)).containsExactly(ON_AFRICA);
    }

    @Test
    void aSupplementIsReadOnlyWhileItsArticleIsAbsent() {
        store.build(store.write("si.md", paper("Supplement of " + TITLE, DOI, ON_AFRICA + " It is the longer file.")));
        store.build(store.write("a.md", ARTICLE));
        assertThat(store.values(QUOTATION)).containsExactly(ON_MADAGASCAR);

        Removal removal = store.graph().remove(List.of("a.md"));

        assertThat(removal.remaining()).hasSize(1);
        assertThat(store.values(QUOTATION)).containsExactly(ON_AFRICA);
    }

    @Test
    void removesByPathNameDoiOrIriAndLeavesNoTextOnDisk() throws IOException {
        for (int i = 1; i <= 5; i++) {
            store.write(i + ".md", paper("Example " + i, "10.5555/example." + i, i < 5 ? ON_MADAGASCAR : ON_AFRICA));
        }
        store.build(dir.resolve("papers"));
        String text = new Catalogue(ledger()).papers().get(0).best().object();
        assertThat(storeHolds(ON_MADAGASCAR) && storeHolds(text)).isTrue();

        Removal removal = store.graph()
                .remove(List.of(
                        dir.resolve("papers/1.md").toString(),
                        "2.md",
                        "doi:10.5555/EXAMPLE.3",
                        "https://doi.org/10.5555/example.4",
                        ""));

        assertThat(removal.files()).hasSize(4);
        assertThat(removal.failures()).singleElement().asString().contains("no paper with this path");
        assertThat(store.values(cg("fileName"))).containsExactly("5.md");
        assertThat(storeHolds(ON_MADAGASCAR) || storeHolds(text)).isFalse();
    }

    @Test
    void removesNothingForANameThatFitsTwoPapers() {
        store.build(store.write("x/a.md", ARTICLE), store.write("y/a.md", paper("Another example", "", ON_AFRICA)));

        assertThat(store.graph().remove(List.of("a.md")).failures())
                .singleElement()
                .asString()
                .contains("fits 2 papers", "x/a.md", "y/a.md");
        assertThat(store.values(QUOTATION)).hasSize(2);
    }

    @Test
    void aReplayNeedsNoFileAndLosesOnlyThePaperWhoseAnalysisFails() throws IOException {
        Path file = store.write("a.md", ARTICLE);
        store.build(file);
        List<String> built = store.export();
        Files.delete(file);
        Passage pastTheEnd = new Passage(new Span(0, 99), Passage.Kind.CAPTION, "");
        Document broken = new Document("text", "T", null, "Rain.", List.of(pastTheEnd), List.of(), List.of());
        ledger().commit(
                        List.of(StoredFile.of("0", "/b.txt", ledger().put(DocumentJson.write(broken)), broken, 0)
                                .entry()),
                        List.of());

        Report report = store.graph().replay(paper -> true, Progress.NONE);

        assertThat(report.failures()).singleElement().asString().startsWith("/b.txt: unexpected");
        assertThat(store.export()).isEqualTo(built);
    }

    @Test
    void anotherBaseIriMovesEverythingAndStaysInForce() {
        store.build(store.write("a.md", ARTICLE));

        rebuild(new BuildOptions(new Iris("https://example.org/kg/"), null, false));
        store.build(store.write("b.md", paper("Another example", "", ON_AFRICA)));

        assertThat(store.values(QUOTATION)).containsExactly(ON_AFRICA, ON_MADAGASCAR);
        assertThat(store.export()).noneMatch(quad -> quad.contains("w3id.org/climgraph/id/"));
    }

    @Test
    void anotherOntologyDerivesTheFactsAgainAndTheOldOneRestoresThem() {
        store.build(store.write("a.md", ARTICLE));
        List<String> built = store.export();
        Map<String, String> renamed = new HashMap<>(SchemaFiles.builtIn().contents());
        renamed.replaceAll((path, text) -> text.replace("influencesRegion", "sways"));

        rebuild(new BuildOptions(null, Schema.of(new SchemaFiles(renamed)), false));
        assertThat(store.values(cg("sways"))).containsExactly(Samples.MADAGASCAR.id());
        assertThat(store.values(cg("influencesRegion"))).isEmpty();

        rebuild(new BuildOptions(null, Schema.builtIn(), false));
        assertThat(store.export()).isEqualTo(built);
    }

    @Test
    void theProgramsVocabularyCountsOnlyAfterARefresh() {
        store.build(store.write("a.md", paper(TITLE, DOI, "ENSO influences India.")));
        assertThat(store.values(cg("influencesRegion"))).isEmpty();

        rebuild(new BuildOptions(null, null, true));

        assertThat(store.values(cg("influencesRegion"))).containsExactly("https://sws.geonames.org/1269750/");
        assertThat(ledger().entry("vocabulary/sample")).isPresent();
    }

    private void rebuild(BuildOptions options) {
        assertThat(store.graph().build(List.of(), options, Progress.NONE).failures())
                .isEmpty();
    }

    private Ledger ledger() {
        return store.graph().store().ledger();
    }

    private boolean storeHolds(String words) throws IOException {
        try (Stream<Path> walk = Files.walk(dir.resolve("kg"))) {
            // TDB2's indexes are large and hold no text.
            for (Path file : walk.filter(path ->
                            Files.isRegularFile(path) && !path.toString().matches(".*\\.(dat|idn)"))
                    .toList()) {
                if (file.toString().replace("/", "").contains(words)
                        || Files.readString(file, ISO_8859_1).contains(words)) {
                    return true;
                }
            }
        }
        return false;
    }
}
