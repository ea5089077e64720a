package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenWriter;
import org.climgraph.pipeline.SmallStore;
import org.climgraph.schema.SchemaFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One curator's day on one store, since a store with the starter vocabulary takes seconds to make. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReviewCommandsTest {
    @TempDir
    static Path dir;

    @BeforeAll
    static void build() throws IOException {
        Files.createDirectory(dir.resolve("papers"));
        Files.writeString(dir.resolve("papers/a.md"), SmallStore.paper("First example", "", """
                We write 𝜃 for it. ENSO may affect Kenya. ENSO affects Peru. ENSO affects Springfield.
                ERA5 uses the Tiedtke scheme. The ZEPHYR model includes CAM6. The Limb Thing measures ozone."""));
        Files.writeString(dir.resolve("papers/b.md"), SmallStore.paper("Second example", "", """
                The ZEPHYR model includes CLM5. The ZEFYR model includes CICE."""));
        assertThat(inStore("build", dir.resolve("papers")).exit()).isZero();
    }

    @Test
    @Order(1)
    void acceptsAndRejectsFactsAndRecordsWho() throws IOException {
        assertThat(inStore("review", "accept", open("Kenya"), "--by", "curator one", "--note", "it is stated")
                        .out())
                .startsWith("Decision 1: accept ENSO influencesRegion Kenya");
        assertThat(inStore("review", "reject", claim("Peru")).exit()).isZero();

        assertThat(facts()).contains("El Niño-Southern Oscillation,Kenya").noneMatch(fact -> fact.endsWith("Peru"));
        assertThat(inStore("review", "list").out()).doesNotContain("Kenya", "Peru");
        assertThat(
                        select(
                                "?who ?note { ?claim a cg:Claim ; prov:wasInfluencedBy [ cg:note ?note ; prov:endedAtTime [] ; prov:wasAssociatedWith/rdfs:label ?who ] }"))
                .containsExactly("curator one,it is stated");
    }

    @Test
    @Order(2)
    void tellsNamesakesInOneCountryApart() {
        assertThat(inStore("review", "list", "--kind", "link").out())
                .contains("1. Springfield, Illinois, United States <", "2. Springfield, Missouri, United States <");
    }

    @Test
    @Order(2)
    void aSheetThatIsCutShortDoesNotPassForWhole() {
        StringWriter err = new StringWriter();
        String[] args = {"review", "list", "--csv", "--store", dir.resolve("kg").toString()};

        assertThat(Main.run(new PrintWriter(new BrokenWriter()), new PrintWriter(err), args))
                .isEqualTo(2);
        assertThat(err.toString()).contains("cut short");
    }

    @Test
    @Order(2)
    void namesTheSubcommandsWhenNoneIsGiven() {
        Run bare = Run.run("review");
        assertThat(bare.exit()).isEqualTo(2);
        assertThat(bare.err()).contains("accept", "list", "undo");
    }

    @Test
    @Order(2)
    void refusesToAcceptAnUnlicensedTriple() {
        Run refused = inStore("review", "accept", open("usesPhysicalScheme"));
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("unlicensed");
    }

    @Test
    @Order(2)
    void saysSoWhenASheetWasNotFilledIn() throws IOException {
        Path blank = Files.writeString(
                dir.resolve("blank.csv"), inStore("review", "list", "--csv").out());
        assertThat(inStore("review", "apply", blank).err()).contains("no row has a decision");
    }

    @Test
    @Order(3)
    void takesDecisionsFromASheetAndReportsItsBadRows() throws IOException {
        String item = inStore("review", "list", "--kind", "link", "--csv")
                .out()
                .lines()
                .filter(row -> row.contains("Springfield"))
                .findFirst()
                .orElseThrow()
                .replaceAll(".*,", "");
        Path sheet = Files.writeString(
                dir.resolve("decisions.csv"),
                "\uFEFFMy decisions\r\nItem;Decision;Target\r\n" + item
                        + ";Relink;1\r\n\r\nZEFYR;merge;ZEPHYR\r\nLimb Thing;alias;MLS\r\nabc;keep;\r\n0000000;reject;\r\n");

        Run applied = inStore("review", "apply", sheet);

        assertThat(applied.exit()).isEqualTo(1);
        assertThat(applied.err()).hasLineCount(2).contains("csv:7", "'keep'", "csv:8");
        assertThat(facts()).contains("El Niño-Southern Oscillation,Springfield", "ZEPHYR,CICE", "MLS,ozone");
        assertThat(select(
                        "?kept { <https://w3id.org/climgraph/id/model/zefyr> dcterms:isReplacedBy/rdfs:label ?kept }"))
                .containsExactly("ZEPHYR");
    }

    @Test
    @Order(4)
    void splitsOnePapersNameFromItsNamesakes() throws IOException {
        assertThat(inStore("review", "split", claim("CAM6") + ":subject").exit())
                .isZero();
        assertThat(select("DISTINCT ?model { ?claim rdf:subject ?model . ?model rdfs:label 'ZEPHYR' }"))
                .hasSize(2);
        assertThat(inStore("validate").out()).contains("conforms");
    }

    @Test
    @Order(5)
    void decisionsOutlastRemovalAndAnOntologyThatLosesTheirCue() throws IOException {
        for (Map.Entry<String, String> file : SchemaFiles.builtIn().contents().entrySet()) {
            Path path = dir.resolve("schema").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(
                    path, file.getValue().replace("^affect|influence|impact|modulate|warm|cool {o}", "^warm {o}"));
        }
        List<String> before = facts();

        inStore("remove", "a.md");
        assertThat(inStore("validate").exit()).isZero();
        inStore("build", dir.resolve("papers"), "--refresh");
        assertThat(facts()).isEqualTo(before);

        inStore("build", "--ontology", dir.resolve("schema"));
        assertThat(facts())
                .contains("El Niño-Southern Oscillation,Kenya", "MLS,ozone")
                .doesNotContain("El Niño-Southern Oscillation,Springfield");
    }

    @Test
    @Order(6)
    void undoingRestoresTheGraphAndKeepsTheRecord() throws IOException {
        assertThat(inStore("review", "undo", 1, 2, 3, 4, 5, 6, "--by", "curator two")
                        .exit())
                .isZero();

        assertThat(facts()).containsExactly("ZEFYR,CICE", "ZEPHYR,CAM6", "ZEPHYR,CLM5");
        assertThat(inStore("review", "log").out().lines().filter(line -> line.contains("by curator two")))
                .hasSize(6);
        assertThat(inStore("review", "undo", 1).exit()).isEqualTo(1);
    }

    private static String open(String words) {
        return inStore("review", "list", "--kind", "rejected")
                .out()
                .lines()
                .filter(line -> !line.startsWith(" ") && line.contains(words))
                .findFirst()
                .orElseThrow()
                .substring(0, 8);
    }

    private static String claim(String object) throws IOException {
        return select("?claim { ?claim rdf:object/rdfs:label '" + object + "' }")
                .get(0);
    }

    private static List<String> facts() throws IOException {
        return select("?s ?o { ?claim rdf:subject/rdfs:label ?s ; rdf:object/rdfs:label ?o } ORDER BY ?s ?o");
    }

    private static List<String> select(String query) throws IOException {
        Path file = Files.writeString(dir.resolve("query.rq"), "SELECT " + query);
        return inStore("query", file, "--format", "csv").out().lines().skip(1).toList();
    }

    private static Run inStore(Object... args) {
        return Run.run(Stream.concat(Stream.of(args), Stream.of("--store", dir.resolve("kg")))
                .toArray());
    }
}
