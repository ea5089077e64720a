package org.climgraph.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.climgraph.pipeline.Faults;
import org.climgraph.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Checks a backup and makes its store in a new or empty folder.")
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A zip that backup wrote.")
    private Path file;

    @Mixin
    private StoreOption folder;

    @Override
    public Integer call() {
        Backup.restore(file, folder.path());
        spec.commandLine().getOut().println(Faults.oneLine("Restored " + file + " to " + folder.path()));
        return Main.DONE;
    }
}
