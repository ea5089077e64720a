package org.climgraph.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.store.SavedQueries;
import picocli.CommandLine.Command;

@Command(name = "query-command", description = "Times `query` on a small store, beside Jena's tdb2.tdbquery.")
final class QueryCommandPart extends Part {
    private static final int PAPERS = 20;
    private static final String QUERY = "facts";

    @Override
    void run(Workspace workspace) throws Exception {
        Path store = workspace.copy(workspace.store(PAPERS), "kg");
        Path database = workspace.copy(store.resolve("tdb2"), "tdb2");
        String text = SavedQueries.named(QUERY).orElseThrow().text();
        Path file = Files.writeString(workspace.scratch("query.rq"), text);
        List<String> tdbquery = List.of(
                "tdb2.tdbquery",
                "--loc=" + database,
                "--set=tdb2:unionDefaultGraph=true",
                "--results=json",
                "--query=" + file);
        List<String> tuned = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC"));
        tuned.addAll(tdbquery);

        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("`tdb2.tdbquery`", Peer.jena(tdbquery.toArray(String[]::new)));
        commands.put("`tdb2.tdbquery`, the launcher's compiler and collector", Peer.jena(tuned.toArray(String[]::new)));
        commands.put("`query`", Workspace.climgraph("query", file, "--format", "json", "--store", store));
        Map<String, List<Time>> runs = new LinkedHashMap<>();
        List<Answer> answers = new ArrayList<>();
        for (int round = 0; round < options.rounds; round++) {
            for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                runs.computeIfAbsent(command.getKey(), name -> new ArrayList<>())
                        .add(workspace.time(command.getValue()));
                answers.add(Answer.of(text, Files.readAllBytes(workspace.output())));
            }
        }
        if (answers.stream().distinct().count() > 1) {
            throw new IllegalStateException("the commands give different answers");
        }
        Map<String, Time> medians = new LinkedHashMap<>();
        runs.forEach((name, times) -> medians.put(name, Time.median(times)));
        Table.ofRatios(
                "`" + QUERY + "` on " + PAPERS + " papers, " + answers.get(0).size() + " rows", medians);
    }
}
