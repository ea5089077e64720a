package org.climgraph.pipeline;

import java.util.List;
import org.climgraph.rdf.Paper;

/**
 * What {@code remove} did.
 *
 * @param files the paths of the files that were removed
 * @param remaining papers that lost a file and stay, because they have another
 * @param failures one line for each name that fitted no paper, or several
 */
public record Removal(List<String> files, List<Paper> remaining, List<String> failures) {
    public Removal {
        files = List.copyOf(files);
        remaining = List.copyOf(remaining);
        failures = List.copyOf(failures);
    }
}
