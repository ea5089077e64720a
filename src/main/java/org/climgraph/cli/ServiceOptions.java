package org.climgraph.cli;

import java.util.ArrayList;
import java.util.List;
import org.climgraph.sparql.Services;
import picocli.CommandLine.Option;

/** The options that say which endpoints a query's SERVICE may call. */
final class ServiceOptions {
    @Option(
            names = "--allow-service",
            paramLabel = "URL",
            description = "An endpoint that SERVICE may call, besides Wikidata and DBpedia.")
    private List<String> added = new ArrayList<>();

    @Option(names = "--no-public-services", description = "Keeps SERVICE from calling Wikidata and DBpedia.")
    private boolean withoutPublic;

    Services allowed() {
        return (withoutPublic ? Services.NONE : Services.PUBLIC).and(added);
    }
}
