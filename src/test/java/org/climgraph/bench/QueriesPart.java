package org.climgraph.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.climgraph.bench.Client.Reply;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "queries", description = "Times the saved queries over HTTP, beside Fuseki, Oxigraph and Virtuoso.")
final class QueriesPart extends Part {
    private static final String OURS = "climgraph";

    @Option(names = "--peers", split = ",", paramLabel = "NAME", description = "The peers to run.")
    List<String> peers = Stream.of(Peer.values()).map(Peer::toString).toList();

    @Option(names = "--only", paramLabel = "REGEX", description = "The names of the queries to run.")
    String only = ".*";

    @Option(names = "--seconds", paramLabel = "N", description = "How long a query is warmed up, and then timed.")
    double seconds = 0.4;

    @Option(names = "--patience", paramLabel = "SECONDS", description = "How long a peer may take over an answer.")
    int patience = 5;

    private final Map<QueryText, Answer> expected = new LinkedHashMap<>();
    private final Map<String, Results> results = new LinkedHashMap<>();

    /** For each query, either its median in milliseconds or why it has none. */
    private record Results(Map<QueryText, Double> millis, Map<QueryText, String> faults) {}

    @Override
    void run(Workspace workspace) throws Exception {
        List<QueryText> queries = SavedQueries.all().stream()
                .filter(query -> query.name().matches(only) && !query.text().contains("SERVICE"))
                .toList();
        Path store = workspace.copy(workspace.store(options.papers), "kg");
        results.put(OURS, measure(queries, () -> Served.start(workspace, store).endpoint(), true));
        for (Peer peer : Peer.values()) {
            if (peers.stream().noneMatch(peer.toString()::equalsIgnoreCase)) {
                continue;
            }
            if (peer.missing().isPresent()) {
                System.out.println(
                        "\n" + peer + " is left out: " + peer.missing().get());
            } else {
                Path folder = loaded(peer, workspace, store);
                results.put(peer.toString(), measure(queries, () -> peer.start(folder), false));
            }
        }
        printTimes();
        printRatios();
    }

    /** The peer's database is kept beside the store, until that is made afresh. */
    private Path loaded(Peer peer, Workspace workspace, Path copy) throws IOException, InterruptedException {
        Path store = workspace.store(options.papers);
        Path folder = store.resolveSibling(store.getFileName() + "-" + peer);
        Path stamp = folder.resolve("loaded");
        String made = Files.getLastModifiedTime(store).toString();
        if (!Files.exists(stamp) || !Files.readString(stamp).equals(made)) {
            Path triples = workspace.scratch("merged.nt");
            if (!Files.exists(triples)) {
                workspace.run("export", "--store", copy, "--output", triples);
            }
            FileUtils.deleteDirectory(folder.toFile());
            peer.load(folder, triples);
            Files.writeString(stamp, made);
        }
        return folder;
    }

    /** One server runs at a time. It answers each query for the check, then for its warm-up, and then for the clock. */
    private Results measure(List<QueryText> queries, Callable<Endpoint> start, boolean ours) throws Exception {
        Client checking = new Client(Duration.ofSeconds(ours ? 60 : patience));
        Results found = new Results(new LinkedHashMap<>(), new HashMap<>());
        Endpoint endpoint = start.call();
        try {
            for (QueryText query : queries) {
                Reply reply = checking.query(endpoint.address(), query.text());
                if (ours && reply.status() != 200) {
                    throw new IllegalStateException(query.name() + ": " + reply.fault());
                }
                fault(query, reply)
                        .ifPresentOrElse(
                                fault -> found.faults.put(query, fault), () -> found.millis.put(query, reply.millis()));
                if (reply.status() == 0) {
                    // It has crashed, or is still at work and would slow the queries that follow.
                    endpoint.close();
                    endpoint = start.call();
                }
            }
            URI address = endpoint.address();
            found.millis.forEach((query, first) -> {
                if (first < seconds * 1000) {
                    time(address, query, first);
                }
            });
            found.millis.replaceAll((query, first) -> time(address, query, first));
            return found;
        } finally {
            endpoint.close();
        }
    }

    /** The better of two ways to connect: on an open connection, some servers wait 40 ms for TCP's acknowledgement. */
    private double time(URI address, QueryText query, double first) {
        Repeats repeats = new Repeats(seconds / 2);
        return Stream.of(false, true)
                .limit(first < seconds * 1000 ? 2 : 1)
                .map(keep -> new Client(Duration.ofMinutes(5), keep))
                .mapToDouble(client -> repeats.median(() -> client.query(address, query.text())))
                .min()
                .orElseThrow();
    }

    private Optional<String> fault(QueryText query, Reply reply) {
        if (reply.status() != 200) {
            return Optional.of(
                    reply.fault().contains("SocketTimeout") ? "no answer in " + patience + " s" : reply.fault());
        }
        Answer answer = Answer.of(query.text(), reply.body());
        return answer.differenceFrom(expected.computeIfAbsent(query, unused -> answer));
    }

    private void printTimes() {
        List<String> columns = new ArrayList<>(List.of("Query", "Rows"));
        columns.addAll(results.keySet());
        Table table = new Table(
                "Saved queries at " + options.papers + " papers, median milliseconds", columns.toArray(String[]::new));
        expected.forEach((query, answer) -> {
            List<Object> cells = new ArrayList<>(List.of(query.name(), answer.size()));
            results.values().forEach(its -> cells.add(its.millis.containsKey(query) ? its.millis.get(query) : "-"));
            table.row(cells.toArray());
        });
        Table left = new Table("Left out of a peer's mean", "Peer", "Query", "Why");
        results.forEach((peer, its) -> expected.keySet().stream()
                .filter(its.faults::containsKey)
                .forEach(query -> left.row(peer, query.name(), its.faults.get(query))));
    }

    private void printRatios() {
        Map<QueryText, Double> ours = results.remove(OURS).millis;
        Table table = new Table(
                "A peer's time over ours", "Peer", "Queries", "Geometric mean", "Lowest", "For", "Peer is quicker in");
        results.forEach((peer, its) -> {
            Map<String, Double> ratios = new HashMap<>();
            its.millis.forEach((query, millis) -> ratios.put(query.name(), millis / ours.get(query)));
            ratios.entrySet().stream()
                    .min(Comparator.comparingDouble(Map.Entry::getValue))
                    .ifPresent(lowest -> table.row(
                            peer,
                            ratios.size(),
                            Math.exp(ratios.values().stream()
                                            .mapToDouble(Math::log)
                                            .sum()
                                    / ratios.size()),
                            lowest.getValue(),
                            lowest.getKey(),
                            ratios.values().stream().filter(ratio -> ratio < 1).count()));
        });
    }
}
