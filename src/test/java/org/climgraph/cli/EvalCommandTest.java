package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.climgraph.pipeline.SmallStore;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The labels here are examples in the layouts of the public sets. Tables are compared with single spaces between cells. */
class EvalCommandTest {
    private static final String TEXT = "ENSO influences Madagascar. We used ERA5 data for 2000-2020.";

    @TempDir
    private static Path shared;

    private static Path store;

    @TempDir
    private Path folder;

    @BeforeAll
    static void makeStore() {
        store = SmallStore.create(shared.resolve("kg"));
    }

    @Test
    void scoresEachListAndAttributeThatIsLabelled() throws IOException {
        write("a.txt", TEXT);
        Path labels = write("labels.jsonl", """
                {"file": "a.txt",
                 "mentions": [{"text": "ENSO", "class": "Teleconnection", "iri": "urn:other"},
                              {"text": "the island", "names": ["madagascar"], "class": "Place"}, {"text": "Fiji", "class": "Place"}],
                 "facts": [{"subject": "ENSO", "predicate": "influencesRegion", "object": "Madagascar"},
                           {"subject": "ENSO", "predicate": "influencesRegion", "object": "Fiji", "accepted": false}],
                 "datasets": [{"name": "ERA5", "time": "2000/2020", "role": "output", "url": "example.org"}]}
                """);

        assertThat(eval(labels))
                .contains("mentions all 2 1 1 0.667 0.667 0.667", "mentions Place 1 0 1", "links all 0 1 1")
                .contains("facts all 1 0 0", "datasets all 1 0 0", "mentions missed Place Fiji 1 a.txt")
                .contains("attributes time 1 0 0", "attributes role 0 1 1", "attributes url 0 0 1")
                .doesNotContain("attributes iri", "coordinates");
    }

    @Test
    void theLinesOfAnnotateAreRightAsTheyStand() throws IOException {
        String line =
                run("annotate", write("a.txt", "🌍 " + TEXT), "--store", store).out();

        assertThat(eval(write("labels.jsonl", "\ufeff" + line + "\r\n")))
                .contains("mentions all 3 0 0", "links all 3 0 0", "fact links all 2 0 0", "datasets all 1 0 0")
                .doesNotContain("errors");
    }

    @Test
    void setsEveryThirdFileAsideAndKeepsItsErrorsUnseen() throws IOException {
        StringBuilder lines = new StringBuilder();
        for (String name : List.of("b", "c", "Z", "a")) {
            write(name + ".txt", TEXT);
            lines.append("{\"file\": \"" + name + ".txt\", \"mentions\": [{\"text\": \"lost-" + name + "\"}]}\n");
        }
        Path labels = write("labels.jsonl", lines.toString());

        assertThat(eval(labels))
                .contains("Tuning part (3 ", "Set-aside part (1 ", "lost-Z", "lost-a", "lost-c")
                .doesNotContain("lost-b");
        assertThat(eval(labels, "--errors", "all")).contains("lost-b");
    }

    @Test
    void namesWhatCannotBeScoredAndScoresTheRest() throws IOException {
        write("a.txt", TEXT);
        Path labels = write("labels.jsonl", """
                {"file": "a.txt", "facts": []}
                {"file": "gone.txt", "facts": []}
                {"file": "odd.txt", "facts": [{"subject": "ENSO"}]}
                """);

        Run run = run("eval", labels, "--store", store);

        assertThat(run.exit()).isEqualTo(Main.PROBLEMS);
        assertThat(run.err()).contains("gone.txt: no such file", "odd.txt: \"facts\" must be a list");
        assertThat(cells(run)).contains("facts all 0 1 0");
        assertThat(run("eval", write("cut.jsonl", "{\"file\": \"a.txt\"}\n{\"file\": "))
                        .err())
                .contains("cut.jsonl:2: not JSON");
    }

    @Test
    void aWaivedGateLetsItsRefusalsIn() throws IOException {
        write("a.txt", "ENSO does not influence Madagascar.");
        Path labels = write("labels.jsonl", "{\"file\": \"a.txt\", \"facts\": []}");

        assertThat(eval(labels)).contains("facts all 0 0 0");
        assertThat(eval(labels, "--without", "judge")).contains("facts all 0 1 0");
    }

    @Test
    void semevalCountsCarriageReturnsAndSkipsWhatItsAnnotatorsSkipped() throws IOException {
        write("1.txt", "We sampled birds.\r\n\r\nThey live in Madagascar and Atlantis. Some fly to Africa.");
        write("1.ann", """
                T1\tLocation 34 44\tMadagascar
                #1\tAnnotatorNotes T1\t<latlng>-20, 47</latlng><geoID>1062947</geoID>
                T2\tLocation 49 52;53 57\tAtl ntis
                T3\tProtein 59 60\tS
                #3\tAnnotatorNotes T3\tBEGIN
                T4\tProtein 77 78\t.
                #4\tAnnotatorNotes T4\tEND
                """);

        assertThat(eval(folder, "--set", "semeval2019-task12"))
                .contains("places all 1 0 1", "where the gazetteer has it all 1 1");
    }

    @Test
    void climateNerIsReadWithoutItsTokenisation() throws IOException {
        write("examples.jsonl", """
                {"sentence": "We ran the ZEPHYR - 2 model ( with ERA5 ) .", "entities": [["ZEPHYR - 2", "CLIMATE-MODELS"],
                 ["ERA5", "CLIMATE-DATASETS"], ["ran", "CLIMATE-NATURE"]]}
                """);

        assertThat(eval(folder, "--set", "climate-change-ner")).contains("mentions all 2 0 0");
    }

    @Test
    void climateIeCountsDistinctWordsAndPassesOverRelationsWithNoEntity() throws IOException {
        write("1.json", """
                {"text": "<heading>Results</heading>\\nENSO influences Madagascar. ENSO is strong.",
                 "entities": {"1": {"begin": 27, "end": 31, "label": "teleconnection", "substring": "ENSO"},
                              "2": {"begin": 43, "end": 53, "label": "location", "substring": "Madagascar"},
                              "3": {"begin": 55, "end": 59, "label": "teleconnection", "substring": "ENSO"}},
                 "relations": {"4": {"source": 1, "target": 2, "label": "TargetsLocation"},
                               "5": {"source": 1, "target": 9, "label": "ComparedTo"}}}
                """);

        assertThat(eval(folder, "--set", "climateie", "--ontology", "examples/climateie"))
                .contains("mentions all 2 0 0", "facts all 1 0 0");
    }

    @Test
    void aCoordinateWhoseLabelIsNotInItsWordsIsNoValidRow() throws IOException {
        write("test_set_full.csv", "-18.5,47.25,\"18°30′S, 47°15′E\"\n10,20,\"18°30′S, 47°15′E\"\n");

        assertThat(eval(folder, "--set", "journalmap-coordinates")).contains("all rows all 1 2", "valid rows all 1 1");
    }

    @Test
    void gesDiscCountsOnlyItsOwnArchive() throws IOException {
        // Only the starter vocabulary knows the archive.
        Path own = folder.resolve("kg");
        run("import", "datasets", "--store", own, write("cmr.tsv", """
                ShortName\tEntryTitle\tDOI\tconcept-id\tprovider-id
                ZEPH2O3\tZephyr ozone profiles\t\tC1-GES_DISC\tGES_DISC
                BORE4SST\tBoreas sea temperature\t\tC2-POCLOUD\tPOCLOUD
                """));
        write("a.txt", "We used the ZEPH2O3 data. We also used the BORE4SST data.");
        write("labels.tsv", "doi\tpdf\tges_disc_short_names\n-\ta.txt\tZEPH2O3 ZEPH2CO\n");

        assertThat(cells(run("eval", folder, "--set", "gesdisc", "--store", own)))
                .contains("datasets all 1 0 1");
    }

    @Test
    void recordedTriplesAreCountedAfterEachGate() throws IOException {
        write("ontologies/owl/ont_1_rivers.ttl", """
                @prefix : <https://example.org/rivers#> .
                @prefix owl: <http://www.w3.org/2002/07/owl#> .
                @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
                :River a owl:Class ; rdfs:label "river" .
                :P1 a owl:ObjectProperty ; rdfs:label "main tributary" ; rdfs:domain :River ; rdfs:range :River .
                """);
        write("ontologies/1_rivers_ontology.json", "{\"relations\": [{\"label\": \"main tributary\"}]}");
        write("ground_truth/ont_1_rivers_ground_truth.jsonl", """
                {"id": "1", "sent": "The Sorn joins the Avel.", "triples": [{"sub": "Avel", "rel": "main tributary", "obj": "Sorn"}]}
                """);
        write("baselines/Vicuna-13B/llm_responses/ont_1_rivers_llm_responses.jsonl", """
                {"id": "1", "triples": [["Avel", "main_tributary", " Sorn"], ["Avel", "main_tributary", "Nile"], ["Sorn", "joins", "Avel"]]}
                """);

        assertThat(eval(folder, "--set", "text2kgbench"))
                .contains("as recorded all 1 2 0", "after conformance all 1 1 0", "after grounding all 1 0 0")
                .contains("OWL 0 as recorded all 2 3", "OWL 1 after conformance all 2 2", "kept 3 after judge all 0 1");
    }

    private Path write(String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    private static String eval(Path labels, Object... options) {
        Run run = run(Stream.concat(Stream.of("eval", labels, "--store", store), Stream.of(options))
                .toArray());
        assertThat(run.err()).isEmpty();
        return cells(run);
    }

    static String cells(Run run) {
        return run.out().replaceAll(" +", " ");
    }
}
