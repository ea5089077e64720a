package org.climgraph.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a curator decided. Where two decisions disagree, the one with the higher number holds.
 *
 * @param summary the decision in words, as it was when made
 * @param withdrawal who undid it; a decision that was undone stays on record and has no effect
 */
public record Decision(
        int number,
        Action action,
        List<Correction> corrections,
        String summary,
        String note,
        Signature signature,
        @Nullable Signature withdrawal) {
    public Decision {
        corrections = List.copyOf(corrections);
    }

    /** What a curator can do. */
    public enum Action {
        ACCEPT,
        REJECT,
        RELINK,
        SPLIT,
        MERGE,
        ALIAS
    }

    /** Who did something, and when. */
    public record Signature(String curator, Instant time) {}

    /** See {@link Ids}. */
    public String id() {
        return "decision/" + number;
    }

    public Decision undone(Signature by) {
        return new Decision(number, action, corrections, summary, note, signature, by);
    }
}
