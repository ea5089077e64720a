package org.climgraph.pipeline;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Reply;
import org.climgraph.model.Ids;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/**
 * What the ledger holds of models' work on one paper: their replies in the order of arrival, and a record of which
 * models were last asked and what they left undone.
 *
 * @param entries sorted by key
 */
record StoredReplies(String paperId, List<Entry> entries) {
    private static final String PREFIX = "model/";
    private static final String STATE = "state";
    private static final String MODEL = "model";
    private static final String JUDGE = "judge";
    private static final String INCOMPLETE = "incomplete";

    StoredReplies {
        entries = entries.stream().sorted(Comparator.comparing(Entry::key)).toList();
    }

    static StoredReplies of(Ledger ledger, String paperId) {
        return new StoredReplies(
                paperId, List.copyOf(ledger.entries(prefix(paperId)).values()));
    }

    List<Reply> replies(Ledger ledger) {
        return entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.object()))
                .map(object -> Reply.fromBytes(ledger.read(object)))
                .toList();
    }

    /** All that was answered, for a derivation that calls no model. */
    Inquiry inquiry(Ledger ledger) {
        return Inquiry.closed(replies(ledger), choice(), incomplete().stream().toList());
    }

    Inquiry.Choice choice() {
        return new Inquiry.Choice(state(MODEL).orElse(""), state(JUDGE).orElse(""));
    }

    /** Why the last run with a model did not finish the paper. */
    Optional<String> incomplete() {
        return state(INCOMPLETE);
    }

    Entry stateEntry(Inquiry.Choice choice, List<String> failures) {
        Map<String, String> meta = new HashMap<>(Map.of(MODEL, choice.model(), JUDGE, choice.judge()));
        if (!failures.isEmpty()) {
            meta.put(INCOMPLETE, String.join("; ", failures));
        }
        return new Entry(prefix(paperId) + STATE, null, meta);
    }

    /** Writes a reply of this run, whose replies all rank after those that were there before it. */
    Entry replyEntry(Ledger ledger, Reply reply) {
        String object = ledger.put(reply.toBytes());
        String key = String.format(Locale.ROOT, "%sreply/%08d-%s", prefix(paperId), entries.size(), object);
        return new Entry(key, object, Map.of());
    }

    StoredReplies with(Entry entry) {
        return new StoredReplies(
                paperId,
                Stream.concat(entries.stream().filter(other -> !other.key().equals(entry.key())), Stream.of(entry))
                        .toList());
    }

    /** The same for the paper under another id. */
    StoredReplies movedTo(String otherId) {
        int length = prefix(paperId).length();
        return new StoredReplies(
                otherId,
                entries.stream()
                        .map(e -> new Entry(prefix(otherId) + e.key().substring(length), e.object(), e.meta()))
                        .toList());
    }

    private Optional<String> state(String name) {
        return entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.meta().get(name)))
                .findFirst();
    }

    private static String prefix(String paperId) {
        return PREFIX + Ids.hash(paperId) + "/";
    }
}
