package org.climgraph.cli;

import org.climgraph.pipeline.publish.Publisher;
import org.climgraph.pipeline.publish.Target;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "publish",
        description = "Sends the graph, and later only what has changed, to a SPARQL 1.1 store.",
        footer = "%nTo log in, set " + Target.USER + " and " + Target.PASSWORD + ", or " + Target.TOKEN + ".")
final class PublishCommand extends Subcommand {
    @Parameters(paramLabel = "URL", description = "The other store's address for SPARQL updates.")
    private String url;

    @Option(
            names = "--query-url",
            paramLabel = "URL",
            description = "Its address for queries (default: URL, with /query for a last /update).")
    private @Nullable String queryUrl;

    @Option(
            names = "--replace",
            description = "Send every graph, also over one of its name that this store did not publish.")
    private boolean replace;

    @Option(names = "--dry-run", description = "List the graphs that would be sent and removed, and change nothing.")
    private boolean dryRun;

    @Override
    public Integer call() {
        Target target = new Target(url, queryUrl, System.getenv());
        Publisher.Options options = new Publisher.Options(replace, dryRun);
        Publisher.Outcome outcome;
        try (Store opened = Store.open(store.path())) {
            outcome = withProgress(progress -> Publisher.publish(opened, target, options, progress));
        }
        if (dryRun) {
            outcome.sent().forEach(graph -> out().println("send   " + graph));
            outcome.removed().forEach(graph -> out().println("remove " + graph));
        }
        BuildCommand.row(
                out(), dryRun ? "Graphs to send" : "Graphs sent", outcome.sent().size());
        BuildCommand.row(out(), "  their triples", outcome.triples());
        BuildCommand.row(
                out(),
                dryRun ? "Graphs to remove" : "Graphs removed",
                outcome.removed().size());
        BuildCommand.row(out(), "Graphs unchanged", outcome.unchanged());
        err().println(dryRun ? "Nothing was changed." : "Send queries to " + outcome.endpoint());
        return Main.DONE;
    }
}
