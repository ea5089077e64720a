package org.climgraph.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** All of a store's decisions, in the order in which they were made. */
public record Decisions(List<Decision> all) {
    public static final Decisions NONE = new Decisions(List.of());

    public Decisions {
        all = all.stream().sorted(Comparator.comparingInt(Decision::number)).toList();
    }

    /** The corrections of one kind that have not been undone, each with its decision, the latest last. */
    public <C extends Correction> List<Map.Entry<C, Decision>> inForce(Class<C> kind) {
        return all.stream()
                .filter(decision -> decision.withdrawal() == null)
                .flatMap(decision -> decision.corrections().stream()
                        .filter(kind::isInstance)
                        .map(c -> Map.entry(kind.cast(c), decision)))
                .toList();
    }

    /** Those that bear on one text: its own, and those about every paper. */
    public Decisions on(Document document) {
        if (all.isEmpty()) {
            return this;
        }
        String textHash = document.textHash();
        return new Decisions(all.stream()
                .filter(decision -> decision.corrections().stream()
                        .anyMatch(c -> c.textHash().isEmpty() || c.textHash().equals(textHash)))
                .toList());
    }
}
