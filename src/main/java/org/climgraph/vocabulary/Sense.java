package org.climgraph.vocabulary;

import org.climgraph.model.Entity;
import org.climgraph.model.Name;

/** One thing that some words may mean, with the name of it that they match. */
public record Sense(Entity entity, Name name) {}
