package org.climgraph.bench;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine.Command;

@Command(name = "commands", description = "Times each command on a tenth of the papers and on all of them.")
final class CommandsPart extends Part {
    private static final String NEW_CUE = "\ncg:evaluatedAgainst cg:cue \"{s} <scored against {o}\" .\n";

    @Override
    void run(Workspace workspace) throws Exception {
        int few = options.papers / 10;
        Map<String, Time> small = new Session(workspace, few).times();
        Map<String, Time> large = new Session(workspace, options.papers).times();
        Table table = new Table(
                "Commands, in seconds", "", few + " papers, wall", "CPU", options.papers + " papers, wall", "CPU");
        small.forEach((name, time) -> {
            Time other = large.getOrDefault(name, time);
            table.row(name, time.wall(), time.cpu(), other.wall(), other.cpu());
        });
    }

    /** One run of each command in turn, on a copy of a store. */
    private static final class Session {
        private final Workspace workspace;
        private final int count;
        private final Path store;
        private final Map<String, Time> times = new LinkedHashMap<>();

        Session(Workspace workspace, int count) throws IOException, InterruptedException {
            this.workspace = workspace;
            this.count = count;
            times.put("`build`", workspace.rebuild(count));
            this.store = workspace.copy(workspace.store(count), "kg");
        }

        Map<String, Time> times() throws IOException, InterruptedException {
            Path papers = workspace.papers(count);
            time("`build` again, with nothing changed", "build", papers);
            time("`annotate`", "annotate", papers);
            time("`status`", "status");
            time("`validate`", "validate");
            time("`export` as N-Quads", "export", "--format", "nquads");
            backUpAndRestore();
            time("`review list`", "review", "list", "--csv", "--kind", "link");
            time("`review reject`", "review", "reject", firstItem());
            Path schema = changedSchema();
            time("`ontology diff`, of one new cue", "ontology", "diff", schema);
            time("`ontology apply`", "ontology", "apply", schema);
            GeneratedMetadata metadata = new GeneratedMetadata(new Names());
            Path catalogue = Files.writeString(workspace.scratch("more.csv"), "name\nUpland Frost Atlas\n");
            time("`import datasets`", "import", "datasets", catalogue);
            time("`import openalex`", "import", "openalex", metadata.works(workspace.scratch("works"), count + 1));
            time("`remove` of one paper", "remove", GeneratedPapers.doi(0));
            return times;
        }

        private void time(String name, Object... arguments) throws IOException, InterruptedException {
            times.put(name, workspace.run(ArrayUtils.addAll(arguments, "--store", store)));
        }

        private void backUpAndRestore() throws IOException, InterruptedException {
            Path backup = workspace.scratch("kg.zip");
            Path restored = workspace.scratch("restored-" + count);
            time("`backup`", "backup", backup);
            times.put("`restore`", workspace.run("restore", backup, "--store", restored));
            times.put("`status` after it, which loads the database", workspace.run("status", "--store", restored));
        }

        private String firstItem() throws IOException {
            try (Reader sheet = Files.newBufferedReader(workspace.output())) {
                CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
                return format.parse(sheet).iterator().next().get("item");
            }
        }

        private Path changedSchema() throws IOException {
            Path schema = workspace.scratch("schema");
            for (String folder : List.of("ontology", "shapes")) {
                FileUtils.copyDirectory(
                        Workspace.ROOT.resolve(folder).toFile(),
                        schema.resolve(folder).toFile());
            }
            Files.writeString(schema.resolve("ontology/cues.ttl"), NEW_CUE, StandardOpenOption.APPEND);
            return schema;
        }
    }
}
