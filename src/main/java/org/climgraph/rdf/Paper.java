package org.climgraph.rdf;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One paper and the files that it came in.
 *
 * @param id {@link Iris#doi} of its DOI, or a minted id
 * @param renditions the one that is read, then the others
 */
public record Paper(String id, String title, @Nullable String doi, List<Rendition> renditions) {
    public Paper {
        renditions = List.copyOf(renditions);
    }

    /**
     * A file's content under one of its names.
     *
     * @param hash the SHA-256 of the file, in hexadecimal
     */
    public record Rendition(String hash, String fileName, String format) {}
}
