package org.climgraph.store;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.apache.commons.codec.digest.DigestUtils;
import org.climgraph.model.InputException;

/** The ledger's contents: one gzip file each, named by the SHA-256 of what it holds. */
final class ObjectFiles {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{64}");
    private static final String EXTENSION = ".gz";
    private static final int BUFFER_BYTES = 1 << 15;

    private final Path folder;

    ObjectFiles(Path folder) {
        this.folder = folder;
    }

    /** Writes the content unless a sound copy is there, so putting it again mends a damaged one. */
    String put(byte[] content) {
        String object = DigestUtils.sha256Hex(content);
        Path file = file(object);
        try {
            if (sound(object).isEmpty()) {
                ByteArrayOutputStream packed = new ByteArrayOutputStream();
                try (OutputStream gzip = new GZIPOutputStream(packed, BUFFER_BYTES)) {
                    gzip.write(content);
                }
                Files.createDirectories(Disk.folderOf(file));
                Disk.place(file, packed::writeTo);
            }
            return object;
        } catch (IOException e) {
            throw Disk.failure("write", file, e);
        }
    }

    byte[] read(String object) {
        try {
            return sound(object)
                    .orElseThrow(() -> new InputException(file(object) + ": this file of the ledger is "
                            + (exists(object) ? "damaged" : "missing") + "; restore it from a backup"));
        } catch (IOException e) {
            throw Disk.failure("read", file(object), e);
        }
    }

    /** Makes the names of these objects durable, with one wait for each folder however many they are. */
    void flush(List<String> objects) throws IOException {
        List<Path> folders = objects.stream()
                .filter(this::exists)
                .flatMap(object -> Stream.of(folder, Disk.folderOf(file(object))))
                .distinct()
                .toList();
        for (Path each : folders) {
            Disk.flush(each);
        }
    }

    boolean exists(String object) {
        return Files.exists(file(object));
    }

    /** Deletes every other object, and what interrupted writes left. */
    void retain(Set<String> objects) throws IOException {
        List<Path> unused;
        try (Stream<Path> files = Files.find(folder, 2, (path, attributes) -> attributes.isRegularFile())) {
            unused = files.filter(file ->
                            !objects.contains(file.getFileName().toString().replace(EXTENSION, "")))
                    .toList();
        }
        for (Path file : unused) {
            Files.deleteIfExists(file);
        }
    }

    private Optional<byte[]> sound(String object) throws IOException {
        try (InputStream packed = Files.newInputStream(file(object));
                InputStream gzip = new GZIPInputStream(packed, BUFFER_BYTES)) {
            return Optional.of(gzip.readAllBytes())
                    .filter(content -> DigestUtils.sha256Hex(content).equals(object));
        } catch (NoSuchFileException | ZipException | EOFException e) {
            return Optional.empty();
        }
    }

    Path file(String object) {
        if (!NAME.matcher(object).matches()) {
            throw new IllegalArgumentException("not the name of an object: " + object);
        }
        return folder.resolve(object.substring(0, 2)).resolve(object + EXTENSION);
    }
}
