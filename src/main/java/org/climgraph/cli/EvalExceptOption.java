package org.climgraph.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Climgraph;
import picocli.CommandLine.Option;

/** The {@code --except} option. */
final class EvalExceptOption {
    @Option(
            names = "--except",
            paramLabel = "PROPERTY",
            split = ",",
            description = "Properties to leave out, by local name.")
    private List<String> names = new ArrayList<>();

    Set<String> properties(Climgraph graph) {
        for (String name : names) {
            if (graph.setup().schema().properties().stream().map(Ids::localName).noneMatch(name::equals)) {
                throw new InputException("the store's ontology has no property '" + name + "'");
            }
        }
        return Set.copyOf(names);
    }
}
