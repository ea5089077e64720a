package org.climgraph.pipeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Request;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.Source;

/** The first half of an import, which gets the sources and changes no graph. */
final class Import {
    /** After this long, what a failed download left may be of another release than the rest. */
    private static final Duration RESUMABLE = Duration.ofDays(1);

    private final Importer importer;
    private final ImportOptions options;
    private final Progress progress;
    private final BadRows badRows;

    Import(Importer importer, ImportOptions options, Progress progress) {
        this.importer = importer;
        this.options = options;
        this.progress = progress;
        this.badRows = new BadRows(progress);
    }

    /** Reads the files, or with none what it downloads into a folder under {@code downloads}. */
    List<Source> sources(Supplier<Path> downloads) {
        if (!options.files().isEmpty()) {
            if (options.address() != null) {
                throw new InputException("give files or an address, not both");
            }
            return read(options.files());
        }
        String address = options.address() == null ? importer.address() : options.address();
        if (address.isEmpty()) {
            throw new InputException("name the files to import, or an address with --url");
        }
        String origin = Request.to(address).toString();
        try {
            return download(address, downloads.get().resolve(Ids.hash(address))).stream()
                    .map(source -> options.address() == null ? source : source.from(origin))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long badRows() {
        return badRows.count();
    }

    /** Makes a folder for downloads, without what is too old to resume from. */
    static void dropStale(Path folder) {
        try {
            for (Path file : InputFiles.children(Files.createDirectories(folder))) {
                if (PathUtils.isOlder(file, Instant.now().minus(RESUMABLE))) {
                    PathUtils.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Source> download(String address, Path folder) throws IOException {
        dropStale(folder);
        importer.download(new Downloader(options.limits(), new DownloadProgress(progress)), address, folder);
        try {
            return read(List.of(folder));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private List<Source> read(List<Path> files) {
        progress.update("Reading", 0);
        List<Source> sources = importer.read(files, badRows);
        badRows.finish();
        if (sources.isEmpty()
                || sources.stream().anyMatch(source -> source.entities().isEmpty())) {
            throw new InputException(files.get(0) + ": nothing to import was found; the store is unchanged");
        }
        String name = options.name();
        return name == null
                ? sources
                : sources.stream().map(source -> source.qualified(name)).toList();
    }
}
