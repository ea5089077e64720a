package org.climgraph.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "growth", description = "Times a build of the papers, and one of ten times as many.")
final class GrowthPart extends Part {
    @Override
    void run(Workspace workspace) throws Exception {
        Map<String, Time> times = new LinkedHashMap<>();
        for (int count : List.of(options.papers, 10 * options.papers)) {
            times.put(count + " papers", workspace.rebuild(count));
        }
        Table.ofRatios("`build` in a heap of " + options.heap, times);
    }
}
