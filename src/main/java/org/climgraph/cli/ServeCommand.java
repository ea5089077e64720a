package org.climgraph.cli;

import java.util.concurrent.Callable;
import org.climgraph.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "serve",
        description = "Serves the web interface and a read-only SPARQL endpoint, and prints their addresses.")
final class ServeCommand implements Callable<Integer> {
    @Mixin
    private StoreOption folder;

    @Mixin
    private ServeOptions options;

    @Override
    public Integer call() {
        try (Store store = Store.open(folder.path())) {
            options.serve(store);
        }
        return Main.DONE;
    }
}
