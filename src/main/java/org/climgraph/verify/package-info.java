/** The gates that stand between a proposal and the graph. */
package org.climgraph.verify;
