package org.climgraph.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.bench.Client.Reply;
import org.climgraph.model.Ids;
import org.climgraph.pipeline.BuildOptions;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.publish.Target;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "publish", description = "Publishes a store and then a change to each peer, and compares the answers.")
final class PublishPart extends Part {
    private static final QueryText EVERYTHING = new QueryText("all triples", "SELECT ?s ?p ?o { ?s ?p ?o }");
    private static final int UNUSED_NUMBER = 900_000;

    @Option(names = "--from", paramLabel = "PATH", description = "Papers to use in place of 200 generated ones.")
    List<Path> from = List.of();

    @Option(names = "--peers", split = ",", paramLabel = "NAME", description = "The stores to publish to.")
    List<Peer> peers = List.of(Peer.OXIGRAPH, Peer.VIRTUOSO);

    private final Map<QueryText, Answer> expected = new LinkedHashMap<>();
    private final Map<Peer, Endpoint> endpoints = new LinkedHashMap<>();
    private final List<List<Object>> differences = new ArrayList<>();

    @Override
    void run(Workspace workspace) throws Exception {
        Path store = from.isEmpty() ? workspace.copy(workspace.store(200), "kg") : workspace.scratch("kg");
        Path changing = workspace.generator().write(workspace.scratch("changing"), UNUSED_NUMBER, UNUSED_NUMBER + 1, 0);
        try (Climgraph graph = Climgraph.at(store)) {
            graph.build(Stream.concat(from.stream(), Stream.of(changing)).toList(), BuildOptions.DEFAULT, Progress.NONE)
                    .failures()
                    .forEach(System.out::println);
        }
        try {
            start(workspace);
            Table table = new Table(
                    "Publishing", "Peer", "Step", "Graphs sent", "Triples", "Removed", "Wall seconds", "Equal answers");
            publish(workspace, store, "whole", table);

            // One paper replaced, one added and one removed.
            workspace.generator().write(changing, UNUSED_NUMBER, UNUSED_NUMBER + 2, 1);
            workspace.run("remove", "--store", store, paperWithMostClaims(store));
            workspace.run("build", "--store", store, changing);
            publish(workspace, store, "change", table);
        } finally {
            endpoints.values().forEach(Endpoint::close);
        }
        if (!differences.isEmpty()) {
            Table table = new Table("Answers that differ", "Peer", "Step", "Query", "How");
            differences.forEach(difference -> table.row(difference.toArray()));
        }
        if (differences.stream().anyMatch(difference -> difference.contains(EVERYTHING.name()))) {
            throw new IllegalStateException("a peer's triples are not the store's");
        }
    }

    private void start(Workspace workspace) throws IOException, InterruptedException {
        for (Peer peer : peers) {
            if (peer.missing().isPresent()) {
                System.out.println(
                        "\n" + peer + " is left out: " + peer.missing().get());
            } else {
                endpoints.put(peer, peer.start(workspace.scratch(peer.toString())));
            }
        }
    }

    private void publish(Workspace workspace, Path store, String step, Table table)
            throws IOException, InterruptedException {
        expect(store);
        for (Map.Entry<Peer, Endpoint> target : endpoints.entrySet()) {
            Peer peer = target.getKey();
            String queries = target.getValue().address().toString().replaceFirst("\\?.*", "");
            List<String> command = new ArrayList<>(List.of("env"));
            String updates = queries.replace("/query", "/update");
            if (peer == Peer.VIRTUOSO) {
                // The login of a new database, by Digest.
                command.addAll(List.of(Target.USER + "=dba", Target.PASSWORD + "=dba"));
                updates += "-auth";
            }
            command.addAll(Workspace.climgraph("publish", updates, "--store", store));
            Time time = workspace.time(command);
            List<Long> counts = Files.readAllLines(workspace.output()).stream()
                    .map(line -> Long.valueOf(line.replaceAll("\\D", "")))
                    .toList();
            String equal = compare(peer, step, queries) + " of " + expected.size();
            table.row(peer, step, counts.get(0), counts.get(1), counts.get(2), time.wall(), equal);
        }
    }

    private int compare(Peer peer, String step, String queries) {
        URI merged =
                URI.create(queries + "?default-graph-uri=" + URLEncoder.encode(Ids.DEFAULT_BASE + "graph/all", UTF_8));
        Client client = new Client(Duration.ofMinutes(1));
        int before = differences.size();
        expected.forEach((query, answer) -> {
            Reply reply = client.query(merged, query.text());
            Optional<String> difference = reply.status() == 200
                    ? Answer.of(query.text(), reply.body()).differenceFrom(answer)
                    : Optional.of(reply.fault());
            difference.ifPresent(words -> differences.add(List.of(peer, step, query.name(), words)));
        });
        return expected.size() - (differences.size() - before);
    }

    private void expect(Path folder) {
        List<QueryText> queries = new ArrayList<>(SavedQueries.all());
        queries.removeIf(query -> query.text().contains("SERVICE"));
        queries.add(EVERYTHING);
        try (Store store = Store.open(folder)) {
            for (QueryText query : queries) {
                expected.put(query, store.query(query.parse(Map.of()), it -> Answer.of(query.text(), it.rowSet())));
            }
        }
    }

    private static String paperWithMostClaims(Path folder) {
        QueryText query = new QueryText(
                "", "SELECT ?paper { ?claim cg:statedIn ?paper } GROUP BY ?paper ORDER BY DESC(COUNT(*)) LIMIT 1");
        try (Store store = Store.open(folder)) {
            return store.query(
                    query.parse(Map.of()), it -> it.rowSet().next().get("paper").getURI());
        }
    }
}
