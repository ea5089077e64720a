package org.climgraph.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.climgraph.llm.Models;
import org.climgraph.pipeline.Annotator;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "annotate",
        description = "Prints what is found in each file as a line of JSON. Uses a store only if --store names one.")
final class AnnotateCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Papers, or folders and zips of them.")
    private List<Path> paths;

    @Mixin
    private OntologyOption ontology;

    @Mixin
    private ModelOptions model;

    @Override
    public Integer call() {
        try (Models models = model.connect(false);
                Climgraph graph = graph()) {
            Setup setup = ontology.setup(store, graph);
            ProgressBar messages = new ProgressBar(err(), false);
            Consumer<String> print = line -> {
                out().println(line);
                StandardOutput.requireWritten(out());
            };
            boolean whole = new Annotator(setup, models).annotate(paths, print, messages);
            return ModelOptions.conclude(whole, models, err());
        }
    }
}
