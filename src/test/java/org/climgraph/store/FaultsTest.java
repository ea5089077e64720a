package org.climgraph.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.store.Stores.select;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What kills and failing disks leave behind, laid out by hand. The benchmark's part "kills" has real ones. */
class FaultsTest {
    private static final String WORDS = "SELECT ?words { :a :says ?words }";

    @TempDir
    Path folder;

    private Store store;

    @BeforeEach
    void create() {
        store = Store.create(folder.resolve("kg"));
        Stores.put(store, "g", ":a :says 'drought' .");
    }

    private List<Path> files(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nodes-data.obj", "GSPO.bpt", "SPOG.dat", "seal"})
    void answersRightlyWhenAFileOfTheDatabaseIsCutOrDeleted(String name) throws IOException {
        store.sync();
        try (RandomAccessFile file = new RandomAccessFile(files(name).get(0).toFile(), "rw")) {
            file.setLength(file.length() / 2);
        }
        assertThat(select(store, WORDS)).containsExactly("drought");

        Files.delete(files(name).get(0));
        assertThat(select(store, WORDS)).containsExactly("drought");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noticesAnOverwrittenFileWhoseSizeAndTimeAreUnchanged() throws IOException {
        store.sync();
        Path terms = files("nodes-data.obj").get(0);
        FileTime time = Files.getLastModifiedTime(terms);
        Files.writeString(terms, Files.readString(terms, ISO_8859_1).replace("drought", "deluges"), ISO_8859_1);
        Files.setLastModifiedTime(terms, time);

        assertThat(select(store, WORDS)).containsExactly("drought");
    }

    @Test
    void trustsACopyThatKeepsTheTimes() throws IOException {
        Path data = Files.createDirectory(folder.resolve("Data-0001"));
        Files.writeString(data.resolve("nodes-data.obj"), "terms");
        new Seal(folder.resolve("seal")).set(data);
        FileUtils.copyDirectory(data.toFile(), folder.resolve("copy/Data-0001").toFile());
        Files.copy(folder.resolve("seal"), folder.resolve("copy/seal"));

        assertThat(new Seal(folder.resolve("copy/seal")).intact()).isPresent();
    }

    @Test
    void theLocksAndNoticeOfDeadProcessesHoldNobodyUp() throws IOException {
        store.sync();
        for (String lock : List.of("run/writer", "run/journal", "run/database", "tdb2/tdb.lock")) {
            Files.writeString(store.folder().resolve(lock), "1\n");
        }
        // The dead server's process number has gone to a live process.
        new Notice("", 0, "").post(new Layout(store.folder()));

        Lock lock = store.lockForWriting();
        try (lock) {
            Stores.put(store, "g", ":a :says 'flood' .");
        }
        assertThat(select(store, WORDS)).containsExactly("flood");
    }

    @Test
    void theNextWriterDeletesWhatAKilledOneNeverCommitted() throws IOException {
        List<Path> committed = files(".gz");
        Files.createFile(store.folder().resolve("run/writing"));
        store.ledger().put("never committed".getBytes(UTF_8));
        Files.createFile(committed.get(0).resolveSibling("half.tmp"));

        Store.open(store.folder()).lockForWriting().close();

        assertThat(files(".gz")).isEqualTo(committed);
        assertThat(files(".tmp")).isEmpty();
    }

    @Test
    void aWriterThatFailsGivesBackTheDiskThatItTook() throws IOException {
        List<Path> committed = files(".gz");
        Lock lock = store.lockForWriting();
        try (lock) {
            store.ledger().put("never committed".getBytes(UTF_8));
        }
        assertThat(files(".gz")).isEqualTo(committed);
    }

    @Test
    void aFullDiskLeavesTheOldFileAndTheNextWriteDeletesAKilledOnesDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("export.nt"), "old");
        List<Path> drafts = new ArrayList<>();
        assertThatThrownBy(() -> Disk.replace(file, out -> {
                    drafts.addAll(files(".tmp"));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(files(".tmp")).isEmpty();

        Files.writeString(drafts.get(0), "half");
        Disk.replace(file, "new".getBytes(UTF_8));

        assertThat(files(".tmp")).isEmpty();
    }

    @Test
    void aDraftThatIsBeingWrittenIsLeftAlone() throws IOException {
        Path file = folder.resolve("export.nt");
        Disk.replace(file, out -> {
            Disk.replace(file, "quick".getBytes(UTF_8));
            out.write("slow".getBytes(UTF_8));
        });
        assertThat(file).hasContent("slow");
    }

    @Test
    void aRestoreKilledBetweenItsLastTwoStepsCanBeRunAgain() throws IOException {
        Path copy = folder.resolve("copy");
        Backup.write(store, folder.resolve("kg.zip"));
        Backup.restore(folder.resolve("kg.zip"), copy);
        Path draft = Files.createDirectory(copy.resolve("run/create-store-draft-1"));
        Files.move(copy.resolve("format"), draft.resolve("format"));

        Backup.restore(folder.resolve("kg.zip"), copy);

        assertThat(Store.open(copy).ledger().entries(""))
                .isEqualTo(store.ledger().entries(""));
        assertThat(draft).doesNotExist();
    }

    @Test
    void restoreLeavesALedgerAloneThatHasOnlyLostItsFormat() throws IOException {
        Backup.write(store, folder.resolve("kg.zip"));
        Files.delete(store.folder().resolve("format"));

        assertThatThrownBy(() -> Backup.restore(folder.resolve("kg.zip"), store.folder()))
                .hasMessageContaining("not a new or empty folder");
        assertThat(store.folder().resolve("ledger/journal")).exists();
    }
}
