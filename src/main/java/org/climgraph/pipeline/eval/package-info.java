/** Measures extraction against labels, and studies what a store holds. */
package org.climgraph.pipeline.eval;
