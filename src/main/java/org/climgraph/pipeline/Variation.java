package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.store.Ledger;

/** Analyses a store's papers again from their stored text and replies, under several variants. Nothing is written. */
public record Variation(Climgraph graph, List<Variant> variants) {
    /**
     * For each paper of a sample that is the same on every run, what is measured under each variant.
     *
     * @param onFailure hears why a paper is left out
     */
    public <R> List<Map<Variant, R>> measure(
            int papers, Function<Findings, R> measure, Progress progress, Consumer<String> onFailure) {
        Ledger ledger = graph.store().ledger();
        Setup setup = graph.setup();
        Imports imports = new Imports(ledger);
        List<Map<Variant, R>> results = new ArrayList<>();
        Workers.map(
                new Catalogue(ledger)
                        .papers().stream()
                                .sorted(Comparator.comparing(paper -> Ids.hash(paper.id())))
                                .limit(papers)
                                .toList(),
                paper -> Attempt.of(paper.best().location(), () -> {
                    Analyser analyser = setup.analyser();
                    Document document = paper.best().document(ledger);
                    List<Candidate> others = imports.candidates(paper, analyser);
                    Inquiry replies = StoredReplies.of(ledger, paper.id()).inquiry(ledger);
                    Map<Variant, R> each = new HashMap<>();
                    variants.forEach(variant -> each.computeIfAbsent(
                            variant, unused -> measure.apply(analyser.analyse(document, others, replies, variant))));
                    return each;
                }),
                fraction -> progress.update("Analysing with parts switched off", fraction),
                (paper, result) -> result.handle(results::add, onFailure));
        return results;
    }
}
