package org.climgraph.model;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What was read from one file. Every span in the program points into {@code text}.
 *
 * @param format the reader's name, such as {@code pdf}
 * @param doi the paper's own DOI in lower case, without a resolver prefix
 * @param passages in reading order, never overlapping
 * @param pageStarts the offset at which each page begins; empty for a format with no pages
 */
public record Document(
        String format,
        String title,
        @Nullable String doi,
        String text,
        List<Passage> passages,
        List<Integer> pageStarts,
        List<Table> tables) {
    public Document {
        passages = List.copyOf(passages);
        pageStarts = List.copyOf(pageStarts);
        tables = List.copyOf(tables);
    }

    /** The passages that extractors read. */
    public List<Passage> content() {
        return passages.stream().filter(passage -> passage.kind().isContent()).toList();
    }

    public Optional<Passage> passageAt(int offset) {
        int found =
                Collections.binarySearch(Lists.transform(passages, p -> p.span().start()), offset);
        int index = found >= 0 ? found : -found - 2;
        return index >= 0 && offset < passages.get(index).span().end()
                ? Optional.of(passages.get(index))
                : Optional.empty();
    }

    /** The page of an offset, counted from 1. */
    public OptionalInt pageAt(int offset) {
        int page = (int) pageStarts.stream().filter(start -> start <= offset).count();
        return page == 0 ? OptionalInt.empty() : OptionalInt.of(page);
    }

    /** Identifies the text whatever file it came from. Computed at each call. */
    public String textHash() {
        return Ids.hash(text);
    }
}
