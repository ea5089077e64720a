package org.climgraph.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.climgraph.Mutants;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
    @TempDir
    Path folder;

    private Ledger ledger;
    private Path journal;

    @BeforeEach
    void create() {
        ledger = Store.create(folder).ledger();
        journal = folder.resolve("ledger/journal");
    }

    private static Entry entry(String key, String value) {
        return new Entry(key, null, Map.of("value", value));
    }

    private Ledger reopened() {
        return Store.open(folder).ledger();
    }

    private Path file(String object) {
        return folder.resolve("ledger/objects/" + object.substring(0, 2) + "/" + object + ".gz");
    }

    @Test
    void readsTheJournalThatTheManualShows() throws IOException {
        Files.writeString(journal, """
                {"old":[null,{}]} 0000000000000007 cdad10db
                {"old":null,"settings":[null,{"baseIri":"https://example.org/"}]} 0000000000000008 20eeba62
                """);
        assertThat(reopened().entries("").values())
                .containsExactly(new Entry("settings", null, Map.of("baseIri", "https://example.org/")));
    }

    @Test
    void keepsAnyTextAndContent() {
        Entry entry = new Entry("a/\n\"🌧", ledger.put("words".getBytes(UTF_8)), Map.of("", "x\ny\0"));
        ledger.commit(List.of(entry, entry("b/1", "")), List.of());
        assertThat(reopened().entries("a/").values()).containsExactly(entry);
        assertThat(reopened().read(entry.object())).asString(UTF_8).isEqualTo("words");
    }

    @Test
    void aCommitCutAnywhereIsLostWholeAndTheNextOneIsKept() throws IOException {
        ledger.commit(List.of(entry("a", "1")), List.of());
        long before = Files.size(journal);
        ledger.commit(List.of(entry("b", "2"), entry("c", "3")), List.of("a"));
        byte[] whole = Files.readAllBytes(journal);
        for (int cut = (int) before; cut < whole.length; cut++) {
            Files.write(journal, Arrays.copyOf(whole, cut));
            assertThat(reopened().entries("")).containsOnlyKeys("a");
        }
        reopened().commit(List.of(entry("d", "4")), List.of());
        assertThat(ledger.entries("")).containsOnlyKeys("a", "d");
    }

    @Test
    void namesAnAlteredByteAnywhereInTheJournal() throws IOException {
        ledger.commit(List.of(entry("a", "1")), List.of());
        ledger.commit(List.of(entry("b", "2")), List.of());
        byte[] whole = Files.readAllBytes(journal);
        for (int at = 0; at < whole.length; at++) {
            byte[] altered = whole.clone();
            altered[at] ^= 1;
            Files.write(journal, altered);
            assertThatThrownBy(() -> reopened().entries("")).hasMessageContaining("journal: the ledger is damaged");
        }
    }

    @Test
    void aJournalWithPiecesCutOrMovedIsRefusedOrShowsAStateThatItHad() throws IOException {
        List<Map<String, Entry>> states = new ArrayList<>(List.of(Map.copyOf(ledger.entries(""))));
        for (int i = 0; i < 4; i++) {
            ledger.commit(List.of(entry("k" + i, "°\n" + i)), List.of("k" + (i - 2)));
            states.add(Map.copyOf(ledger.entries("")));
        }
        String whole = Files.readString(journal);
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            Files.writeString(journal, Mutants.mutant(whole, random));
            try {
                assertThat(states).contains(Map.copyOf(reopened().entries("")));
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageContaining("journal: the ledger is damaged");
            }
        }
    }

    @Test
    void namesADamagedObjectAndMendsItWhenPutAgain() throws IOException {
        String object = ledger.put("words".getBytes(UTF_8));
        Files.writeString(file(object), "rubbish");
        assertThatThrownBy(() -> ledger.read(object)).hasMessageContainingAll(object, "damaged");
        ledger.put("words".getBytes(UTF_8));
        assertThat(ledger.read(object)).asString(UTF_8).isEqualTo("words");
    }

    @Test
    void losesNoCommitOfManyWriters() {
        List<Ledger> writers = List.of(ledger, reopened(), reopened());
        IntStream.range(0, 90)
                .parallel()
                .forEach(i -> writers.get(i % 3).commit(List.of(entry("key" + i, "")), List.of()));
        assertThat(reopened().entries("key")).hasSize(90);
    }

    @Test
    void aReaderFollowsAcrossCheckpoints() throws IOException {
        Ledger reader = reopened();
        for (int round = 0; round < 12; round++) {
            String value = "round" + round;
            ledger.commit(
                    IntStream.range(0, 500).mapToObj(i -> entry("k" + i, value)).toList(), List.of());
            assertThat(reader.entry("k7")).contains(entry("k7", value));
        }
        assertThat(Files.readAllLines(journal)).hasSizeLessThan(7);
    }

    @Test
    void leavesNoTraceOfWhatWasRemoved() {
        String gone = ledger.put("secret".getBytes(UTF_8));
        String kept = ledger.put("kept".getBytes(UTF_8));
        Entry secret = new Entry("secret", gone, Map.of());
        ledger.commit(List.of(secret, new Entry("kept", kept, Map.of())), List.of());
        ledger.commit(List.of(), List.of("secret"));
        ledger.collectGarbage();
        assertThat(file(gone)).doesNotExist();
        assertThat(file(kept)).exists();
        assertThat(journal).content(UTF_8).doesNotContain("secret");
        assertThatThrownBy(() -> ledger.commit(List.of(secret), List.of())).hasMessageContaining("not in the ledger");
    }

    @Test
    void writesNothingForACommitThatChangesNothing() {
        ledger.commit(List.of(entry("a", "1")), List.of());
        Head head = ledger.head();
        ledger.commit(List.of(entry("a", "1")), List.of("absent"));
        assertThat(ledger.head()).isEqualTo(head);
    }
}
