package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.climgraph.model.Decision;
import org.climgraph.store.Backup;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Users have stores like {@code format-1.zip}, so it is never made again: when a test here fails, mend the code. It has
 * three papers. Only a model's reply gives the fact of the first, and a curator rejected that of the third.
 */
class StoreFormatTest {
    private static final String FACTS = "?paper cg:doi ?doi . ?claim rdf:predicate cg:influencesRegion ;"
            + " rdf:object/rdfs:label ?place ; prov:wasDerivedFrom/prov:wasQuotedFrom ?paper"
            + " BIND (CONCAT(?doi, ' ', ?place) AS ?x)";

    @TempDir
    Path dir;

    private Path folder;

    @AutoClose
    private Climgraph graph;

    @BeforeEach
    void unpack() throws URISyntaxException {
        folder = dir.resolve("kg");
        Backup.restore(Path.of(StoreFormatTest.class.getResource("format-1.zip").toURI()), folder);
        graph = Climgraph.at(folder);
    }

    @Test
    void opensWithEveryEntryAndQuad() {
        Map<String, Long> kinds = graph.store().ledger().entries("").keySet().stream()
                .collect(Collectors.groupingBy(
                        key -> StringUtils.substringBefore(key, "/"), TreeMap::new, Collectors.counting()));
        long quads = graph.store().read(dataset -> dataset.stream().count());

        assertThat(kinds)
                .hasToString("{candidates=2, database=1, decision=2, file=3, graph=10, model=5, openalex=2, schema=1,"
                        + " schemas=1, settings=1, vocabulary=3}");
        assertThat(quads).isEqualTo(1893);
        assertThat(graph.review().log())
                .extracting(Decision::action)
                .containsExactly(Decision.Action.REJECT, Decision.Action.ALIAS);
        assertAnswers();
    }

    @Test
    void replaysToTheSameAnswersWithNoFileOrModel() {
        Report report = graph.replay(paper -> true, Progress.NONE);

        assertThat(report.failures()).isEmpty();
        assertThat(report.papers()).isEqualTo(3);
        assertAnswers();
    }

    @Test
    void aNewPaperMeetsItsWaitingCandidateAndTheCuratorsAlias() throws IOException {
        Path paper = Files.writeString(
                dir.resolve("new.md"), SmallStore.paper("One more", "10.5555/new", "ENSO influences the Red Island."));

        Report report = graph.build(List.of(paper), BuildOptions.DEFAULT, Progress.NONE);

        assertThat(report.failures()).isEmpty();
        assertThat(select(FACTS))
                .containsExactly("10.5555/new Madagascar", "10.5555/w1 Madagascar", "10.5555/w2 Africa");
        assertThat(select("?candidate cg:unverified true ; cg:objectText ?x")).isEmpty();
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        Files.writeString(folder.resolve("format"), "climgraph store 2\n");
        Path paper = Files.writeString(dir.resolve("new.md"), SmallStore.paper("One more", "", "ENSO is a cycle."));
        Map<Path, String> before = contents();

        Stream.<ThrowingCallable>of(
                        graph::store,
                        () -> graph.build(List.of(paper), BuildOptions.DEFAULT, Progress.NONE),
                        () -> graph.replay(any -> true, Progress.NONE),
                        () -> graph.remove(List.of("w1.md")))
                .forEach(use -> assertThatThrownBy(use).hasMessageContainingAll("format 2", "use a newer climgraph"));

        assertThat(contents()).isEqualTo(before);
    }

    private void assertAnswers() {
        assertThat(select(FACTS)).containsExactly("10.5555/w1 Madagascar", "10.5555/w2 Africa");
        assertThat(select("?paper cg:usesDataset/rdfs:label ?x")).containsExactly("ERA5");
        assertThat(select("?paper cg:mentions ?x")).contains("0example3");
        assertThat(select("?paper cg:cites/rdfs:label ?x")).containsExactly("Never built");
        assertThat(select("?work a cg:Work ; rdfs:label ?x")).contains("Rain");
        assertThat(select("?candidate cg:unverified true ; cg:objectText ?x")).containsExactly("Red Island");
        assertThat(select("?candidate cg:statedIn/cg:doi ?doi ; cg:proposedQuotation ?x FILTER (?doi = '10.5555/w2')"))
                .containsExactly("Words that no paper has.");
    }

    private List<String> select(String pattern) {
        return Stores.select(graph.store(), "SELECT DISTINCT ?x { " + pattern + " } ORDER BY ?x");
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(path, Files.isDirectory(path) ? "" : DigestUtils.sha256Hex(Files.readAllBytes(path)));
            }
        }
        return contents;
    }
}
