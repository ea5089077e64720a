package org.climgraph.pipeline;

import java.util.List;
import org.climgraph.vocabulary.Source;

/**
 * What an import did.
 *
 * @param replaced the earlier sources of the same names
 * @param badRows how many rows were left out
 * @param papers the store's papers, linked again
 */
public record Imported(List<Source> sources, List<Source> replaced, long badRows, Report papers) {}
