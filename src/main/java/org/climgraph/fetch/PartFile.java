package org.climgraph.fetch;

import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpHeaders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What has come of a file so far, hidden beside its target, and what tells whether the rest still fits it. */
final class PartFile {
    private static final Pattern RANGE = Pattern.compile("bytes (\\d{1,18})-\\d+/(\\d{1,18})");

    private final Path bytes;
    private final Path note;
    private final String address;
    private String validator = "";
    private long total = -1;

    PartFile(Path target, String address) throws IOException {
        this.bytes = target.resolveSibling("." + target.getFileName() + ".part");
        this.note = target.resolveSibling("." + target.getFileName() + ".resume");
        this.address = address;
        List<String> lines = Files.exists(note) ? Files.readAllLines(note) : List.of();
        // Between runs, only the server's validator shows that the file is still the same.
        if (lines.size() == 3
                && lines.get(0).equals(address)
                && !lines.get(1).isEmpty()
                && lines.get(2).matches("\\d{1,18}")) {
            validator = lines.get(1);
            total = Long.parseLong(lines.get(2));
        }
    }

    Path path() {
        return bytes;
    }

    long size() {
        return bytes.toFile().length();
    }

    /** The size of the whole, or -1. */
    long total() {
        return total;
    }

    /** The headers that ask for the rest, or none if it must start again. */
    Map<String, String> resumeHeaders() {
        if (size() == 0 || size() >= total) {
            return Map.of();
        }
        String range = "bytes=" + size() + "-";
        return validator.isEmpty() ? Map.of("Range", range) : Map.of("Range", range, "If-Range", validator);
    }

    OutputStream start(HttpHeaders headers) throws IOException {
        discard();
        validator = validator(headers);
        // Compression on the fly need not give the same bytes twice.
        total = headers.firstValue("Content-Encoding").isPresent()
                ? -1
                : headers.firstValueAsLong("Content-Length").orElse(-1);
        Files.write(note, List.of(address, validator, Long.toString(total)));
        return Files.newOutputStream(bytes);
    }

    OutputStream resume(HttpHeaders headers) throws IOException {
        Matcher range = RANGE.matcher(headers.firstValue("Content-Range").orElse(""));
        if (!range.matches()
                || Long.parseLong(range.group(1)) != size()
                || Long.parseLong(range.group(2)) != total
                || !(validator(headers).isEmpty() || validator(headers).equals(validator))) {
            discard();
            throw new IOException("the server sent a part that does not fit");
        }
        return Files.newOutputStream(bytes, StandardOpenOption.APPEND);
    }

    void discard() throws IOException {
        total = -1;
        Files.deleteIfExists(bytes);
        Files.deleteIfExists(note);
    }

    private static String validator(HttpHeaders headers) {
        return headers.firstValue("ETag")
                .filter(tag -> !tag.startsWith("W/"))
                .or(() -> headers.firstValue("Last-Modified"))
                .orElse("");
    }
}
