package org.climgraph.cli;

import java.util.List;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Removal;
import org.climgraph.rdf.Paper;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Takes papers out of the graph and deletes their text from the store.")
final class RemoveCommand extends Subcommand {
    @Parameters(
            paramLabel = "PAPER",
            arity = "1..*",
            description = "A path, file name, DOI or IRI; or the path of imported candidates.")
    private List<String> names;

    @Override
    public Integer call() {
        Removal removal;
        try (Climgraph graph = graph()) {
            removal = graph.remove(names);
        }
        removal.files().forEach(file -> out().println(Faults.oneLine("Removed " + file)));
        for (Paper paper : removal.remaining()) {
            out().println(Faults.oneLine("\"" + paper.title() + "\" stays, read from "
                    + paper.renditions().get(0).fileName()));
        }
        removal.failures().forEach(err()::println);
        return Main.exitCode(removal.failures().isEmpty());
    }
}
