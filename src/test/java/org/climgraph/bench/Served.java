package org.climgraph.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;

/** {@code climgraph serve} on a store, with its default limits. */
record Served(Endpoint endpoint) implements AutoCloseable {
    private static final Client CLIENT = new Client(Duration.ofSeconds(30));
    private static final Duration LONGEST_FILL = Duration.ofMinutes(3);
    private static final Pattern HEAP = Pattern.compile("jvm_memory_used_bytes\\{area=\"heap\".*} (\\S+)");
    private static final double MEGABYTE = 1 << 20;

    /** Starts it and waits for its copy in memory, or for as long as one would take if the store is too large. */
    static Served start(Workspace workspace, Path store) throws IOException, InterruptedException {
        int port = Endpoint.freePort();
        Served served = new Served(Endpoint.start(
                workspace.process(Workspace.climgraph("serve", "--store", store, "--port", port)),
                workspace.scratch("serve.log"),
                URI.create("http://127.0.0.1:" + port + "/sparql")));
        long deadline = System.nanoTime() + LONGEST_FILL.toNanos();
        while (!served.isInMemory() && System.nanoTime() < deadline) {
            Thread.sleep(100);
        }
        return served;
    }

    URI at(String path) {
        return endpoint.address().resolve(path);
    }

    boolean isInMemory() {
        return CLIENT.get(at("/health"), "*/*").text().contains("\"inMemory\":true");
    }

    /** Includes garbage. */
    double heapMegabytes() {
        return HEAP.matcher(CLIENT.get(at("/metrics"), "*/*").text())
                        .results()
                        .mapToDouble(pool -> Double.parseDouble(pool.group(1)))
                        .sum()
                / MEGABYTE;
    }

    /** Leaves out the database's mapped files. Only Linux tells it; elsewhere it is 0. */
    double residentMegabytes() throws IOException {
        Path status = Path.of("/proc", Long.toString(endpoint.process().pid()), "status");
        return Files.exists(status)
                ? Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("RssAnon:"))
                        .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                        .sum()
                : 0;
    }

    @Override
    public void close() {
        endpoint.close();
    }
}
