package org.climgraph.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Evolution;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Report;
import org.climgraph.pipeline.impact.Impact;
import org.climgraph.schema.OntologyCheck.Problem;
import org.climgraph.schema.Reference;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.schema.StartingSchema;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "ontology", description = "Checks, previews and applies changes to the ontology and shapes.")
final class OntologyCommand {
    private static final String FOLDER = "A folder with ontology/ and shapes/ in it.";
    private static final String OPTIONAL_FOLDER = FOLDER + " Without it: the store's schema, or else the built-in one.";

    enum Format {
        TEXT,
        MARKDOWN,
        HTML,
        TURTLE
    }

    @Spec
    private CommandSpec spec;

    @Command(name = "check", description = "Finds mistakes in an ontology and its shapes; exits 1 if there are any.")
    int check(
            @Parameters(paramLabel = "DIR", arity = "0..1", description = OPTIONAL_FOLDER) @Nullable Path folder,
            @Mixin StoreOption store) {
        Schema schema = folder == null ? current(store) : read(folder);
        List<Problem> problems = Evolution.check(schema);
        print(problems, out());
        schema.alignments()
                .forEach((builtIn, own) -> out().println(Faults.oneLine(
                        "note: every cg:" + schema.name(builtIn) + " is reported as " + schema.name(own))));
        long errors =
                problems.stream().filter(problem -> problem.kind().isError()).count();
        out().println((problems.isEmpty()
                        ? "No problems"
                        : "Errors: " + errors + ", warnings: " + (problems.size() - errors))
                + " in "
                + (folder != null ? folder : usesStore(store) ? "the schema of " + store.path() : "the built-in schema")
                + " (" + schema.licences().size() + " licences, version " + schema.version() + ").");
        return Main.exitCode(problems.isEmpty());
    }

    @Command(name = "diff", description = "Shows what a schema would do to the store; exits 1 if it breaks something.")
    int diff(
            @Parameters(paramLabel = "DIR", description = FOLDER) Path folder,
            @Option(
                            names = "--format",
                            paramLabel = "FORMAT",
                            defaultValue = "text",
                            description = "text (the default), markdown, html, or turtle for a sh:ValidationReport.")
                    Format format,
            @Option(names = "--exhaustive", description = "Derive every paper, and validate and query the whole store.")
                    boolean exhaustive,
            @Mixin StoreOption store) {
        Schema proposed = read(folder);
        Impact impact = inStore(store, graph -> {
            try (ProgressBar progress = new ProgressBar(spec.commandLine().getErr())) {
                return graph.evolution().diff(proposed, exhaustive, progress);
            }
        });
        write(
                switch (format) {
                    case TEXT -> impact.text();
                    case MARKDOWN -> impact.markdown();
                    case HTML -> impact.html();
                    case TURTLE -> impact.report().turtle();
                });
        return impact.breaks() ? Main.PROBLEMS : Main.DONE;
    }

    @Command(name = "apply", description = "Puts a schema in force, and derives the graph again in the same commit.")
    int apply(
            @Parameters(paramLabel = "DIR", description = FOLDER) Path folder,
            @Option(names = "--force", description = "Apply it even if 'ontology check' finds new errors.")
                    boolean force,
            @Mixin StoreOption store) {
        Schema proposed = read(folder);
        PrintWriter err = spec.commandLine().getErr();
        return inStore(store, graph -> {
            String before = graph.setup().schema().version();
            List<Problem> errors = force ? List.of() : graph.evolution().newErrors(proposed);
            if (!errors.isEmpty()) {
                print(errors, err);
                err.println("Nothing was changed. Mend these errors, or apply with --force.");
                return Main.PROBLEMS;
            }
            Report report;
            try (ProgressBar progress = new ProgressBar(err)) {
                report = graph.evolution().apply(proposed, progress);
            }
            out().println("Version " + proposed.version() + " is in force. Papers: " + report.papers() + ", claims: "
                    + report.tally().claims() + ".");
            if (!before.equals(proposed.version())) {
                out().println("To go back: 'ontology init DIR --at " + before + "', then 'ontology apply DIR'.");
            }
            return Main.exitCode(report.failures().isEmpty());
        });
    }

    @Command(
            name = "init",
            description = "Writes the store's schema, or else the built-in one, to a folder for editing.")
    int init(
            @Parameters(paramLabel = "DIR", description = "The folder to write.") Path folder,
            @Option(names = "--from", paramLabel = "FILE", description = "Start from this OWL ontology instead.")
                    @Nullable
                    Path from,
            @Option(names = "--at", paramLabel = "VERSION", description = "Write a version that was in force earlier.")
                    @Nullable
                    String version,
            @Mixin StoreOption store) {
        if (from != null && version != null) {
            throw new InputException("give --from or --at, not both");
        }
        SchemaFiles files = from != null
                ? StartingSchema.from(from)
                : version != null
                        ? inStore(store, graph -> graph.evolution().version(version))
                        : current(store).files();
        files.write(folder).forEach(out()::println);
        return Main.DONE;
    }

    @Command(
            name = "suggest",
            description = "Ranks unlicensed patterns by their evidence, with a shape to paste for each.")
    int suggest(
            @Option(names = "--limit", paramLabel = "N", defaultValue = "20", description = "How many (default: 20).")
                    int limit,
            @Mixin StoreOption store) {
        if (limit < 1) {
            throw new InputException("--limit must be 1 or more");
        }
        write(inStore(store, graph -> graph.evolution().suggest(limit)));
        return Main.DONE;
    }

    @Command(name = "docs", description = "Writes reference pages in Markdown, with diagrams of the licences.")
    int docs(
            @Parameters(paramLabel = "DIR", arity = "0..1", description = OPTIONAL_FOLDER) @Nullable Path folder,
            @Option(
                            names = "--output",
                            paramLabel = "DIR",
                            defaultValue = "ontology-reference",
                            description = "The folder to write (default: ./ontology-reference).")
                    Path output,
            @Mixin StoreOption store)
            throws IOException {
        Map<String, String> pages = new TreeMap<>(Reference.pages(folder == null ? current(store) : read(folder)));
        Path index = output.resolve("README.md");
        if (Files.exists(index) && !Files.readString(index).contains("written by `climgraph ontology docs`")) {
            throw new InputException(
                    index + ": is not an ontology reference, and would be overwritten; name another folder");
        }
        Files.createDirectories(output);
        for (Map.Entry<String, String> page : pages.entrySet()) {
            out().println(Files.writeString(output.resolve(page.getKey()), page.getValue()));
        }
        return Main.DONE;
    }

    private static Schema read(Path folder) {
        return Schema.of(SchemaFiles.read(folder));
    }

    private static boolean usesStore(StoreOption store) {
        return store.given().isPresent() || Store.exists(store.path());
    }

    private static Schema current(StoreOption store) {
        return usesStore(store) ? inStore(store, graph -> graph.setup().schema()) : Schema.builtIn();
    }

    private static <T> T inStore(StoreOption store, Function<Climgraph, T> work) {
        try (Climgraph graph = Climgraph.at(store.path())) {
            return work.apply(graph);
        }
    }

    private static void print(List<Problem> problems, PrintWriter writer) {
        problems.forEach(problem -> writer.println((problem.kind().isError() ? "error" : "warning") + " ["
                + problem.kind().name().toLowerCase(Locale.ROOT).replace('_', '-') + "]: "
                + Faults.oneLine(problem.message())));
    }

    private void write(String text) {
        out().println(text.stripTrailing());
        StandardOutput.requireWritten(out());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
