/** What a change of schema would do to a store's graph, and how that is told. */
package org.climgraph.pipeline.impact;
