package org.climgraph.model;

import java.util.List;

/**
 * All that the stages made of one document, in the order of its text.
 *
 * @param facts accepted or not
 */
public record Findings(List<Mention> mentions, List<Fact> facts, List<Doubt> doubts, Overview overview) {
    public Findings {
        mentions = List.copyOf(mentions);
        facts = List.copyOf(facts);
        doubts = List.copyOf(doubts);
    }

    public Findings(List<Mention> mentions, List<Fact> facts, List<Doubt> doubts) {
        this(mentions, facts, doubts, Overview.NONE);
    }
}
