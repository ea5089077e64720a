package org.climgraph.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "one-more", description = "Times adding one paper to no store, an empty one and ten times the papers.")
final class OneMorePart extends Part {
    @Override
    void run(Workspace workspace) throws Exception {
        int many = 10 * options.papers;
        Path large = workspace.copy(workspace.store(many), "large");
        // Not timed: the first write to a copy waits for all of it to reach the disk.
        workspace.run("build", paper(workspace, many + options.rounds), "--store", large);
        Path empty = workspace.copy(workspace.store(1), "empty");
        workspace.run("remove", GeneratedPapers.doi(0), "--store", empty);

        Map<String, List<Time>> runs = new LinkedHashMap<>();
        for (int round = 0; round < options.rounds; round++) {
            Map<String, Path> stores = new LinkedHashMap<>();
            stores.put("A store with the same imports and no paper", workspace.copy(empty, "empty-" + round));
            stores.put("No store yet", workspace.scratch("new-" + round));
            stores.put("A store of " + many + " papers", large);
            Path paper = paper(workspace, many + round);
            workspace.time(List.of("sync"));
            for (Map.Entry<String, Path> store : stores.entrySet()) {
                runs.computeIfAbsent(store.getKey(), name -> new ArrayList<>())
                        .add(workspace.run("build", paper, "--store", store.getValue()));
            }
        }
        Table.ofRatios("Adding one paper", Time.medians(runs));
    }

    private static Path paper(Workspace workspace, int number) throws IOException {
        return workspace.generator().write(workspace.scratch("paper-" + number), number, number + 1, 0);
    }
}
