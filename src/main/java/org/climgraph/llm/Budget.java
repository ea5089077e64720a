package org.climgraph.llm;

import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Lets a call start only when its input and its longest reply are covered, and records what was really spent. */
final class Budget {
    /** With less room than this, a reply would only be cut off. */
    private static final int SHORTEST_REPLY = 200;

    private final Limits limits;
    private final Map<String, Usage> byStage = new TreeMap<>();
    private long spent;
    private long promised;

    Budget(Limits limits) {
        this.limits = limits;
    }

    /** The tokens that the reply may have, or empty if the budget is spent. Waits for calls that may leave some over. */
    synchronized OptionalInt reserve(int input) throws InterruptedException {
        while (promised > 0 && limits.budget() - spent - promised - input < limits.replyTokens()) {
            wait();
        }
        long reply = Math.min(limits.replyTokens(), limits.budget() - spent - promised - input);
        if (reply < Math.min(SHORTEST_REPLY, limits.replyTokens())) {
            return OptionalInt.empty();
        }
        promised += input + reply;
        return OptionalInt.of((int) reply);
    }

    synchronized void release(int reserved) {
        promised -= reserved;
        notifyAll();
    }

    synchronized void spend(String stage, Usage usage) {
        spent += usage.input() + usage.output();
        byStage.merge(stage, usage, Usage::plus);
    }

    synchronized Map<String, Usage> byStage() {
        return new TreeMap<>(byStage);
    }
}
