package org.climgraph.llm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The models of one run, with the budget, the pace and the threads that all its papers share. */
public final class Models implements AutoCloseable {
    private static final String BUDGET_SPENT = "the token budget is spent";

    private final Settings settings;
    private final Budget budget;
    private final Pace pace;
    private final Map<Endpoint, Client> clients = new HashMap<>();
    private final ExecutorService threads;

    /**
     * Which models a run asks, and how much.
     *
     * @param refresh whether to ask again what was answered under another version of a prompt
     */
    public record Settings(Endpoint model, Endpoint judge, Limits limits, boolean refresh) {}

    private Models(Settings settings) {
        this.settings = settings;
        this.budget = new Budget(settings.limits());
        this.pace = new Pace(settings.limits().callsPerMinute());
        this.threads = Executors.newFixedThreadPool(settings.limits().concurrency());
    }

    /** Calls nothing yet, and throws {@link InputException} if a key is missing. */
    public static Models connect(Settings settings) {
        Models models = new Models(settings);
        for (Endpoint endpoint : List.of(settings.model(), settings.judge())) {
            models.clients.computeIfAbsent(endpoint, e -> new Client(e, settings.limits(), models.budget, models.pace));
        }
        return models;
    }

    /** Counts the calls and their input, and makes none. */
    public static Models dryRun(Settings settings) {
        return new Models(settings);
    }

    public Inquiry.Choice choice() {
        return new Inquiry.Choice(settings.model().toString(), settings.judge().toString());
    }

    public Limits limits() {
        return settings.limits();
    }

    /** What each stage has used so far. */
    public Map<String, Usage> usage() {
        return budget.byStage();
    }

    /** Why no more calls are made, if that is so. */
    public Optional<String> stopped() {
        return pace.stopped();
    }

    /** Whether the run was stopped by something that the user must mend, and not by its own budget. */
    public boolean broke() {
        return stopped().filter(reason -> !reason.equals(BUDGET_SPENT)).isPresent();
    }

    boolean refreshes() {
        return settings.refresh();
    }

    void runAll(List<Runnable> tasks) {
        CompletableFuture.allOf(tasks.stream()
                        .map(task -> CompletableFuture.runAsync(() -> run(task), threads))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    /** A reply that cannot be kept, as on a full disk, is paid for in vain, so no other call follows it. */
    private void run(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            pace.stop("a reply could not be kept: " + e.getMessage());
            throw e;
        }
    }

    Outcome call(Stage<?> stage, String text) {
        Prompt prompt = stage.prompt();
        int input = Tokens.count(prompt, text);
        Client client = clients.get(stage.isJudging() ? settings.judge() : settings.model());
        if (client == null) {
            budget.spend(prompt.stage(), new Usage(1, input, 0, 0));
            return new Outcome.Failed("this is a dry run");
        }
        try {
            OptionalInt reply = budget.reserve(input);
            if (reply.isEmpty()) {
                return stop(BUDGET_SPENT);
            }
            try {
                Outcome outcome = client.call(prompt, text, reply.getAsInt());
                boolean cutByBudget = outcome instanceof Outcome.TooLong && reply.getAsInt() < limits().replyTokens();
                return cutByBudget ? stop(BUDGET_SPENT) : outcome;
            } finally {
                budget.release(input + reply.getAsInt());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return stop("the run was interrupted");
        }
    }

    private Outcome stop(String reason) {
        pace.stop(reason);
        return new Outcome.Failed(pace.stopped().orElseThrow());
    }

    @Override
    public void close() {
        pace.stop("the run has ended");
        threads.shutdown();
    }
}
