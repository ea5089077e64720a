package org.climgraph.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.fetch.LoopbackServer.gzip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFilesTest {
    @TempDir
    Path folder;

    @Test
    void readsPlainGzipZipAndTarAlike() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "\uFEFFplain");
        Files.writeString(folder.resolve(".hidden"), "left out");
        Files.write(folder.resolve("b.txt.gz"), gzip("packed".getBytes(UTF_8)));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("c.zip")))) {
            zip.putNextEntry(new ZipEntry("in/c.txt.gz"));
            zip.write(gzip("zipped".getBytes(UTF_8)));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (String name : List.of("./d.txt", "./e.txt")) {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(6);
                tar.putArchiveEntry(entry);
                tar.write("tarred".getBytes(UTF_8));
                tar.closeArchiveEntry();
            }
        }
        Files.write(folder.resolve("d.tgz"), gzip(bytes.toByteArray()));
        List<String> read = new ArrayList<>();

        InputFiles.walk(List.of(folder, folder.resolve("a.txt")), file -> {
            try (var text = file.text()) {
                read.add(file.name() + " " + text.readLine());
            }
        });

        assertThat(read).containsExactly("a.txt plain", "b.txt packed", "c.txt zipped", "d.txt tarred", "e.txt tarred");
    }

    @Test
    void aCutOffFileIsNamed() throws IOException {
        byte[] whole = gzip("row\n".repeat(1000).getBytes(UTF_8));
        Path file = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(whole, whole.length - 4));

        assertThatThrownBy(() -> drain(file)).hasMessage(file + ": the file is cut off");
    }

    @Test
    void refusesAFileThatExpandsWithoutMeasure() throws IOException {
        Path file = Files.write(folder.resolve("zeros.gz"), gzip(new byte[70 << 20]));

        assertThatThrownBy(() -> drain(file)).hasMessageContaining("expands to more than 500 times");
    }

    private static void drain(Path path) {
        InputFiles.walk(List.of(path), file -> file.content().transferTo(OutputStream.nullOutputStream()));
    }
}
