package org.climgraph.pipeline;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.dataset.Signals;
import org.climgraph.model.Candidate;
import org.climgraph.model.InputException;
import org.climgraph.model.Verdict;
import org.climgraph.verify.Gate;

/**
 * The pipeline with a part switched off or a threshold moved, to measure what that part does. No graph is built this way.
 *
 * @param waived the gates that let every candidate through
 */
public record Variant(Set<Verdict.Stage> waived, Signals signals) {
    public static final Variant NONE = new Variant(Set.of(), Signals.DEFAULT);

    public Variant {
        waived = Set.copyOf(waived);
    }

    /** Without the gates and retrieval signals of these names. */
    public static Variant without(List<String> names, double retrievalThreshold) {
        if (!(retrievalThreshold >= 0 && retrievalThreshold <= 1)) {
            throw new InputException("the retrieval threshold must be from 0 to 1");
        }
        List<String> known = Stream.<Enum<?>>concat(
                        Stream.of(Verdict.Stage.values()), Stream.of(Signals.Signal.values()))
                .map(Variant::name)
                .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new InputException("'" + name + "' is no gate or signal; there are " + String.join(", ", known));
            }
        }
        return new Variant(
                named(Verdict.Stage.values(), names),
                new Signals(named(Signals.Signal.values(), names), retrievalThreshold));
    }

    /** A gate or signal as users name it. */
    public static String name(Enum<?> part) {
        return part.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    List<Gate> appliedTo(List<Gate> gates) {
        return gates.stream()
                .map(gate -> waived.contains(gate.stage()) ? new Waived(gate) : gate)
                .toList();
    }

    private static <E extends Enum<E>> Set<E> named(E[] parts, List<String> names) {
        return Stream.of(parts).filter(part -> names.contains(name(part))).collect(Collectors.toSet());
    }

    /** The gate still runs, since later ones need the spans and links that it adds. */
    private record Waived(Gate gate) implements Gate {
        @Override
        public Verdict.Stage stage() {
            return gate.stage();
        }

        @Override
        public List<Ruling> check(List<Candidate> candidates) {
            return gate.check(candidates).stream()
                    .map(ruling -> new Ruling(ruling.candidate(), Verdict.passed(stage(), "waived")))
                    .toList();
        }
    }
}
