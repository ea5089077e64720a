package org.climgraph.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.climgraph.server.Server;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandsTest {
    @TempDir
    Path dir;

    private Path kg;
    private Path zip;
    private Path copy;
    private Store store;

    @BeforeEach
    void backUp() {
        kg = dir.resolve("kg");
        zip = dir.resolve("kg.zip");
        copy = dir.resolve("copy");
        store = Stores.example(kg);
        assertThat(run("backup", zip, "--store", kg).exit()).isZero();
    }

    @Test
    void aBackupBesideAServerAndAWriterRestoresToTheSameExport() throws IOException {
        Stores.put(store, "gone", ":a :b 'withdrawn' .");
        Stores.remove(store, "gone");
        Stores.put(store, "later", ":a :b 'added later' .");
        Server server = Server.start(store, Server.Options.local());
        Lock writer = store.lockForWriting();
        try (server;
                writer) {
            assertThat(run("backup", zip, "--store", kg).exit()).isZero();
        }

        assertThat(run("restore", zip, "--store", Files.createDirectory(copy)).exit())
                .isZero();

        assertThat(export(copy)).contains("added later").isEqualTo(export(kg));
        assertThat(Stores.select(Store.open(copy), "SELECT ?o { :a :b ?o }")).containsExactly("added later");
        assertThat(copy.resolve("ledger/journal")).content(UTF_8).doesNotContain("gone");
    }

    @Test
    void aBackupIsOfOneCommitWhileAWriterReplacesAndDeletesObjects() {
        Ledger ledger = store.ledger();
        Consumer<Integer> commit = number -> {
            ledger.commit(
                    Stream.of("a", "b", "c")
                            .map(key -> new Entry("pair/" + key, ledger.put((key + number).getBytes(UTF_8)), Map.of()))
                            .toList(),
                    List.of());
            ledger.collectGarbage();
        };
        commit.accept(0);
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            for (int number = 1; !done.get(); number++) {
                commit.accept(number);
            }
        });
        try {
            for (int i = 0; i < 15; i++) {
                assertThat(run("backup", zip, "--store", kg).err()).isEmpty();
                assertThat(run("restore", zip, "--store", copy.resolve("n" + i)).err())
                        .isEmpty();
                Ledger restored = Store.open(copy.resolve("n" + i)).ledger();
                assertThat(restored.entries("pair/").values().stream()
                                .map(entry -> new String(restored.read(entry.object()), UTF_8).substring(1))
                                .distinct())
                        .hasSize(1);
            }
        } finally {
            done.set(true);
            writer.join();
        }
    }

    @Test
    void aDamagedStoreDoesNotReplaceAGoodBackup() throws IOException {
        byte[] good = Files.readAllBytes(zip);
        Files.writeString(kg.resolve(anObject()), "overwritten");

        assertRefused(run("backup", zip, "--store", kg), "damaged");

        assertThat(zip).hasBinaryContent(good);
        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("kg", "kg.zip");
    }

    @Test
    void aBackupReplacesNoOtherFile() throws IOException {
        Path notes = Files.writeString(dir.resolve("notes.zip"), "mine");
        assertRefused(run("backup", notes, "--store", kg), "is not a backup");
        assertRefused(run("backup", kg.resolve("ledger/objects/kg.zip"), "--store", kg), "outside the store");
        assertRefused(run("backup", dir, "--store", kg), "is a folder");
        assertRefused(run("backup", copy.resolve("kg.zip"), "--store", kg), "no such folder");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void restoreLeavesAFolderWithFilesAlone() throws IOException {
        Files.writeString(Files.createDirectory(copy).resolve("notes.txt"), "mine");
        assertRefused(run("restore", zip, "--store", copy), "not a new or empty folder");
        assertRefused(run("restore", zip, "--store", kg), "not a new or empty folder");
        assertThat(copy.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void restoreClearsWhatAKilledOneLeft() throws IOException {
        Path left = Files.createDirectories(copy.resolve("run/create-store-draft-1/ledger"));
        assertThat(run("restore", zip, "--store", copy).exit()).isZero();
        assertThat(left).doesNotExist();
    }

    @Test
    void restoreRefusesAnAlteredArchive() throws IOException {
        String object = anObject();
        assertNotRestored(files -> files.remove(object), "missing");
        assertNotRestored(files -> files.put(object, new byte[9]), "damaged");
        assertNotRestored(files -> files.get("ledger/journal")[5]++, "damaged");
        assertNotRestored(files -> files.remove("ledger/journal"), "not a climgraph backup");
        assertNotRestored(files -> files.put(object, new byte[20_000_000]), "100 times");
        assertNotRestored(files -> files.put("format", "climgraph store 2\n".getBytes(UTF_8)), "use a newer climgraph");
    }

    @Test
    void restoreRefusesEntriesThatLeaveTheFolder() throws IOException {
        Path outside = dir.resolve("outside");
        for (String name : List.of("../../../outside", "ledger/../../../../outside", outside.toString())) {
            assertNotRestored(files -> files.put(name, new byte[1]), "no file of a ledger");
        }
        assertThat(outside).doesNotExist();
    }

    @Test
    void aCutArchiveIsRefusedAndAChangedByteNeverGivesAnotherStore() throws IOException {
        byte[] good = Files.readAllBytes(zip);
        Files.write(zip, ArrayUtils.subarray(good, 0, good.length / 2));
        assertRefused(run("restore", zip, "--store", copy), "damaged");
        String expected = export(kg);
        for (int at = 0; at < good.length; at += good.length / 40) {
            byte[] changed = good.clone();
            changed[at] ^= 0x10;
            Run restore = run("restore", Files.write(zip, changed), "--store", copy);
            if (restore.exit() == 0) {
                assertThat(export(copy)).isEqualTo(expected);
                FileUtils.deleteDirectory(copy.toFile());
            } else {
                assertRefused(restore, "kg.zip");
                assertThat(copy).doesNotExist();
            }
        }
    }

    private void assertNotRestored(Consumer<Map<String, byte[]>> change, String cause) throws IOException {
        Map<String, byte[]> files = files();
        change.accept(files);
        Path altered = dir.resolve("altered.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(altered))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        Run restore = run("restore", altered, "--store", copy);
        assertRefused(restore, cause);
        assertThat(restore.err()).contains("altered.zip");
        assertThat(copy).doesNotExist();
    }

    private String anObject() throws IOException {
        return files().lastKey();
    }

    private NavigableMap<String, byte[]> files() throws IOException {
        TreeMap<String, byte[]> files = new TreeMap<>();
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : archive.stream().toList()) {
                files.put(entry.getName(), archive.getInputStream(entry).readAllBytes());
            }
        }
        return files;
    }

    private String export(Path folder) throws IOException {
        Path file = dir.resolve("export.nq");
        assertThat(run("export", "--output", file, "--store", folder).exit()).isZero();
        return Files.readString(file);
    }

    private static void assertRefused(Run run, String cause) {
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }
}
