/** Reads and analyses papers on a Spark cluster. */
package org.climgraph.spark;
