package org.climgraph.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a {@link Passage.Kind#TABLE} passage, row by row with the header first, as spans of the text. */
public record Table(Span span, @Nullable Span caption, List<List<Span>> rows) {
    public Table {
        rows = rows.stream().map(List::copyOf).toList();
    }
}
