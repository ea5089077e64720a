package org.climgraph.store;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the ledger holds under a key: the name of an object, if it has content, and a few short values. */
public record Entry(String key, @Nullable String object, Map<String, String> meta) {
    public Entry {
        meta = ImmutableSortedMap.copyOf(meta);
    }
}
