package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOSupplier;
import org.climgraph.fetch.InputFiles;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/** A paper's file after reading, or why it could not be read, in a form that can travel between machines. */
public sealed interface ReadFile extends Serializable {
    /** Files that share a key may be renditions of one paper, and so belong in one part of a {@link Preparation}. */
    List<String> keys();

    /** The line names the file and the cause. */
    record Failed(String line) implements ReadFile {
        @Override
        public List<String> keys() {
            return List.of(line);
        }
    }

    /** A file's ledger entry, with its content. */
    final class Text implements ReadFile {
        private static final long serialVersionUID = 1L;

        private final List<String> keys;
        private final String key;
        private final Map<String, String> meta;
        private final byte[] document;

        private Text(StoredFile file, byte[] document) {
            this.keys = StoredPaper.keys(file);
            this.key = file.key();
            this.meta = file.entry().meta();
            this.document = document;
        }

        @Override
        public List<String> keys() {
            return keys;
        }

        StoredFile putIn(Ledger ledger) {
            return StoredFile.of(new Entry(key, ledger.put(document), meta));
        }
    }

    /** Whether a build passes over a file or folder of this name when it finds it in a folder. */
    static boolean isPassedOver(String name, boolean isFolder) {
        return InputFiles.isHidden(name) || (!isFolder && Companions.include(name));
    }

    /** Whether the file stands for many. */
    static boolean isZip(String name) {
        return Inputs.isZip(name);
    }

    /** How a store names the file at this address: by its real path if it is local, as a build does. */
    static String location(URI address) throws IOException {
        return address.getScheme().equals("file")
                ? Locations.of(new File(address).toPath())
                : address.getScheme() + "://" + Objects.toString(address.getAuthority(), "") + address.getPath();
    }

    /** Reads a file, or each file of a zip as the stream is consumed. Close the stream. */
    static Stream<ReadFile> read(String location, long size, IOSupplier<InputStream> content) {
        if (!isZip(location)) {
            return Stream.of(read(new Input(location, location, size, content::get)));
        }
        // A zip is read by seeking, which only a local copy allows.
        Scratch scratch = new Scratch();
        Path copy = scratch.resolve("papers.zip");
        return Attempt.of(location, () -> {
                    try (InputStream in = content.get()) {
                        Files.copy(in, copy);
                    }
                    return read(Inputs.find(List.of(copy), List.of()), copy.toString(), location);
                })
                .orElse(line -> Stream.of(new Failed(line.replace(copy + ": ", ""))))
                .onClose(scratch::close);
    }

    private static Stream<ReadFile> read(Inputs zip, String copy, String location) {
        return Stream.concat(
                        zip.failures().stream().map(line -> new Failed(line.replace(copy, location))),
                        zip.files().stream().map(file -> {
                            String original = location + file.shown().substring(copy.length());
                            return read(new Input(original, original, file.size(), file.content()));
                        }))
                .onClose(zip::close);
    }

    private static ReadFile read(Input input) {
        AtomicReference<byte[]> document = new AtomicReference<>();
        return Attempt.of(input.shown(), input::read)
                .then(content -> StoredFile.read(input, content, DigestUtils.sha256Hex(content), json -> {
                    document.set(json);
                    return "";
                }))
                .<ReadFile>map(file -> new Text(file, requireNonNull(document.get())))
                .orElse(Failed::new);
    }
}
