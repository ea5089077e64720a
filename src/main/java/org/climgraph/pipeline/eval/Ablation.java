package org.climgraph.pipeline.eval;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.dataset.Signals;
import org.climgraph.model.Candidate;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.Variant;
import org.climgraph.pipeline.Variation;
import org.jspecify.annotations.Nullable;

/** What changes in a store's papers when each gate or retrieval signal is left out, or the retrieval threshold moves. */
public final class Ablation {
    private static final List<Double> THRESHOLDS = List.of(0.05, 0.2, Signals.DEFAULT.threshold(), 0.5, 0.65, 0.8);

    private final List<Map<Variant, Yield>> papers;

    /** One paper's distinct accepted facts, its datasets with their roles, and the gate that first refused each candidate. */
    private record Yield(Set<String> facts, Set<String> datasets, Multiset<Verdict.Stage> refusals) {
        static Yield of(Findings findings) {
            return new Yield(
                    findings.facts().stream()
                            .filter(Fact::accepted)
                            .map(Fact::candidate)
                            .map(fact -> key(fact.subject()) + " " + fact.property() + " " + key(fact.object()))
                            .collect(Collectors.toSet()),
                    findings.datasets().stream()
                            .filter(use -> use.role() != DatasetUse.Role.MENTIONED)
                            .map(use -> key(use.dataset(), use.name().text()) + " " + use.role())
                            .collect(Collectors.toSet()),
                    findings.facts().stream()
                            .flatMap(fact -> fact.refusal().stream())
                            .map(Verdict::gate)
                            .collect(Collectors.toCollection(HashMultiset::create)));
        }

        private static String key(Candidate.End end) {
            return key(end.entity(), end.words());
        }

        private static String key(@Nullable Entity entity, String words) {
            return entity == null ? Ids.key(words) : entity.id();
        }
    }

    /** Analyses a sample of this many papers under every variant. */
    public Ablation(Climgraph graph, int sample, Progress progress, Consumer<String> onFailure) {
        List<Variant> variants = Stream.of(
                        Stream.of(Verdict.Stage.values()).map(Ablation::without),
                        Stream.of(Signals.Signal.values()).map(Ablation::without),
                        THRESHOLDS.stream().map(Ablation::at))
                .flatMap(each -> each)
                .toList();
        this.papers = new Variation(graph, variants).measure(sample, Yield::of, progress, onFailure);
    }

    public List<Figures> figures() {
        if (papers.isEmpty()) {
            return List.of();
        }
        String of = ", in " + papers.size() + " of the papers";
        return List.of(
                new Figures(
                        "Accepted facts without each gate" + of,
                        List.of("Without", "Facts", "Gained", "Lost", "Candidates that it is the first to refuse"),
                        Stream.concat(
                                        Stream.of(row("nothing", Variant.NONE, Yield::facts, "")),
                                        Stream.of(Verdict.Stage.values())
                                                .map(gate -> row(
                                                        Variant.name(gate),
                                                        without(gate),
                                                        Yield::facts,
                                                        refusals(gate))))
                                .toList()),
                new Figures(
                        "Datasets used or produced, without each retrieval signal" + of,
                        List.of("Without", "Datasets", "Gained", "Lost"),
                        Stream.of(Signals.Signal.values())
                                .map(signal -> row(Variant.name(signal), without(signal), Yield::datasets))
                                .toList()),
                new Figures(
                        "Datasets used or produced, by retrieval threshold (default " + Signals.DEFAULT.threshold()
                                + ")" + of,
                        List.of("Threshold", "Datasets", "Gained", "Lost"),
                        THRESHOLDS.stream()
                                .map(threshold -> row(threshold.toString(), at(threshold), Yield::datasets))
                                .toList()));
    }

    private List<String> row(String name, Variant variant, Function<Yield, Set<String>> things, Object... more) {
        Counts change = Counts.NONE;
        for (Map<Variant, Yield> paper : papers) {
            Set<String> usual = things.apply(requireNonNull(paper.get(Variant.NONE)));
            Set<String> varied = things.apply(requireNonNull(paper.get(variant)));
            int kept = Sets.intersection(usual, varied).size();
            change = change.plus(new Counts(kept, varied.size() - kept, usual.size() - kept));
        }
        return Stream.of(
                        Figures.row(name, change.right() + change.extra(), change.extra(), change.missed()),
                        Figures.row(more))
                .flatMap(List::stream)
                .toList();
    }

    private int refusals(Verdict.Stage gate) {
        return papers.stream()
                .mapToInt(paper ->
                        requireNonNull(paper.get(Variant.NONE)).refusals().count(gate))
                .sum();
    }

    private static Variant without(Enum<?> part) {
        return Variant.without(List.of(Variant.name(part)), Signals.DEFAULT.threshold());
    }

    private static Variant at(double threshold) {
        return Variant.without(List.of(), threshold);
    }
}
