package org.climgraph.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The body of a reply as a stream that gives up on silence: HttpClient's own time-out ends with the headers. */
final class Body extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
    private record Signal(List<ByteBuffer> buffers, boolean last, boolean broken) {}

    private final BlockingQueue<Signal> signals = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Deque<ByteBuffer> buffers = new ArrayDeque<>();
    private final Duration patience;
    private boolean ended;

    Body(Duration patience) {
        this.patience = patience;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription.complete(given);
        given.request(1);
    }

    @Override
    public void onNext(List<ByteBuffer> item) {
        signals.add(new Signal(item, false, false));
    }

    @Override
    public void onError(Throwable fault) {
        signals.add(new Signal(List.of(), true, true));
    }

    @Override
    public void onComplete() {
        signals.add(new Signal(List.of(), true, false));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        while (buffers.isEmpty() || !buffers.element().hasRemaining()) {
            if (buffers.poll() == null) {
                if (ended) {
                    return -1;
                }
                await();
            }
        }
        int count = Math.min(length, buffers.element().remaining());
        buffers.element().get(into, offset, count);
        return count;
    }

    private void await() throws IOException {
        try {
            Signal signal = signals.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (signal == null) {
                throw new HttpTimeoutException("silence");
            }
            if (signal.broken()) {
                throw new IOException("the reply broke off");
            }
            buffers.addAll(signal.buffers());
            ended = signal.last();
            subscription.join().request(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public void close() {
        if (!ended) {
            subscription.join().cancel();
        }
    }
}
