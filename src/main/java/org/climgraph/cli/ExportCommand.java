package org.climgraph.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.query.Query;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Export;
import org.climgraph.rdf.ExportFormat;
import org.climgraph.rdf.GraphMl;
import org.climgraph.rdf.Neo4jFiles;
import org.climgraph.rdf.PropertyGraph;
import org.climgraph.store.Disk;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Store;
import org.eclipse.rdf4j.rio.RDFHandlerException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description =
                "Writes the graph as RDF, GraphML or Neo4j's CSV, or the dataset uses as CSV. Equal stores give equal bytes.")
final class ExportCommand extends Subcommand {
    private static final String GRAPHML = "graphml";
    private static final String NEO4J = "neo4j";
    private static final String CSV = "csv";
    private static final List<String> FORMATS = Stream.concat(
                    Arrays.stream(ExportFormat.values()).map(ExportFormat::toString), Stream.of(GRAPHML, NEO4J, CSV))
            .toList();

    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return FORMATS.iterator();
        }
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Formats.class,
            description = "${COMPLETION-CANDIDATES} (default: by the extension of --output, or else nquads).")
    private @Nullable String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write (default: standard output), or the folder for neo4j.")
    private @Nullable Path output;

    @ArgGroup(exclusive = false)
    private @Nullable ReleaseOptions release;

    @Override
    public Integer call() throws IOException {
        if (release != null) {
            if (format != null || output != null) {
                throw new InputException("--release takes neither --format nor --output");
            }
            try (Store opened = Store.open(store.path())) {
                release.write(opened);
            }
            return Main.DONE;
        }
        Path target = output == null || output.toString().equals("-") ? null : output;
        String chosen = chosenFormat(target);
        try (Store opened = Store.open(store.path())) {
            if (chosen.equals(NEO4J)) {
                saveForNeo4j(opened, target);
            } else if (target == null) {
                print(opened, chosen);
            } else {
                save(target, bytes -> {
                    // Without the mark, Excel reads a CSV file in the system's own encoding.
                    bytes.write((chosen.equals(CSV) ? "\ufeff" : "").getBytes(UTF_8));
                    write(opened, chosen, bytes);
                });
            }
        }
        return Main.DONE;
    }

    private String chosenFormat(@Nullable Path target) {
        if (format != null) {
            String name = format.toLowerCase(Locale.ROOT);
            if (!FORMATS.contains(name)) {
                throw new InputException(
                        "there is no format '" + format + "'; give one of " + String.join(", ", FORMATS));
            }
            return name;
        }
        if (target == null) {
            return ExportFormat.NQUADS.toString();
        }
        String extension = FilenameUtils.getExtension(target.toString()).toLowerCase(Locale.ROOT);
        return extension.equals(GRAPHML) || extension.equals(CSV)
                ? extension
                : ExportFormat.ofFile(target.toString())
                        .orElseThrow(
                                () -> new InputException(
                                        target
                                                + ": give --format, or end the name in .nq, .trig, .ttl, .nt, .jsonld, .rdf, .brf, .graphml or .csv"))
                        .toString();
    }

    private void print(Store store, String chosen) throws IOException {
        OutputStream bytes = chosen.equals(ExportFormat.BINARY.toString())
                ? new BufferedOutputStream(System.out)
                : StandardOutput.text(out());
        write(store, chosen, bytes);
        bytes.flush();
        StandardOutput.requireWritten(out());
    }

    private static void write(Store store, String chosen, OutputStream bytes) throws IOException {
        switch (chosen) {
            case GRAPHML -> GraphMl.write(PropertyGraph.of(store::forEachGraph), bytes);
            case CSV -> report(store, new OutputStreamWriter(bytes, UTF_8));
            default -> Export.write(store::forEachGraph, ExportFormat.valueOf(chosen.toUpperCase(Locale.ROOT)), bytes);
        }
    }

    private static void report(Store store, Writer writer) throws IOException {
        Query query = SavedQueries.named("dataset-report").orElseThrow().parse(Map.of());
        PrintWriter out = new PrintWriter(writer);
        boolean failed = store.query(query, answer -> {
            AnswerFormat.CSV.print(answer, query.getPrefixMapping(), out);
            return out.checkError();
        });
        if (failed) {
            throw new IOException("the report was not written in full");
        }
    }

    private static void saveForNeo4j(Store store, @Nullable Path target) throws IOException {
        if (target == null || (Files.exists(target) && !Files.isDirectory(target))) {
            throw new InputException("neo4j is two files; give --output with a folder for them");
        }
        PropertyGraph graph = PropertyGraph.of(store::forEachGraph);
        if (Files.notExists(target)) {
            Files.createDirectories(target);
        }
        save(target.resolve("nodes.csv"), bytes -> Neo4jFiles.nodes(graph, bytes));
        save(target.resolve("relationships.csv"), bytes -> Neo4jFiles.relationships(graph, bytes));
    }

    private static void save(Path file, IOConsumer<OutputStream> writer) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(file + ": --output must be a file; leave it out to write to standard output");
        }
        if (!Files.isDirectory(file.resolveSibling("."))) {
            throw new InputException(file + ": there is no such folder to write in");
        }
        try {
            Disk.replace(Files.exists(file) ? file.toRealPath() : file, writer);
        } catch (IOException | UncheckedIOException | RDFHandlerException e) {
            throw new InputException(
                    file + ": cannot write: " + ExceptionUtils.getRootCause(e).getMessage(), e);
        }
    }
}
