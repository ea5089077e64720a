package org.climgraph.extract.llm;

import java.util.List;
import org.climgraph.llm.Row;

/**
 * The triples that one file proposes for one paper. Any of the paper's three names may be empty, but not all.
 *
 * @param doi in lower case, without a resolver
 * @param fileName of the paper
 * @param rows with the fields that {@link TermNames#candidate} reads, and {@code relation}
 */
public record CandidateSet(String doi, String title, String fileName, List<Row> rows) {}
