package org.climgraph.cli;

import java.nio.file.Path;
import org.climgraph.pipeline.Faults;
import org.climgraph.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Checks a backup and makes its store in a new or empty folder.")
final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A zip that backup wrote.")
    private Path file;

    @Override
    public Integer call() {
        Backup.restore(file, store.path());
        out().println(Faults.oneLine("Restored " + file + " to " + store.path()));
        return Main.DONE;
    }
}
