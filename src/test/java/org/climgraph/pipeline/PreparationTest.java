package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.pipeline.SmallStore.paper;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.climgraph.model.Decision;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Samples;
import org.climgraph.store.Backup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreparationTest {
    private static final String TITLE = "A title that is long enough to tell";
    private static final String STATED = "ENSO influences Madagascar.";

    @TempDir
    Path dir;

    private SmallStore store;
    private SmallStore built;
    private Path parts;
    private final List<String> failures = new ArrayList<>();

    @BeforeEach
    void makeStores() throws IOException {
        store = new SmallStore(dir.resolve("kg"), dir.resolve("papers"));
        built = new SmallStore(dir.resolve("built"), dir.resolve("papers"));
        parts = Files.createDirectory(dir.resolve("parts"));
    }

    @Test
    void givesTheGraphOfABuildAndAnalysesNothingAgain() throws IOException {
        Path[] files = {
            store.write("a.md", paper(TITLE, "10.5555/a", STATED)),
            store.write("a-draft.md", paper(TITLE, "", STATED)),
            store.write("a-other.md", paper("Something else", "10.5555/a", "ENSO influences Africa.")),
            store.write("b.md", paper("Second", "10.5555/b", "ENSO influences Africa.")),
            store.write("bad.pdf", "no PDF"),
            zip("more.zip", Map.of("in/c.md", paper("Third", "", STATED), "inner.zip", "", "table.csv", "")),
            store.write("bad.zip", "no zip")
        };
        Report expected = built.build(files);

        prepare(3, files);
        PreparedReport report = takeIn();

        assertThat(store.export()).isEqualTo(built.export()).anyMatch(quad -> quad.contains("influencesRegion"));
        assertThat(report.analysed()).isZero();
        assertThat(report.papers().papers()).isEqualTo(expected.papers()).isEqualTo(4);
        assertThat(failures).hasSize(3).containsExactlyInAnyOrderElementsOf(expected.failures());
        assertThat(takeIn().papers().added()).isZero();
        assertThat(store.build(files).added()).isZero();
    }

    @Test
    void preparesUnderTheStoresBaseAndDecisions() throws IOException {
        Path first = store.write("a.md", paper("First", "10.5555/a", STATED));
        Path second = store.write("b.md", paper("Second", "10.5555/b", "ENSO influences Redisland."));
        for (SmallStore each : List.of(store, built)) {
            each.graph()
                    .build(
                            List.of(first),
                            new BuildOptions(new Iris("https://example.org/"), null, false),
                            Progress.NONE);
            alias(each, "Redisland");
        }
        built.build(second);

        prepare(1, second);

        assertThat(takeIn().analysed()).isZero();
        assertThat(store.export().stream().filter(quad -> !quad.contains("graph/curation")))
                .containsExactlyElementsOf(built.export().stream()
                        .filter(quad -> !quad.contains("graph/curation"))
                        .toList());
        assertThat(store.values(Terms.PROV + "value")).contains("ENSO influences Redisland.");
    }

    @Test
    void refusesPartsOnceTheSetupHasChanged() throws IOException {
        prepare(1, store.write("a.md", paper("First", "10.5555/a", STATED)));
        alias(store, "Redisland");
        List<String> before = store.export();

        assertThatThrownBy(this::takeIn)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("differ in: decision, vocabulary");
        assertThat(store.export()).isEqualTo(before);
    }

    @Test
    void analysesAPaperAgainIfTheStoreHasAnotherFileOrCandidatesForIt() throws IOException {
        Path known = store.write("a.md", paper(TITLE, "10.5555/a", STATED));
        Path[] more = {
            store.write("a2.md", paper(TITLE, "10.5555/a", STATED + " It is so.")),
            store.write("b.md", paper("Second", "10.5555/b", STATED)),
            store.write("c.md", paper("Third", "10.5555/c", STATED))
        };
        Path candidates = store.write("b.csv", "doi,subject,relation,object,quotation\n10.5555/b,x,y,z,Nowhere.\n");
        for (SmallStore each : List.of(store, built)) {
            each.build(known);
            each.graph().importCandidates(List.of(candidates), null, Progress.NONE);
        }
        built.build(more);

        prepare(1, more);

        assertThat(takeIn().analysed()).isEqualTo(2);
        assertThat(store.export()).isEqualTo(built.export());
    }

    @Test
    void namesADamagedOrForeignPartAndTakesTheRest() throws IOException {
        prepare(
                2,
                store.write("a.md", paper("First", "10.5555/a", STATED)),
                store.write("b.md", paper("Second", "10.5555/b", STATED)));
        Files.writeString(parts.resolve("0.zip"), "cut");
        Backup.write(built.graph().store(), parts.resolve("backup.zip"));

        Report report = takeIn().papers();

        assertThat(report.papers()).isEqualTo(1);
        assertThat(report.failures())
                .satisfiesExactly(
                        line -> assertThat(line).contains("0.zip", "damaged"),
                        line -> assertThat(line).contains("backup.zip", "not a prepared part"),
                        line -> assertThat(line).contains("only 1 of the job's 2 parts", "number 0"));
    }

    @Test
    void aRemoteFileKeepsItsAddressAndIsNotTakenForGone() throws IOException {
        byte[] text = paper("First", "10.5555/a", STATED).getBytes(UTF_8);
        for (String address : List.of("hdfs://node:8020/papers/a%20b.md", "s3a://bucket/c.md")) {
            String location = ReadFile.location(URI.create(address));
            write(
                    1,
                    ReadFile.read(location, text.length, () -> new ByteArrayInputStream(text))
                            .toList());
            takeIn();
        }

        assertThat(store.values(Terms.CG + "fileName")).containsExactly("a b.md", "c.md");
        assertThat(store.graph().remove(List.of("hdfs://node:8020/papers/")).failures())
                .isEmpty();
        assertThat(store.values(Terms.CG + "fileName")).containsExactly("c.md");
    }

    @Test
    void filesThatAChainOfKeysJoinsShareAPart() {
        Map<Integer, Integer> parts = Preparation.divide(
                List.of(List.of(1, 10), List.of(2, 20), List.of(3), List.of(4, 20), List.of(2, 10), List.of(5)), 3);

        assertThat(parts).isEqualTo(Map.of(1, 0, 2, 0, 4, 0, 3, 1, 5, 2));
    }

    private static void alias(SmallStore store, String name) {
        ReviewRequest request = new ReviewRequest(Decision.Action.ALIAS, name, Samples.MADAGASCAR.id(), "", "");
        assertThat(store.graph()
                        .review()
                        .decide(List.of(request), "curator", Progress.NONE)
                        .failures())
                .isEmpty();
    }

    private PreparedReport takeIn() {
        return store.graph().importPrepared(parts, Progress.NONE);
    }

    /** Does what the Spark job does, with all that travels sent through serialisation. */
    private void prepare(int count, Path... files) throws IOException {
        List<ReadFile> read = new ArrayList<>();
        for (Path file : files) {
            try (Stream<ReadFile> each = ReadFile.read(
                    ReadFile.location(file.toUri()), Files.size(file), () -> Files.newInputStream(file))) {
                each.map(SerializationUtils::clone).forEach(read::add);
            }
        }
        write(count, read);
    }

    private void write(int count, List<ReadFile> read) throws IOException {
        Preparation preparation = SerializationUtils.clone(Preparation.forStore(dir.resolve("kg")));
        Map<Integer, Integer> partByKey =
                Preparation.divide(read.stream().map(Preparation::keysOf).toList(), count);
        for (int i = 0; i < count; i++) {
            int number = i;
            Stream<ReadFile> own = read.stream()
                    .filter(file -> partByKey.get(Preparation.keysOf(file).get(0)) == number);
            try (OutputStream out = Files.newOutputStream(parts.resolve(number + ".zip"))) {
                failures.addAll(
                        preparation.write(own.iterator(), number, count, out).failures());
            }
        }
    }

    private Path zip(String name, Map<String, String> files) throws IOException {
        Path path = store.write(name, "");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return path;
    }
}
