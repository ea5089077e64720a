package org.climgraph.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.cli.BuildBenchmark.Time;
import org.climgraph.fetch.InputFiles;

/** Times an import of generated ESGF records beside reading them into Jackson trees. See docs/performance.md. */
public final class EsgfBenchmark {
    private static final long RECORDS = 4_000_000;

    private EsgfBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length < 1 || args.length > 2) {
            System.err.println(
                    "Give a Solr response with CMIP6 datasets and facet counts, and perhaps a number of records.");
            System.exit(2);
        }
        Path scratch = Files.createTempDirectory("climgraph-benchmark");
        try {
            Path pages = Files.createDirectory(scratch.resolve("pages"));
            long records = args.length == 2 ? Long.parseLong(args[1]) : RECORDS;
            long datasets = new GeneratedRecords(Path.of(args[0])).write(records, pages);
            System.out.println(records + " records of " + datasets + " datasets");
            // Not timed: it makes the jar and the class archive.
            BuildBenchmark.time(List.of("./climgraph", "--help"), scratch);

            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classPath = String.join(File.pathSeparator, "target/test-classes", "target/classes", "target/lib/*");
            List<String> jackson =
                    List.of(java, "-Xmx1g", "-cp", classPath, BareJackson.class.getName(), pages.toString());
            String store = scratch.resolve("kg").toString();
            List<String> importing = List.of("./climgraph", "import", "esgf", pages.toString(), "--store", store);
            Map<String, List<Time>> times = new LinkedHashMap<>();
            times.put("Jackson", List.of(BuildBenchmark.time(jackson, scratch)));
            times.put("import", List.of(BuildBenchmark.time(importing, scratch)));
            String said = Files.readString(scratch.resolve("log"));
            if (!said.contains("esgf " + datasets + " datasets")) {
                throw new IllegalStateException("the import counted other datasets: " + said);
            }
            BuildBenchmark.print(times);
        } finally {
            BuildBenchmark.delete(scratch);
        }
    }

    /** Reads each page into a tree, and does nothing with it. */
    public static final class BareJackson {
        private BareJackson() {}

        public static void main(String[] args) throws IOException {
            ObjectMapper json = new ObjectMapper();
            long records = 0;
            for (Path page : InputFiles.children(Path.of(args[0]))) {
                records += json.readTree(page.toFile()).at("/response/docs").size();
            }
            System.out.println(records + " records");
        }
    }
}
