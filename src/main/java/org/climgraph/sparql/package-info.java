/** Answers SPARQL on graphs, with text search, GeoSPARQL and calls to allowed endpoints. */
package org.climgraph.sparql;
