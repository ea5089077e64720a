package org.climgraph.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.climgraph.model.Candidate;
import org.climgraph.model.Fact;
import org.climgraph.model.Verdict;

/** Takes candidates through the gates, cheapest first, and keeps every verdict. */
public final class Gates {
    private Gates() {}

    public static List<Fact> run(List<Gate> gates, List<Candidate> candidates) {
        List<Fact> facts = new ArrayList<>(candidates.stream()
                .map(candidate -> new Fact(candidate, List.of()))
                .toList());
        for (Gate gate : gates) {
            // An unlicensed candidate is grounded too, so that a missing licence can be judged by its evidence.
            int[] open = IntStream.range(0, facts.size())
                    .filter(i -> gate.stage() == Verdict.Stage.GROUNDING
                            || facts.get(i).refusal().isEmpty())
                    .toArray();
            List<Gate.Ruling> rulings = gate.check(
                    IntStream.of(open).mapToObj(i -> facts.get(i).candidate()).toList());
            for (int i = 0; i < open.length; i++) {
                List<Verdict> verdicts = new ArrayList<>(facts.get(open[i]).verdicts());
                verdicts.add(rulings.get(i).verdict());
                facts.set(open[i], new Fact(rulings.get(i).candidate(), verdicts));
            }
        }
        return facts;
    }
}
