package org.climgraph.model;

import java.util.List;

/**
 * All that the stages made of one document, in the order of its text.
 *
 * @param facts accepted or not
 */
public record Findings(
        List<Mention> mentions, List<Fact> facts, List<DatasetUse> datasets, List<Doubt> doubts, Overview overview) {
    public Findings {
        mentions = List.copyOf(mentions);
        facts = List.copyOf(facts);
        datasets = List.copyOf(datasets);
        doubts = List.copyOf(doubts);
    }
}
