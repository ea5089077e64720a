package org.climgraph.fetch;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;

/** A server on a free loopback port that pages, serves ranges, throttles and breaks off. */
public final class LoopbackServer implements AutoCloseable {
    /** Limits under which a retry costs a test no time. */
    public static final Downloader.Limits QUICK =
            new Downloader.Limits(Long.MAX_VALUE, Duration.ofSeconds(20), Duration.ofMillis(1));

    /** A request as it came, with header names in any case. */
    public record Call(String path, Map<String, String> query, Map<String, String> headers) {
        public int number(String parameter, int otherwise) {
            return query.containsKey(parameter) ? Integer.parseInt(query.get(parameter)) : otherwise;
        }
    }

    /** A reply. */
    public static final class Answer {
        private final int status;
        private final byte[] body;
        private final Map<String, String> headers = new TreeMap<>();
        private boolean broken;

        public Answer(int status, byte[] body) {
            this.status = status;
            this.body = body;
        }

        public static Answer of(int status, String body) {
            return new Answer(status, body.getBytes(StandardCharsets.UTF_8));
        }

        public static Answer redirect(String location) {
            return of(301, "").header("Location", location);
        }

        public Answer header(String name, Object value) {
            headers.put(name, value.toString());
            return this;
        }

        /** Closes the connection halfway through the body. */
        public Answer brokenOff() {
            broken = true;
            return this;
        }

        public Answer gzipped() {
            Answer packed = new Answer(status, gzip(body));
            packed.headers.putAll(headers);
            return packed.header("Content-Encoding", "gzip");
        }
    }

    private final HttpServer server;
    private final Map<String, Function<Call, Answer>> routes = new ConcurrentHashMap<>();
    private final Queue<UnaryOperator<Answer>> mishaps = new ConcurrentLinkedQueue<>();
    private final List<Call> calls = new CopyOnWriteArrayList<>();

    public LoopbackServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::handle);
        server.start();
    }

    public String url(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    /** Answers a path, or every path under a first step such as {@code /works/}. Any other path gets 404. */
    public LoopbackServer on(String path, Function<Call, Answer> handler) {
        routes.put(path, handler);
        return this;
    }

    /** Serves a file with an ETag, and honours Range and If-Range. */
    public LoopbackServer file(String path, byte[] content) {
        String tag = "\"" + Arrays.hashCode(content) + "\"";
        return on(path, call -> {
            String range = call.headers().get("Range");
            if (range == null || !call.headers().getOrDefault("If-Range", tag).equals(tag)) {
                return new Answer(200, content).header("ETag", tag);
            }
            int from = Integer.parseInt(range.replaceAll("\\D", ""));
            return new Answer(206, Arrays.copyOfRange(content, from, content.length))
                    .header("ETag", tag)
                    .header("Content-Range", "bytes " + from + "-" + (content.length - 1) + "/" + content.length);
        });
    }

    /** Changes the answer to one coming request. Each call takes the next request in turn. */
    public LoopbackServer next(UnaryOperator<Answer> mishap) {
        mishaps.add(mishap);
        return this;
    }

    public LoopbackServer thenAnswer() {
        return next(answer -> answer);
    }

    public LoopbackServer thenThrottle(int retryAfterSeconds) {
        return next(answer -> Answer.of(429, "slow down").header("Retry-After", retryAfterSeconds));
    }

    public LoopbackServer thenBreakOff() {
        return next(Answer::brokenOff);
    }

    public List<Call> calls() {
        return List.copyOf(calls);
    }

    /** One page of the items, empty past their end. */
    public static <T> List<T> page(List<T> items, int offset, int size) {
        return items.stream().skip(offset).limit(size).toList();
    }

    public static byte[] gzip(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void handle(HttpExchange exchange) throws IOException {
        Call call = call(exchange);
        calls.add(call);
        String folder = call.path().substring(0, call.path().indexOf('/', 1) + 1);
        Answer answer = routes.getOrDefault(call.path(), routes.getOrDefault(folder, unknown -> Answer.of(404, "")))
                .apply(call);
        answer = Objects.requireNonNullElse(mishaps.poll(), UnaryOperator.<Answer>identity())
                .apply(answer);
        answer.headers.forEach(exchange.getResponseHeaders()::set);
        // Without this, each small reply waits for a delayed acknowledgement.
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(answer.status, answer.body.length == 0 ? -1 : answer.body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(answer.body, 0, answer.broken ? answer.body.length / 2 : answer.body.length);
            out.flush();
        }
    }

    private static Call call(HttpExchange exchange) {
        Map<String, String> query = new TreeMap<>();
        for (String pair :
                Objects.toString(exchange.getRequestURI().getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                query.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.get(0)));
        return new Call(exchange.getRequestURI().getPath(), query, headers);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
