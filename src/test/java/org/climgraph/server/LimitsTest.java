package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.server.Served.encode;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.climgraph.cli.Main;
import org.climgraph.sparql.Services;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class LimitsTest {
    private static final String ENDLESS = "{ ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }";

    @TempDir
    private Path folder;

    @Test
    void aLargeAnswerComesWholeAndALargerOneOrRequestIsRefused() {
        Store store = Stores.example(folder);
        Limits limits = new Limits(null, 4 << 20, 2);
        try (Server server =
                Server.start(store, new Server.Options("127.0.0.1", 0, limits, Services.NONE, Access.PRIVATE))) {
            Served served = new Served(server.address());
            String whole = served.query("SELECT * " + ENDLESS + " LIMIT 5000", "Accept", MediaTypes.TSV)
                    .body();
            assertThat(whole).hasSizeGreaterThan(1 << 20).hasLineCount(5001);
            HttpResponse<String> refused = served.query("SELECT * " + ENDLESS);
            assertThat(refused.statusCode()).isEqualTo(503);
            assertThat(refused.body()).startsWith("The answer is larger than 4 MB");
            assertThat(folder.resolve("run")).isDirectoryNotContaining("glob:**/answer-*");

            String padded = "ASK {}" + " ".repeat(1 << 20);
            assertThat(served.send("POST", "sparql", padded, "Content-Type", "application/sparql-query")
                            .statusCode())
                    .isEqualTo(413);
            assertThat(served.send(
                                    "POST",
                                    "sparql",
                                    "query=" + encode(padded),
                                    "Content-Type",
                                    "application/x-www-form-urlencoded")
                            .statusCode())
                    .isEqualTo(413);
        }
    }

    @Test
    void aCarelessRegularExpressionEndsWithItsTime() {
        try (Server server = Server.start(Stores.example(folder), Server.Options.local())) {
            String arguments = "'" + "a".repeat(60) + "!', '^(.*a){25}$'";
            for (String call : List.of("REGEX(" + arguments + ")", "REPLACE(" + arguments + ", '')")) {
                assertThat(new Served(server.address())
                                .get("sparql?timeout=0.2&query=" + encode("SELECT (" + call + " AS ?x) {}"))
                                .body())
                        .startsWith("The query timed out");
            }
        }
    }

    @Test
    void aFormOfUnstatedLengthAndASecondLargeUploadAreRefused() throws IOException {
        try (Server server = Server.start(Stores.example(folder), Server.Options.local())) {
            HttpURLConnection form = post(server.endpoint(), "application/x-www-form-urlencoded");
            form.getOutputStream().write(("query=" + "+".repeat(1 << 20)).getBytes(UTF_8));
            assertThat(form.getResponseCode()).isEqualTo(413);

            String triple = "<urn:x:a> <urn:x:b> <urn:x:c> .";
            HttpURLConnection first = post(server.address() + "shacl", MediaTypes.TURTLE);
            // More than a socket holds, so the server has begun to read when this returns.
            first.getOutputStream().write((triple + " ".repeat(24 << 20)).getBytes(UTF_8));
            HttpURLConnection second = post(server.address() + "shacl", MediaTypes.TURTLE);
            second.getOutputStream().write(triple.getBytes(UTF_8));
            assertThat(second.getResponseCode()).isEqualTo(429);
            assertThat(new Served(server.address())
                            .send("POST", "shacl", triple, "Content-Type", MediaTypes.TURTLE)
                            .statusCode())
                    .isEqualTo(200);
            assertThat(first.getResponseCode()).isEqualTo(200);
        }
    }

    private static HttpURLConnection post(String address, String type) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(address).toURL().openConnection();
        connection.setRequestProperty("Content-Type", type);
        connection.setChunkedStreamingMode(0);
        connection.setDoOutput(true);
        return connection;
    }

    @Test
    void aFullQueueTurnsAQueryAway() throws InterruptedException {
        ExecutorService clients = Executors.newCachedThreadPool();
        try (Workload workload = new Workload(1)) {
            Workload.Job first = workload.admit(Duration.ofMinutes(1));
            for (int i = 0; i < 4; i++) {
                clients.execute(() -> workload.admit(Duration.ofMinutes(1)).close());
            }
            while (workload.waiting() < 4) {
                Thread.sleep(5);
            }
            assertThatThrownBy(() -> workload.admit(Duration.ofMinutes(1)))
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal -> assertThat(refusal.status()).isEqualTo(429));
            first.close();
            clients.shutdown();
            assertThat(clients.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
            try (Workload.Job later = workload.admit(Duration.ofMinutes(1))) {
                assertThat(later.<String>run(stop -> "answer")).isEqualTo("answer");
            }
        } finally {
            clients.shutdown();
        }
    }

    @Test
    void aQueryThatWouldFillTheHeapIsStoppedBeforeItDoes() throws IOException, InterruptedException {
        Stores.example(folder);
        // The JVM ends at its first OutOfMemoryError, so none can have been thrown and caught.
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-XX:+UseParallelGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        "--port=0",
                        "--timeout=150",
                        "--no-public-services",
                        "--store=" + folder)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = process.inputReader()) {
            Served served = new Served(out.readLine().replace("sparql", ""));
            for (String greedy :
                    List.of("SELECT * " + ENDLESS + " ORDER BY ?l", "CONSTRUCT { [] ?b ?c, ?f, ?i, ?l } " + ENDLESS)) {
                HttpResponse<String> refused = served.query(greedy);
                assertThat(refused.statusCode()).isEqualTo(503);
                assertThat(refused.body()).contains("more memory");
            }
            assertThat(served.select("SELECT ?p { ?p a cg:Paper }")).containsExactlyInAnyOrder("paper1", "paper2");
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
