package org.climgraph.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.fetch.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "esgf", description = "Times an import of generated ESGF records beside reading them with Jackson.")
final class EsgfPart extends Part {
    @Parameters(paramLabel = "RESPONSE", description = "A Solr response with CMIP6 datasets and facet counts.")
    Path response = Path.of("");

    @Option(names = "--records", paramLabel = "N", description = "Records to generate (default: ${DEFAULT-VALUE}).")
    long records = 4_000_000;

    @Override
    void run(Workspace workspace) throws Exception {
        Path pages = Files.createDirectory(workspace.scratch("pages"));
        long datasets = new GeneratedRecords(response).write(records, pages);
        List<Path> jars = List.of(Workspace.ROOT.resolve("target/climgraph.jar"));
        Map<String, Time> times = new LinkedHashMap<>();
        times.put("Jackson", workspace.time(workspace.java(List.of(), jars, BareJackson.class, pages)));
        times.put("`import esgf`", workspace.run("import", "esgf", pages, "--store", workspace.scratch("kg")));
        String said = Files.readString(workspace.output());
        if (!said.contains("esgf " + datasets + " datasets")) {
            throw new IllegalStateException("the import counted other datasets: " + said);
        }
        Table.ofRatios(records + " records of " + datasets + " datasets", times);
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
