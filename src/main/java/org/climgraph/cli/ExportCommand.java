package org.climgraph.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Export;
import org.climgraph.rdf.ExportFormat;
import org.climgraph.store.Disk;
import org.climgraph.store.Store;
import org.eclipse.rdf4j.rio.RDFHandlerException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Writes the graph as RDF. Equal stores give equal bytes.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StoreOption folder;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "${COMPLETION-CANDIDATES} (default: by the extension of --output, or else nquads).")
    private @Nullable ExportFormat format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write (default: standard output).")
    private @Nullable Path output;

    @Override
    public Integer call() throws IOException {
        try (Store store = Store.open(folder.path())) {
            if (output == null || output.toString().equals("-")) {
                print(store, format == null ? ExportFormat.NQUADS : format);
            } else {
                save(store, output);
            }
        }
        return Main.DONE;
    }

    private void print(Store store, ExportFormat chosen) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        OutputStream bytes =
                chosen == ExportFormat.BINARY ? new BufferedOutputStream(System.out) : StandardOutput.text(out);
        Export.write(store::forEachGraph, chosen, bytes);
        bytes.flush();
        StandardOutput.requireWritten(out);
    }

    private void save(Store store, Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InputException(file + ": --output must be a file; leave it out to write to standard output");
        }
        if (!Files.isDirectory(file.resolveSibling("."))) {
            throw new InputException(file + ": there is no such folder to write in");
        }
        ExportFormat chosen = format != null
                ? format
                : ExportFormat.ofFile(file.getFileName().toString())
                        .orElseThrow(() -> new InputException(file
                                + ": give --format, or end the name in .nq, .trig, .ttl, .nt, .jsonld, .rdf or .brf"));
        try {
            Disk.replace(
                    Files.exists(file) ? file.toRealPath() : file,
                    bytes -> Export.write(store::forEachGraph, chosen, bytes));
        } catch (IOException | UncheckedIOException | RDFHandlerException e) {
            throw new InputException(
                    file + ": cannot write: " + ExceptionUtils.getRootCause(e).getMessage(), e);
        }
    }
}
