package org.climgraph.cli;

import java.nio.file.Path;
import org.climgraph.pipeline.Faults;
import org.climgraph.store.Backup;
import org.climgraph.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Writes the store to one zip file, also while it is served or built.")
final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The zip to write. An earlier backup is replaced.")
    private Path file;

    @Override
    public Integer call() {
        try (Store opened = Store.open(store.path())) {
            Backup.write(opened, file);
        }
        out().println(Faults.oneLine("Backed up " + store.path() + " to " + file));
        return Main.DONE;
    }
}
