package org.climgraph.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpHeaders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPInputStream;
import org.climgraph.fetch.FetchException.Kind;

/** Takes the bodies of one download's attempts, and makes the target only of a whole one. */
final class Transfer {
    private final Request request;
    private final Path target;
    private final PartFile part;
    private final Downloader.Listener listener;
    private long unconfirmedSize = -1;

    Transfer(Request request, Path target, Downloader.Listener listener) throws IOException {
        this.request = request;
        this.target = target;
        this.part = new PartFile(target, request.toString());
        this.listener = listener;
    }

    PartFile part() {
        return part;
    }

    /** Returns whether the target is made; if not, the server is to be asked again at once. */
    boolean receive(boolean partial, HttpHeaders headers, InputStream body) throws IOException {
        checkSize(headers.firstValueAsLong("Content-Length").orElse(0));
        try (OutputStream out = partial ? part.resume(headers) : part.start(headers)) {
            copy(body, out, part.size(), part.total());
        }
        if (part.size() < part.total()) {
            throw new IOException("the reply broke off");
        }
        if (headers.firstValue("Content-Encoding").orElse("").matches("(?i)(x-)?gzip")) {
            unpack();
        } else if (part.total() < 0
                && headers.firstValue("Transfer-Encoding").isEmpty()
                && part.size() != unconfirmedSize) {
            // A body that ends only by the closing of the connection looks the same when it is cut off.
            unconfirmedSize = part.size();
            return false;
        } else {
            Files.move(part.path(), target, StandardCopyOption.ATOMIC_MOVE);
        }
        part.discard();
        return true;
    }

    private void unpack() throws IOException {
        Path unpacked = part.path().resolveSibling(part.path().getFileName() + ".unpacked");
        try {
            try (InputStream packed = Files.newInputStream(part.path());
                    InputStream in = new GZIPInputStream(packed, 1 << 16);
                    OutputStream out = Files.newOutputStream(unpacked)) {
                copy(in, out, 0, -1);
            }
            Files.move(unpacked, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unpacked);
        }
    }

    private void copy(InputStream in, OutputStream out, long start, long total) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long done = start;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            done += count;
            checkSize(done);
            out.write(buffer, 0, count);
            listener.received(request.toString(), done, total);
        }
    }

    private void checkSize(long size) {
        long limit = request.maxBytes();
        if (size > limit) {
            String shown = limit < 1 << 20 ? limit + " bytes" : (limit >> 20) + " MB";
            throw new FetchException(request, Kind.LASTING, 0, "the reply is larger than the limit of " + shown);
        }
    }
}
