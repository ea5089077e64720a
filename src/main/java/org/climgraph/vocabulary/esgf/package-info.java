/** Reads the records of the Earth System Grid Federation, and sums them up as a vocabulary. */
package org.climgraph.vocabulary.esgf;
