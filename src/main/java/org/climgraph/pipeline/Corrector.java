package org.climgraph.pipeline;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;
import org.climgraph.store.Ledger;
import org.jspecify.annotations.Nullable;

/** Turns a curator's request into corrections, or refuses one that could have no effect. */
final class Corrector {
    private final Ledger ledger;
    private final Setup setup;
    private final ReviewQueue queue;
    private final Map<String, StoredPaper> papers;

    /** What a request comes to, and the same in words. */
    record Meaning(List<Correction> corrections, String summary) {}

    Corrector(ReviewQueue queue, List<StoredPaper> papers) {
        this.ledger = queue.store().ledger();
        this.setup = queue.setup();
        this.queue = queue;
        this.papers =
                papers.stream().collect(Collectors.toMap(paper -> setup.iris().of(paper.id()), Function.identity()));
    }

    Meaning meaningOf(ReviewRequest request) {
        Decision.Action action = request.action();
        String verb = action.name().toLowerCase(Locale.ROOT);
        boolean needsTarget =
                action == Decision.Action.RELINK || action == Decision.Action.MERGE || action == Decision.Action.ALIAS;
        if (needsTarget == request.target().isBlank()) {
            throw new InputException(verb
                    + (needsTarget
                            ? " needs a target: an entity's IRI or name"
                            : " takes no target; to choose one, use relink"));
        }
        return switch (action) {
            case ALIAS -> alias(request.subject().strip(), queue.entity(request.target()));
            case MERGE -> merge(queue.entity(request.subject()), queue.entity(request.target()));
            case ACCEPT, REJECT, RELINK, SPLIT -> onItem(request, verb);
        };
    }

    private static Meaning alias(String alias, Entity target) {
        if (Ids.key(alias).isEmpty()) {
            throw new InputException("the alias '" + alias + "' has no letter or digit");
        }
        return new Meaning(
                List.of(new Correction.OfName(alias, target)), "alias \"" + alias + "\" for " + target.label());
    }

    private Meaning merge(Entity retired, Entity kept) {
        if (retired.id().equals(kept.id())) {
            throw new InputException(kept.label() + " cannot be merged with itself");
        }
        return new Meaning(
                List.of(new Correction.OfEntity(retired, kept)), "merge " + retired.label() + " into " + kept.label());
    }

    private Meaning onItem(ReviewRequest request, String verb) {
        String end = StringUtils.substringAfterLast(request.subject(), ":").toLowerCase(Locale.ROOT);
        boolean onEnd = end.equals("subject") || end.equals("object");
        ReviewItem item =
                queue.item(onEnd ? StringUtils.substringBeforeLast(request.subject(), ":") : request.subject());
        StoredFile file = Optional.ofNullable(papers.get(item.paper()))
                .orElseThrow(() -> new InputException("the store lacks the paper of " + item.id() + "; build it first"))
                .best();
        String text = file.document(ledger).text();
        String where = " in \"" + item.title() + "\"";
        ReviewItem.Proposed triple = item.triple();
        if (triple != null && !onEnd) {
            return new Meaning(
                    onFact(request.action(), item, triple, file.textHash(), text), verb + " " + item.words() + where);
        }
        ReviewItem.Quote quote = item.quotes().get(0);
        Span span = located(end.equals("object") ? quote.object() : quote.subject(), text, item);
        Entity target = request.target().isBlank() ? null : target(request.target(), item);
        return new Meaning(
                List.of(new Correction.OfLink(file.textHash(), span, target)),
                verb + " \"" + span.of(text) + "\"" + (target == null ? "" : " to " + target.label()) + where);
    }

    private Entity target(String target, ReviewItem item) {
        if (!target.matches("\\d{1,2}")) {
            return queue.entity(target);
        }
        int option = Integer.parseInt(target);
        if (option < 1 || option > item.options().size()) {
            throw new InputException(item.id() + " has " + item.options().size() + " options, and no option " + option);
        }
        return queue.entity(item.options().get(option - 1).iri());
    }

    private List<Correction> onFact(
            Decision.Action action, ReviewItem item, ReviewItem.Proposed triple, String textHash, String text) {
        if (action != Decision.Action.ACCEPT && action != Decision.Action.REJECT) {
            throw new InputException(
                    "say which end of the fact is meant: " + item.id() + ":subject or " + item.id() + ":object");
        }
        if (action == Decision.Action.ACCEPT && Verdict.Stage.CONFORMANCE.iri().equals(triple.gate())) {
            throw new InputException("no decision can put an unlicensed triple in the graph: " + item.reason()
                    + ". Relink an end, or add the licence (see 'ontology suggest')");
        }
        if (action == Decision.Action.ACCEPT && Verdict.Stage.LINKING.iri().equals(triple.gate())) {
            throw new InputException(item.reason() + "; relink " + item.id() + ":subject or " + item.id()
                    + ":object, and the fact follows");
        }
        boolean claim = item.kind() == ReviewItem.Kind.CLAIM;
        String subjectType = claim ? queue.entity(triple.subject()).type() : triple.subject();
        String objectType = claim ? queue.entity(triple.object()).type() : triple.object();
        return item.quotes().stream()
                .<Correction>map(quote -> new Correction.OfFact(
                        textHash,
                        quote.subject() == null ? null : located(quote.subject(), text, item),
                        subjectType,
                        triple.property(),
                        located(quote.object(), text, item),
                        objectType,
                        located(quote.span(), text, item)))
                .toList();
    }

    /** From the graph's code points to the text's own offsets. */
    private static Span located(@Nullable Span span, String text, ReviewItem item) {
        if (span == null) {
            throw new InputException(item.id() + " has no words in the paper to decide on: " + item.reason());
        }
        return new Span(text.offsetByCodePoints(0, span.start()), text.offsetByCodePoints(0, span.end()));
    }
}
