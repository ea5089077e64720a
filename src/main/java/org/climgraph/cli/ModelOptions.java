package org.climgraph.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.climgraph.llm.Endpoint;
import org.climgraph.llm.Limits;
import org.climgraph.llm.Models;
import org.climgraph.llm.Usage;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn on language models, and the table of what they used. */
final class ModelOptions {
    private static final String ROW = "%-10s %7s %12s %12s %12s";

    @Option(
            names = "--model",
            paramLabel = "PROVIDER:NAME",
            description =
                    "A language model that also proposes, judges and links: openai:, gemini:, anthropic: or ollama:.")
    private @Nullable String model;

    @Option(names = "--model-url", paramLabel = "URL", description = "The address of a compatible server.")
    private @Nullable String url;

    @Option(names = "--judge-model", paramLabel = "PROVIDER:NAME", description = "Another model for the judge.")
    private @Nullable String judge;

    @Option(
            names = "--judge-model-url",
            paramLabel = "URL",
            description = "Its address (default: --model-url, if the provider is the same).")
    private @Nullable String judgeUrl;

    @Option(names = "--token-budget", paramLabel = "N", description = "Stop before input and output exceed N tokens.")
    private long budget = Limits.DEFAULT.budget();

    @Option(names = "--concurrency", paramLabel = "N", description = "Calls at once (default: ${DEFAULT-VALUE}).")
    private int concurrency = Limits.DEFAULT.concurrency();

    @Option(names = "--rate", paramLabel = "N", description = "Calls a minute at most (default: ${DEFAULT-VALUE}).")
    private int rate = Limits.DEFAULT.callsPerMinute();

    @Option(
            names = "--model-timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for a reply (default: ${DEFAULT-VALUE}).")
    private long timeout = Limits.DEFAULT.timeout().toSeconds();

    @Option(
            names = "--passage-tokens",
            paramLabel = "N",
            description = "Tokens of a paper in one call (default: ${DEFAULT-VALUE}).")
    private int passageTokens = Limits.DEFAULT.passageTokens();

    @Option(
            names = "--reply-tokens",
            paramLabel = "N",
            description = "Tokens of one reply, with any thinking (default: ${DEFAULT-VALUE}).")
    private int replyTokens = Limits.DEFAULT.replyTokens();

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description =
                    "Ask each question about datasets N times, and merge the answers (default: ${DEFAULT-VALUE}).")
    private int repeats = Limits.DEFAULT.repeats();

    /** Null without {@code --model}. */
    @Nullable
    Models connect(boolean refresh) {
        return settings(refresh).map(Models::connect).orElse(null);
    }

    /** Empty without {@code --model}. */
    Optional<Models.Settings> settings(boolean refresh) {
        if (LongStream.of(budget, concurrency, rate, timeout, passageTokens, replyTokens, repeats)
                .anyMatch(n -> n < 1)) {
            throw new InputException("the limits on a model's tokens, calls and time must be 1 or more");
        }
        Limits limits = new Limits(
                budget,
                concurrency,
                rate,
                Duration.ofSeconds(timeout),
                passageTokens,
                replyTokens,
                repeats,
                Limits.DEFAULT.firstBackOff());
        if (model == null) {
            if (url != null || judge != null || judgeUrl != null || !limits.equals(Limits.DEFAULT)) {
                throw new InputException("the options for language models need --model PROVIDER:NAME");
            }
            return Optional.empty();
        }
        Map<String, String> environment = System.getenv();
        Endpoint proposer = Endpoint.of(model, url, environment);
        String judgeName = judge == null ? model : judge;
        boolean sameServer =
                judgeUrl == null && Endpoint.of(judgeName, null, environment).sharesProviderWith(proposer);
        return Optional.of(new Models.Settings(
                proposer, Endpoint.of(judgeName, sameServer ? url : judgeUrl, environment), limits, refresh));
    }

    static void print(Map<String, Usage> usage, PrintWriter out) {
        out.println();
        out.println(String.format(Locale.ROOT, ROW, "Stage", "Calls", "Input tokens", "from cache", "Output"));
        usage.forEach((stage, used) -> row(stage, used, out));
        row("Total", usage.values().stream().reduce(Usage.ZERO, Usage::plus), out);
    }

    /** Prints what the models used, if there were any, and gives the command's exit code. */
    static int conclude(boolean whole, @Nullable Models models, PrintWriter out) {
        if (models != null) {
            print(models.usage(), out);
        }
        return models != null && models.broke() ? Main.COULD_NOT_RUN : Main.exitCode(whole);
    }

    /** The same for a build, which keeps its replies, and so also says how to go on if the models stopped. */
    static int conclude(Report report, @Nullable Models models, PrintWriter out, PrintWriter err) {
        int code = conclude(report.failures().isEmpty() && (models == null || report.incomplete() == 0), models, out);
        Optional.ofNullable(models)
                .flatMap(Models::stopped)
                .ifPresent(reason -> err.println("climgraph: stopped because " + reason
                        + ". Every reply is kept, and the same command goes on from here."));
        return code;
    }

    private static void row(String stage, Usage used, PrintWriter out) {
        out.println(String.format(Locale.ROOT, ROW, stage, used.calls(), used.input(), used.cached(), used.output()));
    }
}
