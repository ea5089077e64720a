package org.climgraph.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Setup;
import org.climgraph.schema.Report;
import org.climgraph.schema.Validation;
import org.climgraph.server.ServedReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "validate",
        description = "Prints a SHACL report on the store or on an RDF file; exits 1 on a violation.")
final class ValidateCommand extends Subcommand {
    enum Format {
        TEXT,
        TURTLE,
        HTML
    }

    @Option(names = "--data", paramLabel = "FILE", description = "An RDF file to check instead of the store.")
    private @Nullable Path data;

    @Option(
            names = "--shapes",
            paramLabel = "FILE",
            description = "Shapes to use instead of the integrity shapes and licences.")
    private @Nullable Path shapes;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), turtle or html.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        try (Climgraph graph = graph()) {
            Optional<ServedReport> served = data == null && shapes == null
                    ? ServedReport.of(graph.store(), format.name().toLowerCase(Locale.ROOT))
                    : Optional.empty();
            return served.isPresent() ? print(served.get().text(), served.get().conforms()) : check(graph);
        }
    }

    private int check(Climgraph graph) {
        Validation validation = validation(graph);
        Report report = data != null ? validation.check(data) : graph.store().readWhole(validation::check);
        String text = switch (format) {
            case TEXT -> report.text();
            case TURTLE -> report.turtle();
            case HTML -> report.html();
        };
        return print(text, report.conforms());
    }

    private int print(String report, boolean conforms) {
        out().println(report.stripTrailing());
        StandardOutput.requireWritten(out());
        return Main.exitCode(conforms);
    }

    private Validation validation(Climgraph graph) {
        if (shapes != null) {
            return Validation.ofShapes(shapes);
        }
        boolean usesStore = data == null || store.given().isPresent();
        return Validation.of((usesStore ? graph.setup() : Setup.builtIn()).schema());
    }
}
