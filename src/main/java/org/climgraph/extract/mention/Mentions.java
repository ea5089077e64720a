package org.climgraph.extract.mention;

import java.util.List;
import org.climgraph.model.Mention;

/**
 * A paper's mentions in order, not yet linked.
 *
 * @param main those that facts are read from, which never overlap
 * @param nested those that lie within or around a main one: "China" in "southern China"
 */
public record Mentions(List<Mention> main, List<Mention> nested) {}
