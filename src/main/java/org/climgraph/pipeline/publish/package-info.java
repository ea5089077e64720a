/** Keeps a copy of a store's graphs in any SPARQL 1.1 store. */
package org.climgraph.pipeline.publish;
