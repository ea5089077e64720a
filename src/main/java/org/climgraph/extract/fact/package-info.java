/** Reads the facts that sentences state, by the cues of the ontology. */
package org.climgraph.extract.fact;
