package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Export;
import org.climgraph.rdf.ExportFormat;
import org.climgraph.rdf.ReleaseRecord;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;
import org.eclipse.rdf4j.rio.RDFHandlerException;

/** Writes a folder that can be deposited and cited. Equal stores give equal files. */
public final class Release {
    private static final String DUMP = "graph.nq.gz";

    private final Path folder;
    private final SortedMap<String, String> checksums = new TreeMap<>();

    private Release(Path folder) {
        this.folder = folder;
    }

    /** Writes the release to a new or empty folder, which appears only when it is whole. */
    public static void write(Store store, ReleaseRecord.Citation citation, Path target) {
        Path whole = target.toAbsolutePath().normalize();
        Path partial = whole.resolveSibling("." + whole.getFileName() + "-" + UUID.randomUUID());
        try {
            if (Files.exists(whole) && !(Files.isDirectory(whole) && PathUtils.isEmptyDirectory(whole))) {
                throw new InputException(target + ": a release needs a new or empty folder");
            }
            // The dump, its counts and its schema must be of one state.
            Lock lock = store.lockForWriting();
            try (lock) {
                new Release(Files.createDirectories(partial)).fill(store, citation);
            }
            Files.deleteIfExists(whole);
            Files.move(partial, whole);
        } catch (IOException | UncheckedIOException | RDFHandlerException e) {
            throw new InputException(
                    target + ": cannot write: " + ExceptionUtils.getRootCause(e).getMessage(), e);
        } finally {
            FileUtils.deleteQuietly(partial.toFile());
        }
    }

    private void fill(Store store, ReleaseRecord.Citation citation) throws IOException {
        Path dump = folder.resolve(DUMP);
        try (OutputStream out = new BufferedOutputStream(new GZIPOutputStream(Files.newOutputStream(dump)))) {
            Export.write(store::forEachGraph, ExportFormat.NQUADS, out);
        }
        String checksum = sum(DUMP);
        ReleaseRecord.Dump described = new ReleaseRecord.Dump(DUMP, Files.size(dump), checksum);
        Setup setup = Setup.in(store.ledger()).orElseGet(Setup::builtIn);
        for (Map.Entry<String, String> file : setup.schema().files().contents().entrySet()) {
            add(file.getKey(), file.getValue());
        }
        ReleaseRecord record =
                store.read(graphs -> ReleaseRecord.of(graphs.getDefaultGraph(), setup.iris(), citation, described));
        add("dataset.ttl", record.turtle());
        for (String page : List.of("README.md", "LICENCES.md")) {
            String template = Classpath.text(Release.class, "release/" + page);
            add(page, Mustache.compiler().escapeHTML(false).compile(template).execute(record.facts()));
        }
        Files.writeString(
                folder.resolve("SHA256SUMS"),
                checksums.entrySet().stream()
                        .map(file -> file.getValue() + "  " + file.getKey() + "\n")
                        .collect(Collectors.joining()));
    }

    private void add(String name, String text) throws IOException {
        FileUtils.writeStringToFile(folder.resolve(name).toFile(), text, UTF_8);
        sum(name);
    }

    private String sum(String name) throws IOException {
        try (InputStream content = Files.newInputStream(folder.resolve(name))) {
            String checksum = DigestUtils.sha256Hex(content);
            checksums.put(name, checksum);
            return checksum;
        }
    }
}
