package org.climgraph.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.climgraph.model.Candidate;
import org.climgraph.model.Verdict;

/**
 * Watches the grounding of one paper's candidates, which needs no model, to learn which models can read it. One whose
 * own triples mostly fail there is no judge of anyone's.
 */
public final class TrackRecord implements Gate {
    private static final int ENOUGH_TO_TELL = 10;

    private final Gate grounding;
    private final List<Ruling> rulings = new ArrayList<>();
    private final Map<String, Boolean> reliable = new HashMap<>();

    public TrackRecord(Gate grounding) {
        this.grounding = grounding;
    }

    @Override
    public Verdict.Stage stage() {
        return grounding.stage();
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        List<Ruling> checked = grounding.check(candidates);
        rulings.addAll(checked);
        reliable.clear();
        return checked;
    }

    public boolean isReliable(String model) {
        return reliable.computeIfAbsent(model, unused -> {
            List<Ruling> own = rulings.stream()
                    .filter(ruling -> model.equals(ruling.candidate().proposer().model()))
                    .toList();
            return own.size() < ENOUGH_TO_TELL
                    || 2 * own.stream().filter(Ruling::isPassed).count() >= own.size();
        });
    }
}
