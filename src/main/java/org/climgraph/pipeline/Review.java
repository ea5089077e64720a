package org.climgraph.pipeline;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.model.Decision;
import org.climgraph.model.Decisions;
import org.climgraph.model.InputException;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;

/** Curation of a store. A decision and the graphs that follow from it are one commit. */
public final class Review {
    private final Store store;

    /** The decisions that were made or undone, and a line for each request that was refused. */
    public record Outcome(List<Decision> decisions, List<String> failures) {}

    public Review(Store store) {
        this.store = store;
    }

    /** The doubtful links and merges, and then the rejected facts, on which no one has decided. */
    public List<ReviewItem> open() {
        return new ReviewQueue(store, setup()).open();
    }

    /** All decisions, with those that were undone. */
    public List<Decision> log() {
        return setup().decisions().all();
    }

    /** Makes the decisions that can be made; a refused request costs no other. */
    public Outcome decide(List<ReviewRequest> requests, String curator, Progress progress) {
        Decision.Signature signature = sign(curator);
        Lock lock = store.lockForWriting();
        try (lock) {
            Setup setup = setup();
            Corrector corrector = new Corrector(new ReviewQueue(store, setup), new Catalogue(store.ledger()).papers());
            List<Decision> made = new ArrayList<>();
            List<String> failures = new ArrayList<>();
            for (ReviewRequest request : requests) {
                try {
                    Corrector.Meaning meaning = corrector.meaningOf(request);
                    int number = setup.decisions().all().size() + made.size() + 1;
                    made.add(new Decision(
                            number,
                            request.action(),
                            meaning.corrections(),
                            meaning.summary(),
                            request.note(),
                            signature,
                            null));
                } catch (InputException e) {
                    failures.add(Faults.oneLine(
                            (request.origin().isEmpty() ? "" : request.origin() + ": ") + e.getMessage()));
                }
            }
            return putInForce(setup, made, failures, progress);
        }
    }

    public Outcome undo(List<Integer> numbers, String curator, Progress progress) {
        Decision.Signature signature = sign(curator);
        Lock lock = store.lockForWriting();
        try (lock) {
            Setup setup = setup();
            List<Decision> undone = new ArrayList<>();
            List<String> failures = new ArrayList<>();
            numbers.stream()
                    .distinct()
                    .forEach(number -> setup.decisions().all().stream()
                            .filter(decision -> decision.number() == number && decision.withdrawal() == null)
                            .findFirst()
                            .ifPresentOrElse(
                                    decision -> undone.add(decision.undone(signature)),
                                    () -> failures.add("no decision " + number + " is in force; see 'review log'")));
            return putInForce(setup, undone, failures, progress);
        }
    }

    private Outcome putInForce(Setup setup, List<Decision> changed, List<String> failures, Progress progress) {
        if (changed.isEmpty()) {
            return new Outcome(changed, failures);
        }
        Set<Integer> numbers = changed.stream().map(Decision::number).collect(Collectors.toSet());
        Stream<Decision> kept =
                setup.decisions().all().stream().filter(decision -> !numbers.contains(decision.number()));
        Build build = new Build(
                store,
                setup.withDecisions(
                        new Decisions(Stream.concat(kept, changed.stream()).toList())),
                false,
                progress);
        build.record(changed);
        return new Outcome(
                changed,
                Stream.concat(failures.stream(), build.finish(false).failures().stream())
                        .toList());
    }

    private Setup setup() {
        return Setup.in(store.ledger())
                .orElseThrow(() -> new InputException(store.folder() + " has no papers to review"));
    }

    private static Decision.Signature sign(String curator) {
        if (curator.isBlank()) {
            throw new InputException("a decision needs the name of its curator");
        }
        return new Decision.Signature(curator.strip(), Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }
}
