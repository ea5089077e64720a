package org.climgraph.server;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.query.QueryCancelledException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Holds an answer until it is whole: in memory while it is small, and then in a file that not even a kill leaves. */
final class Spool implements AutoCloseable {
    private static final int MEMORY_BYTES = 1 << 20;

    private final Path folder;
    private final long mostBytes;
    private final ByteArrayOutputStream memory = new ByteArrayOutputStream(8_192);
    private @Nullable FileChannel file;
    private long length;

    Spool(Path folder, long mostBytes) {
        this.folder = folder;
        this.mostBytes = mostBytes;
    }

    /** The stream to write the answer to, which fails once it is told to stop or the answer is too large. */
    OutputStream until(AtomicBoolean stop) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (stop.get()) {
                    throw new QueryCancelledException();
                }
                length += count;
                requireFitting();
                memory.write(bytes, from, count);
                if (memory.size() > MEMORY_BYTES) {
                    spill();
                }
            }
        };
    }

    void send(Exchange exchange, String mediaType) throws IOException {
        requireFitting();
        InputStream whole = file == null
                ? new ByteArrayInputStream(memory.toByteArray())
                : Channels.newInputStream(spill().position(0));
        exchange.send(mediaType, whole, length);
    }

    private void requireFitting() {
        if (length > mostBytes) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    "The answer is larger than " + (mostBytes >> 20) + " MB; use LIMIT or `climgraph export`");
        }
    }

    private FileChannel spill() throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    folder.resolve("answer-" + UUID.randomUUID()), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        }
        memory.writeTo(Channels.newOutputStream(file));
        memory.reset();
        return file;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
