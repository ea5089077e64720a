package org.climgraph.pipeline;

import java.util.List;
import java.util.function.Consumer;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Models;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/**
 * Has models read papers that the store already holds. Each reply is committed as it arrives, and each paper's graph is
 * then derived from the ledger like any other, so a killed run loses only the calls that were under way.
 */
final class Consultation {
    private static final List<String> UNFINISHED = List.of("the run was interrupted");

    private final Ledger ledger;
    private final Setup setup;
    private final Models models;
    private final Imports imports;
    private boolean leftGarbage;

    Consultation(Ledger ledger, Setup setup, Models models) {
        this.ledger = ledger;
        this.setup = setup;
        this.models = models;
        this.imports = new Imports(ledger);
    }

    /** Tells whether any graph was replaced. */
    boolean run(List<StoredPaper> papers, Progress progress, Consumer<String> onFailure) {
        ledger.commit(
                papers.stream()
                        .map(paper -> StoredReplies.of(ledger, paper.id()))
                        .filter(stored -> !stored.choice().equals(models.choice()))
                        .map(stored -> stored.stateEntry(models.choice(), UNFINISHED))
                        .toList(),
                List.of());
        Analyser analyser = setup.analyser();
        String activity = "Asking " + models.choice().model();
        progress.update(activity, 0);
        Workers.map(
                papers,
                models.limits().concurrency(),
                paper -> Attempt.of(paper.best().location(), () -> ask(paper, analyser)),
                fraction -> progress.update(activity, fraction),
                (paper, asked) -> asked.handle(failures -> settle(paper, failures, onFailure), onFailure));
        return leftGarbage;
    }

    /** Gives the reasons why some questions went unanswered. */
    private List<String> ask(StoredPaper paper, Analyser analyser) {
        StoredReplies stored = StoredReplies.of(ledger, paper.id());
        Entry unfinished = stored.stateEntry(models.choice(), UNFINISHED);
        Inquiry inquiry = Inquiry.open(
                stored.replies(ledger),
                models,
                reply -> ledger.commit(List.of(stored.replyEntry(ledger, reply), unfinished), List.of()));
        analyser.analyse(paper.best().document(ledger), imports.candidates(paper, analyser), inquiry);
        return inquiry.failures();
    }

    /** The mark and the graph change together, so a paper that counts as complete has all its replies in its graph. */
    private void settle(StoredPaper paper, List<String> failures, Consumer<String> onFailure) {
        StoredReplies stored = StoredReplies.of(ledger, paper.id());
        StoredReplies settled = stored.with(stored.stateEntry(models.choice(), failures));
        if (!settled.equals(stored)) {
            Derivation derivation = new Derivation(ledger, setup, imports, onFailure);
            derivation.replaceReplies(settled);
            derivation.derive(List.of(paper), fraction -> {});
            leftGarbage |= derivation.commit();
        }
    }
}
