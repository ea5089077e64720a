package org.climgraph.store;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the ledger holds under a key: the name of an object, if it has content, and a few short values. */
public record Entry(String key, @Nullable String object, Map<String, String> meta) {
    public Entry {
        meta = Collections.unmodifiableMap(new TreeMap<>(meta));
    }
}
