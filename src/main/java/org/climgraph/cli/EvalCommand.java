package org.climgraph.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.climgraph.extract.dataset.Signals;
import org.climgraph.llm.Models;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Variant;
import org.climgraph.pipeline.eval.Evaluation;
import org.climgraph.pipeline.eval.Extractor;
import org.climgraph.pipeline.eval.LabelFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "eval",
        description = "Scores extraction on labelled papers, of which every third is set aside and scored apart.",
        subcommands = {EvalSampleCommand.class, EvalSheetCommand.class, EvalStoreCommand.class})
final class EvalCommand extends Subcommand {
    enum Scope {
        NONE,
        TUNING,
        ALL;

        Set<Evaluation.Part> parts() {
            return switch (this) {
                case NONE -> Set.of();
                case TUNING -> EnumSet.of(Evaluation.Part.TUNING);
                case ALL -> EnumSet.allOf(Evaluation.Part.class);
            };
        }
    }

    @Parameters(
            paramLabel = "LABELS",
            arity = "0..1",
            description = "A file of corrected 'annotate' lines, or the folder of a public set.")
    private @Nullable Path labels;

    @Option(names = "--set", paramLabel = "NAME", description = "The public set's name (default: the folder's).")
    private @Nullable String set;

    @Option(
            names = "--errors",
            paramLabel = "PART",
            description = "Whose errors to list: tuning (the default), all or none.")
    private Scope errors = Scope.TUNING;

    @Option(names = "--tuning-only", description = "Leave the set-aside third unread.")
    private boolean tuningOnly;

    @Option(
            names = "--without",
            paramLabel = "NAME",
            split = ",",
            description = "Gates or retrieval signals to switch off.")
    private List<String> without = new ArrayList<>();

    @Option(
            names = "--retrieval-threshold",
            paramLabel = "SCORE",
            description = "From which a passage is read for datasets (default: ${DEFAULT-VALUE}).")
    private double threshold = Signals.DEFAULT.threshold();

    @Mixin
    private OntologyOption ontology;

    @Mixin
    private ModelOptions model;

    @Override
    public Integer call() throws IOException {
        if (labels == null) {
            throw new InputException("give the labels to score; see 'climgraph eval --help'");
        }
        LabelFormat format = LabelFormat.of(set, labels);
        try (Models models = model.connect(false);
                Climgraph graph = graph()) {
            Extractor extractor =
                    new Extractor(ontology.setup(store, graph), models, Variant.without(without, threshold));
            Evaluation evaluation;
            try (ProgressBar progress = new ProgressBar(err())) {
                evaluation = Evaluation.of(
                        labels, format, extractor, (tuningOnly ? Scope.TUNING : Scope.ALL).parts(), progress);
            }
            TextTable.print(errors.parts().stream().map(evaluation::errors).toList(), out());
            TextTable.print(evaluation.scores(), out());
            return ModelOptions.conclude(evaluation.isWhole(), models, err());
        }
    }
}
