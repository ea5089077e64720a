package org.climgraph.cli;

import java.time.Duration;
import org.climgraph.server.Server;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the commands that serve a store. */
final class ServeOptions {
    private static final int HIGHEST_PORT = 65_535;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "The address to listen on (default: ${DEFAULT-VALUE}). Whoever reaches it can read the graph.")
    private String host = "127.0.0.1";

    private int port = 3030;
    private @Nullable Duration timeout;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 3030); 0 picks a free one.")
    void port(int number) {
        if (number < 0 || number > HIGHEST_PORT) {
            throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + HIGHEST_PORT);
        }
        port = number;
    }

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The longest that a query may run (default: 30).")
    void timeout(int seconds) {
        if (seconds < 1) {
            throw new ParameterException(spec.commandLine(), "--timeout must be at least 1 second");
        }
        timeout = Duration.ofSeconds(seconds);
    }

    /** Serves the store until the process is stopped. */
    void serve(Store store) {
        Server server = Server.start(store, new Server.Options(host, port, timeout));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        spec.commandLine()
                .getErr()
                .println("Serving " + store.folder() + " at " + server.address() + " (Ctrl-C stops)");
        spec.commandLine().getOut().println(server.endpoint());
        server.join();
    }
}
