/** Writes findings and vocabularies as triples with their IRIs and provenance, and exports graphs. */
package org.climgraph.rdf;
