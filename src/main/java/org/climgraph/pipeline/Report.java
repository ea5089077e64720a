package org.climgraph.pipeline;

import java.util.List;

/**
 * What a build did.
 *
 * @param added files that were new or had changed
 * @param unchanged files that the store had already
 * @param papers the papers of those files; with no files, all papers of the store
 * @param incomplete those of them that a language model began and did not finish
 * @param tally the counts in those papers
 * @param failures one line for each file or paper that could not be built
 */
public record Report(int added, int unchanged, int papers, int incomplete, Tally tally, List<String> failures) {
    public Report {
        failures = List.copyOf(failures);
    }
}
