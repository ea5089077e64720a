package org.climgraph.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.climgraph.bench.Client.Reply;
import picocli.CommandLine.Command;

@Command(
        name = "endpoints",
        description = "Times the server's start and other addresses, on a small and a large store.")
final class EndpointsPart extends Part {
    private static final int FEW_PAPERS = 20;
    private static final String HTML = "text/html";
    private static final String TURTLE = "text/turtle";
    private static final String CHINA = "/resource?iri=https://sws.geonames.org/1814991/";
    private static final String PAPER = "https://doi.org/" + GeneratedPapers.doi(1);

    private final Client client = new Client(Duration.ofMinutes(10));
    private final Repeats repeats = new Repeats(0.5);
    private final Map<String, List<Object>> rows = new LinkedHashMap<>();

    @Override
    void run(Workspace workspace) throws Exception {
        measure(workspace, FEW_PAPERS);
        measure(workspace, options.papers);
        String few = FEW_PAPERS + " papers";
        String many = options.papers + " papers";
        Table table = new Table("Milliseconds", "", few + ", first", "Median", many + ", first", "Median");
        rows.values().forEach(cells -> table.row(cells.toArray()));
    }

    private void measure(Workspace workspace, int papers) throws IOException, InterruptedException {
        var store = workspace.copy(workspace.store(papers), "kg");
        long start = System.nanoTime();
        try (Served served = Served.start(workspace, store)) {
            add(
                    "Start, until the copy is in memory",
                    served.isInMemory() ? (System.nanoTime() - start) / 1e6 : "-",
                    "");
            for (String page : List.of("/", "/search?q=monsoon", "/papers", "/datasets", "/map", "/gates", "/review")) {
                time("`" + page + "`", () -> client.get(served.at(page), HTML));
            }
            time("A paper's page", () -> client.get(served.at("/resource?iri=" + PAPER), HTML));
            time("A paper as Turtle", () -> client.get(served.at("/resource?iri=" + PAPER), TURTLE));
            time("China's page", () -> client.get(served.at(CHINA), HTML));
            time("China as Turtle", () -> client.get(served.at(CHINA), TURTLE));
            time("`/ontology/Model`", () -> client.get(served.at("/ontology/Model"), HTML));
            time("`/.well-known/void`", () -> client.get(served.at("/.well-known/void"), TURTLE));
            String search = "SELECT * { (?thing ?score ?words) text:query (prov:value 'drought AND monsoon' 20) }";
            time("`text:query`", () -> client.query(served.at("/sparql"), search));

            String graph = "/sparql/data?graph=" + URLEncoder.encode(graphOfPaper(served), UTF_8);
            time("A paper's graph", () -> client.get(served.at(graph), TURTLE));
            byte[] triples = client.get(served.at(graph), TURTLE).body();
            time("`/shacl` on that graph, posted", () -> client.send(served.at("/shacl"), TURTLE, TURTLE, triples));
            time("`/shacl` on the store, which is kept", () -> client.get(served.at("/shacl"), TURTLE));
        }
    }

    private String graphOfPaper(Served served) {
        String query = "SELECT ?graph { GRAPH ?graph { [] cg:statedIn <" + PAPER + "> } } LIMIT 1";
        Answer answer =
                Answer.of(query, client.query(served.at("/sparql"), query).body());
        return answer.rows().keySet().iterator().next().get(0);
    }

    private void time(String name, Supplier<Reply> request) {
        Reply first = request.get();
        if (first.status() != 200) {
            throw new IllegalStateException(name + ": " + first.fault());
        }
        add(name, first.millis(), repeats.median(request));
    }

    private void add(String name, Object first, Object median) {
        rows.computeIfAbsent(name, unused -> new ArrayList<>(List.of(name))).addAll(List.of(first, median));
    }
}
