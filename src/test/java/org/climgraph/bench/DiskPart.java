package org.climgraph.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;

@Command(name = "disk", description = "Measures a store of a tenth of the papers as each is replaced three times.")
final class DiskPart extends Part {
    private static final int EDITIONS = 3;
    /** A build that replaces most papers loads the database afresh, so small ones are the harder case. */
    private static final int BUILDS_PER_EDITION = 8;

    @Override
    void run(Workspace workspace) throws Exception {
        int count = options.papers / 10;
        GeneratedPapers generator = workspace.generator();
        Path papers = generator.write(workspace.scratch("papers"), 0, count, 0);
        Path store = workspace.scratch("kg");
        Table table = new Table("Disk of " + count + " papers", "", "MB", "MB compacted", "Ratio");
        workspace.run("build", papers, "--store", store);
        double compacted = compacted(workspace, store, "first");
        row(table, "After a build", megabytes(workspace, store), compacted);

        double most = 0;
        for (int edition = 1; edition <= EDITIONS; edition++) {
            for (int part = 0; part < BUILDS_PER_EDITION; part++) {
                generator.write(
                        papers, count * part / BUILDS_PER_EDITION, count * (part + 1) / BUILDS_PER_EDITION, edition);
                workspace.run("build", papers, "--store", store);
                most = Math.max(most, megabytes(workspace, store));
            }
        }
        compacted = compacted(workspace, store, "last");
        row(table, "After replacing every paper three times", megabytes(workspace, store), compacted);
        row(table, "The most after any of those builds", most, compacted);
    }

    private static void row(Table table, String name, double megabytes, double compacted) {
        table.row(name, megabytes, compacted, megabytes / compacted);
    }

    /** A restored backup holds only what is in use, and its database is freshly loaded. */
    private static double compacted(Workspace workspace, Path store, String name)
            throws IOException, InterruptedException {
        Path backup = workspace.scratch("kg.zip");
        Path restored = workspace.scratch(name);
        workspace.run("backup", backup, "--store", store);
        workspace.run("restore", backup, "--store", restored);
        workspace.run("status", "--store", restored);
        return megabytes(workspace, restored);
    }

    /** The database's files are sparse, and Java cannot tell the blocks that a file takes. */
    private static double megabytes(Workspace workspace, Path store) throws IOException, InterruptedException {
        workspace.time(List.of("du", "-sk", store.toString()));
        return Long.parseLong(StringUtils.substringBefore(Files.readString(workspace.output()), '\t')) / 1024.0;
    }
}
