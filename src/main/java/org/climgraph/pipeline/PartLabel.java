package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Ids;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;

/**
 * Says which part of a preparation a ledger is.
 *
 * @param basis what its graphs were derived under; see {@link #basisOf}
 */
record PartLabel(int number, int parts, Map<String, String> basis) {
    private static final String KEY = "part";
    private static final String NUMBER = "number";
    private static final String PARTS = "parts";

    /** This program's version, and a hash of each kind of entry of the setup: settings, schema and so on. */
    static Map<String, String> basisOf(Ledger ledger) {
        Map<String, String> basis = new TreeMap<>(Map.of("program version", Software.version()));
        for (Entry entry : Setup.entries(ledger)) {
            basis.merge(StringUtils.substringBefore(entry.key(), '/'), Ids.hash(entry.toString()), Ids::hash);
        }
        return basis;
    }

    static Optional<PartLabel> in(Ledger ledger) {
        return ledger.entry(KEY).map(entry -> {
            Map<String, String> basis = new HashMap<>(entry.meta());
            int number = Integer.parseInt(requireNonNull(basis.remove(NUMBER)));
            return new PartLabel(number, Integer.parseInt(requireNonNull(basis.remove(PARTS))), basis);
        });
    }

    void commitTo(Ledger ledger) {
        Map<String, String> meta = new HashMap<>(basis);
        meta.put(NUMBER, Integer.toString(number));
        meta.put(PARTS, Integer.toString(parts));
        ledger.commit(List.of(new Entry(KEY, null, meta)), List.of());
    }
}
