package org.climgraph.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A scripted model on the loopback interface, which speaks each provider's wire format. */
public final class ModelServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private volatile Function<Call, Response> script;

    /** A request, with header names in lower case. */
    public record Call(String path, Map<String, String> headers, JsonNode body, long nanos) {
        /** The name of the list that the reply must have. */
        public String list() {
            return schema().path("properties").fieldNames().next();
        }

        public JsonNode schema() {
            return body.findParent("properties");
        }

        /** In OpenAI's format. */
        public String instructions() {
            return body.at("/messages/0/content").asText();
        }

        /** In OpenAI's format. */
        public String text() {
            return body.at("/messages/1/content").asText();
        }

        /** The numbered questions, in order. */
        public List<String> questions() {
            return Splitter.onPattern("(?m)^id: \\d+$")
                    .splitToStream(text())
                    .skip(1)
                    .toList();
        }

        /** A reply with these rows. */
        public Response rows(List<? extends Map<String, ?>> rows) {
            return says(JSON.valueToTree(Map.of(list(), rows)).toString());
        }

        /** A reply with one row for each numbered question. */
        public Response each(Function<String, Map<String, ?>> answer) {
            List<Map<String, Object>> rows = new ArrayList<>();
            for (String question : questions()) {
                Map<String, Object> row = new HashMap<>(answer.apply(question));
                row.put("id", rows.size() + 1);
                rows.add(row);
            }
            return rows(rows);
        }

        /** Finds nothing, supports every claim, chooses no option and takes every name for a concept. */
        public Response agreeably() {
            return each(question -> Map.of("verdict", "supported", "source", "own", "option", 0, "kind", "concept"));
        }

        public Response says(String words) {
            return says(
                    words,
                    path.contains(":generateContent") ? "STOP" : path.endsWith("/messages") ? "end_turn" : "stop");
        }

        /** A reply of 120 tokens in, 20 of them cached where the provider tells, and 30 out. */
        public Response says(String words, String finishReason) {
            String form = """
                    {"choices":[{"index":0,"message":{"role":"assistant","content":%s},"finish_reason":"%s"}],
                     "usage":{"prompt_tokens":120,"completion_tokens":30,"prompt_tokens_details":{"cached_tokens":20}}}""";
            if (path.contains(":generateContent")) {
                form = """
                        {"candidates":[{"content":{"role":"model","parts":[{"text":%s}]},"finishReason":"%s"}],
                         "usageMetadata":{"promptTokenCount":120,"cachedContentTokenCount":20,"candidatesTokenCount":25,
                          "thoughtsTokenCount":5,"totalTokenCount":150}}""";
            } else if (path.endsWith("/messages")) {
                form = """
                        {"type":"message","role":"assistant","content":[{"type":"text","text":%s}],"stop_reason":"%s",
                         "usage":{"input_tokens":100,"cache_read_input_tokens":20,"output_tokens":30}}""";
            } else if (path.endsWith("/api/chat")) {
                form = """
                        {"model":"m","message":{"role":"assistant","content":%s},"done":true,"done_reason":"%s",
                         "prompt_eval_count":120,"eval_count":30}""";
            }
            return new Response(200, String.format(Locale.ROOT, form, JSON.valueToTree(words), finishReason));
        }
    }

    public record Response(int status, String body, Map<String, String> headers) {
        public Response(int status, String body) {
            this(status, body, Map.of());
        }
    }

    public ModelServer(Function<Call, Response> script) throws IOException {
        this.script = script;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public List<Call> calls() {
        return List.copyOf(calls);
    }

    /** Follows another script from now on, and forgets the calls so far. */
    public void play(Function<Call, Response> other) {
        script = other;
        calls.clear();
    }

    /** Limits under which a test does not wait. */
    public static Limits limits(long budget, int concurrency, int passageTokens) {
        return new Limits(
                budget, concurrency, 600_000, Duration.ofSeconds(30), passageTokens, 1000, 1, Duration.ofMillis(1));
    }

    public Models models(String model, String key, Limits limits) {
        Endpoint endpoint = Endpoint.of(
                model, url(), Map.of("OPENAI_API_KEY", key, "GEMINI_API_KEY", key, "ANTHROPIC_API_KEY", key));
        return Models.connect(new Models.Settings(endpoint, endpoint, limits, false));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, String> headers = new HashMap<>();
            exchange.getRequestHeaders()
                    .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
            Call call = new Call(
                    exchange.getRequestURI().toString(),
                    headers,
                    JSON.readTree(exchange.getRequestBody()),
                    System.nanoTime());
            calls.add(call);
            Response response = script.apply(call);
            response.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(response.status(), 0);
            exchange.getResponseBody().write(response.body().getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
