package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.climgraph.document.Documents;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
    @TempDir
    Path dir;

    @Test
    void walksFoldersOnceAndSkipsHiddenFilesAndTheStore() throws IOException {
        for (String name : List.of("b.md", "sub/a.md", ".git/c.md", "sub/._a.md", "Thumbs.db", "kg/format")) {
            Files.createDirectories(dir.resolve(name).getParent());
            Files.writeString(dir.resolve(name), "Rain.");
        }
        Files.createSymbolicLink(dir.resolve("sub/loop"), dir);

        try (Inputs inputs = Inputs.find(List.of(dir, dir.resolve("sub/../b.md")), List.of(dir.resolve("kg")))) {
            assertThat(inputs.files()).extracting(Input::name).containsExactly("b.md", "a.md");
            assertThat(inputs.failures()).isEmpty();
        }
    }

    @Test
    void readsAZipAsAFolder() throws IOException {
        Path zip = zip(Map.of("p/é.md", "Rain.", "__MACOSX/p/x.md", "", "inner.zip", ""));

        try (Inputs inputs = Inputs.find(List.of(zip), List.of())) {
            assertThat(inputs.files()).extracting(Input::shown).containsExactly(zip + "/p/é.md");
            assertThat(inputs.files().get(0).read()).asString(UTF_8).isEqualTo("Rain.");
            assertThat(inputs.failures()).singleElement().asString().contains("inner.zip: a zip inside a zip");
        }
    }

    @Test
    void refusesAZipThatExpandsTooMuchOrIsBroken() throws IOException {
        Path zip = zip(Map.of("a.txt", "a".repeat(17 << 20)));
        Path broken = Files.writeString(dir.resolve("broken.zip"), "PK");

        try (Inputs inputs = Inputs.find(List.of(zip, broken), List.of())) {
            assertThat(inputs.files()).isEmpty();
            assertThat(inputs.failures().get(0)).isEqualTo(zip + ": the zip expands to more than 100 times its size");
            assertThat(inputs.failures().get(1)).startsWith(broken + ": not a readable zip");
        }
    }

    @Test
    void refusesAnEntryWhoseChecksumIsWrong() throws IOException {
        Path zip = zip(Map.of("a.md", "Rain."));
        byte[] bytes = Files.readAllBytes(zip);
        int checksumInDirectory = new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 16;
        bytes[checksumInDirectory] ^= 1;

        try (Inputs inputs = Inputs.find(List.of(Files.write(zip, bytes)), List.of())) {
            assertThatThrownBy(inputs.files().get(0)::read).hasMessageContaining("Checksum verification failed");
        }
    }

    @Test
    void readsNoMoreThanAnEntryStates() {
        Input lying = new Input("a.md", "/a.md", 3, () -> new ByteArrayInputStream(new byte[1000]));
        assertThatThrownBy(lying::read).hasMessageContaining("does not have the stated size");
    }

    @Test
    void refusesALargeFileByItsSizeAlone() {
        Input large = new Input("a.pdf", "/a.pdf", Documents.MAX_BYTES + 1L, InputStream::nullInputStream);
        assertThatThrownBy(large::read).hasMessageContaining("larger than the limit");
    }

    @Test
    void cannotRunWithNothingToRead() {
        Path missing = dir.resolve("missing");
        assertThatThrownBy(() -> Inputs.find(List.of(missing), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessage(missing + ": no such file or folder");
        assertThatThrownBy(() -> Inputs.find(List.of(dir), List.of())).hasMessage(dir + ": no files to read here");
    }

    @Test
    void passesOverWhatIsPlainlyNoPaperUnlessItIsNamed() throws IOException {
        for (String name : List.of("README.md", "index.tsv", "old.doc", "paper.md")) {
            Files.writeString(dir.resolve(name), "words");
        }
        try (Inputs found = Inputs.find(List.of(dir), List.of());
                Inputs named = Inputs.find(List.of(dir.resolve("README.md")), List.of())) {
            assertThat(found.files()).extracting(Input::name).containsExactly("old.doc", "paper.md");
            assertThat(found.passedOver().orElseThrow()).contains("README.md", "index.tsv");
            assertThat(named.files()).hasSize(1);
        }
    }

    private Path zip(Map<String, String> entries) throws IOException {
        Path zip = dir.resolve("papers.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return zip;
    }
}
