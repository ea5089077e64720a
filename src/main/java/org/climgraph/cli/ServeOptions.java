package org.climgraph.cli;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.server.Access;
import org.climgraph.server.Limits;
import org.climgraph.server.Server;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the commands that serve a store. */
final class ServeOptions {
    private static final int HIGHEST_PORT = 65_535;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Spec
    private CommandSpec own;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "The address to listen on (default: ${DEFAULT-VALUE}). Whoever reaches it can read the graph.")
    private String host = "127.0.0.1";

    @Option(
            names = "--allow-origin",
            paramLabel = "SITE",
            description = "A site whose pages may read the graph, such as https://example.org, or * for all.")
    private List<String> origins = new ArrayList<>();

    @Option(names = "--public-url", paramLabel = "URL", description = "Where a reverse proxy shows this server.")
    private @Nullable URI publicUrl;

    @Mixin
    private ServiceOptions services;

    private long answerBytes = Limits.DEFAULT.answerBytes();
    private int queries = Limits.DEFAULT.queries();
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
        timeout = Duration.ofSeconds(positive("--timeout", seconds));
    }

    @Option(names = "--max-answer", paramLabel = "MB", description = "The largest answer (default: 256).")
    void maxAnswer(int megabytes) {
        answerBytes = (long) positive("--max-answer", megabytes) << 20;
    }

    @Option(names = "--max-queries", paramLabel = "N", description = "How many queries run at once (default: 16).")
    void maxQueries(int count) {
        queries = positive("--max-queries", count);
    }

    private int positive(String option, int value) {
        if (value < 1) {
            throw new ParameterException(spec.commandLine(), option + " must be at least 1");
        }
        return value;
    }

    /** Refuses these options on a command that will not serve. */
    void requireNone() {
        for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
            if (own.findOption(given.longestName()) != null) {
                throw new ParameterException(spec.commandLine(), given.longestName() + " needs --serve");
            }
        }
    }

    /** Serves the store until the process is stopped. */
    void serve(Store store) {
        // The token is no option, since other users can read a process's arguments.
        Access access =
                new Access(origins, publicUrl, StringUtils.stripToNull(System.getenv("CLIMGRAPH_REVIEW_TOKEN")));
        Limits limits = new Limits(timeout, answerBytes, queries);
        Server server = Server.start(store, new Server.Options(host, port, limits, services.allowed(), access));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        spec.commandLine()
                .getErr()
                .println("Serving " + store.folder() + " at " + server.address() + " (Ctrl-C stops)");
        spec.commandLine().getOut().println(server.endpoint());
        server.join();
    }
}
