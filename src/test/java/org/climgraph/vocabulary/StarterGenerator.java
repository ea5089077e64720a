package org.climgraph.vocabulary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/** The last step of scripts/regenerate-starter: runs the importers and writes the extracts that the jar carries. */
public final class StarterGenerator {
    private StarterGenerator() {}

    /** Takes the folder of GeoNames files, their version, the folder of CMIP files, and the folder to write to. */
    public static void main(String[] args) throws IOException {
        Path out = Path.of(args[3]);
        write(
                new GeoNames(100_000)
                        .read(List.of(Path.of(args[0])), StarterGenerator::refuse)
                        .get(0),
                args[1],
                out);
        CmipFiles files = new CmipFiles();
        InputFiles.walk(List.of(Path.of(args[2])), file -> files.read(file, StarterGenerator::refuse));
        Source cmip = new Source(
                "cmip",
                files.version(),
                Source.CC_BY,
                "https://github.com/WCRP-CMIP/CMIP6_CVs",
                new CmipTerms(files).entities());
        write(cmip, cmip.version(), out);
    }

    private static void write(Source source, String version, Path folder) throws IOException {
        Source extract = new Source(
                Starter.PREFIX + source.name(), version, source.licence(), source.origin(), source.entities());
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(folder.resolve(source.name() + ".bin.gz")))) {
            out.write(extract.toBytes());
        }
    }

    private static void refuse(String badRow) {
        throw new InputException(badRow);
    }
}
