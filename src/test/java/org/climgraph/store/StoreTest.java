package org.climgraph.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.store.Stores.put;
import static org.climgraph.store.Stores.select;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final String PAPERS = "SELECT ?paper { ?paper a cg:Paper } ORDER BY ?paper";

    @TempDir
    Path folder;

    private Path database() throws IOException {
        return new Seal(folder.resolve("tdb2/seal")).intact().orElseThrow();
    }

    private static void assertLevel(Store store) {
        List<Quad> expected = new ArrayList<>();
        store.forEachGraph((graph, triples) -> triples.forEach(triple -> expected.add(Quad.create(graph, triple))));
        List<Quad> held = store.read(graphs -> graphs.stream().toList());
        assertThat(held).hasSameSizeAs(expected);
        assertThat(Sets.symmetricDifference(Set.copyOf(held), Set.copyOf(expected)))
                .isEmpty();
    }

    @Test
    void refusesAForeignOrNewerFolderUntouched() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThatThrownBy(() -> Store.create(folder)).hasMessageContaining("not a climgraph store");
        Files.writeString(folder.resolve("format"), "climgraph store 2\n");
        assertThatThrownBy(() -> Store.create(folder)).hasMessageContaining("use a newer climgraph");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "format");
        assertThatThrownBy(() -> Store.open(folder.resolve("absent"))).hasMessageContaining("no store here");
    }

    @Test
    void theDefaultGraphIsTheUnionWithoutDuplicates() {
        Store store = Stores.example(folder);
        assertThat(select(store, "SELECT ?o { :enso cg:influencesRegion ?o }")).containsExactly("india");
        assertThat(select(store, "SELECT ?g { GRAPH ?g {} }"))
                .containsExactlyInAnyOrder("first", "second", "vocabulary", "labels");
    }

    @Test
    void literalsKeepTheirLexicalForms() {
        Store store = Stores.example(folder);
        put(
                store,
                "a",
                ":x :p +1, 01, 1, 99999999999999999999, .5, '12'^^xsd:decimal, '0.5'^^xsd:double, 1e300,"
                        + " '03'^^xsd:int, '1'^^xsd:boolean, 'many'^^xsd:integer, 0.12345678901234567890 .");
        store.sync();
        assertThat(select(store, "SELECT ?n { ?s cg:latitude -20.00 ; cg:datasetCount ?n }"))
                .containsExactly("007");
        assertLevel(store);
    }

    @Test
    void changesAppliedOneByOneEqualAFreshLoad() {
        Store store = Stores.example(folder);
        Random random = new Random(7);
        for (int step = 0; step < 14; step++) {
            String graph = "g" + random.nextInt(4);
            if (random.nextInt(4) == 0) {
                Stores.remove(store, graph);
            } else {
                String property = random.nextInt(4) == 0 ? "rdfs:label" : "skos:altLabel";
                put(store, graph, ":x %s 'n%d' ; :p 1.%d0 .".formatted(property, random.nextInt(3), random.nextInt(2)));
            }
            assertLevel(store);
        }
    }

    @Test
    void labelsAThingByItsCommonestAliasUnderTheBaseInForce() {
        Store store = Stores.example(folder);
        put(store, "a", ":x skos:altLabel 'Alpha' .");
        put(store, "b", ":x skos:altLabel 'beta' .");
        put(store, "c", ":x skos:altLabel 'beta' .");
        store.sync();
        store.ledger().commit(List.of(new Entry("settings", null, Map.of("baseIri", "urn:mine/"))), List.of());
        assertThat(select(store, "SELECT (STR(?g) AS ?in) ?label { GRAPH ?g { :x rdfs:label ?label } }"))
                .containsExactly("urn:mine/graph/labels|beta");
    }

    @Test
    void aSmallChangeKeepsTheFilesUntilTheyBloat() throws IOException {
        Store store = Stores.example(folder);
        put(store, "base", numbered(5000, 0));
        store.sync();
        Path first = database();
        put(store, "a", numbered(4000, 1));
        store.sync();
        assertThat(database()).isEqualTo(first);
        try (Keeper keeper = Keeper.attempt(new Layout(folder), store.ledger()).orElseThrow()) {
            for (int round = 2; round < 12 && Files.exists(first); round++) {
                put(store, "a", numbered(4000, round));
                keeper.update();
            }
        }
        assertThat(first).doesNotExist();
        assertThat(select(store, "SELECT (COUNT(*) AS ?n) { ?s :p ?o }")).containsExactly("9000");
    }

    @Test
    void aLoadedDatabaseAnswersFromEveryIndexAndTakesChanges() {
        Store store = Stores.example(folder);
        for (int graph = 0; graph < 4; graph++) {
            put(store, "g" + graph, numbered(graph == 0 ? 45_000 : 300, graph - 2));
        }
        assertLevel(store);
        put(store, "g1", numbered(200, 7));
        Stores.remove(store, "g2");
        assertLevel(store);
        assertThat(select(store, "SELECT ?o { :s250 :p ?o }")).containsExactlyInAnyOrder("-2", "1");
        assertThat(select(store, "SELECT (COUNT(*) AS ?n) { ?s :p -2 }")).containsExactly("45000");
        assertThat(select(store, "SELECT (COUNT(*) AS ?n) { ?s ?p 7 }")).containsExactly("200");
        assertThat(select(store, "SELECT (COUNT(*) AS ?n) { GRAPH ?g { ?s :p 1 } GRAPH ?g { ?s ?p 1 . ?s :p ?o } }"))
                .containsExactly("300");
    }

    private static String numbered(int triples, int value) {
        return IntStream.range(0, triples)
                .mapToObj(i -> ":s" + i + " :p " + value + " .")
                .collect(Collectors.joining("\n"));
    }

    @Test
    void rebuildsADamagedOrMissingDatabase() throws IOException {
        Store store = Stores.example(folder);
        store.sync();
        Files.write(database().resolve("POSG.dat"), new byte[0]);
        assertThat(select(store, PAPERS)).containsExactly("paper1", "paper2");
        FileUtils.deleteDirectory(folder.resolve("tdb2").toFile());
        assertThat(select(store, PAPERS)).containsExactly("paper1", "paper2");
    }

    @Test
    void compactingLeavesNoRemovedWordsEvenWhileServed() throws IOException {
        Store store = Stores.example(folder);
        Serving serving = store.serve();
        try (serving) {
            Stores.remove(store, "second");
            Store.open(folder).compact();
            try (Stream<Path> files = Files.walk(folder.resolve("tdb2"))) {
                assertThat(files.filter(file -> file.endsWith("nodes-data.obj")))
                        .singleElement()
                        .satisfies(terms -> assertThat(terms)
                                .content(StandardCharsets.ISO_8859_1)
                                .contains("ENSO affects India")
                                .doesNotContain("India feels ENSO"));
            }
        }
    }

    @Test
    void severalReadersAtOnceAllGetTheAnswer() {
        Stores.example(folder);
        assertThat(IntStream.range(0, 4).parallel().mapToObj(i -> select(Store.open(folder), PAPERS)))
                .containsOnly(List.of("paper1", "paper2"));
    }

    @Test
    void theWholeInMemoryIsTheDatabasesUnionWithItsLabels() {
        Store store = Stores.example(folder);
        List<Triple> inDatabase =
                store.read(graphs -> graphs.getDefaultGraph().find().toList());
        assertThat(store.<List<Triple>>readWhole(union -> union.find().toList()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(inDatabase);
    }

    @Test
    void aTemporaryDatabaseHoldsWhatMemoryWould() {
        Snapshot snapshot = Snapshot.of(Stores.example(folder).ledger());
        var union = Database.readTemporary(
                snapshot, graphs -> graphs.getDefaultGraph().find().toList());
        assertThat(union)
                .containsExactlyInAnyOrderElementsOf(
                        snapshot.inMemory().getDefaultGraph().find().toList());
    }
}
