package org.climgraph.cli;

import java.util.Objects;
import org.climgraph.corpus.OpenAlex;
import org.climgraph.fetch.Downloader;
import org.climgraph.model.InputException;
import picocli.CommandLine.Option;

/** How the commands that call OpenAlex reach it. */
final class OpenAlexOptions {
    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "OpenAlex's address (default: ${DEFAULT-VALUE}). The key is read from "
                    + OpenAlex.KEY_VARIABLE + ".")
    private String address = OpenAlex.ADDRESS;

    @Option(
            names = "--max-requests",
            paramLabel = "N",
            description = "Stop after so many requests, downloads and retries included (default: ${DEFAULT-VALUE}).")
    private long maxRequests = 1000;

    OpenAlex.Access access() {
        if (maxRequests < 0) {
            throw new InputException("the limit of requests cannot be negative");
        }
        return new OpenAlex.Access(
                address,
                Objects.toString(System.getenv(OpenAlex.KEY_VARIABLE), ""),
                Downloader.Limits.DEFAULT.withMaxRequests(maxRequests));
    }
}
