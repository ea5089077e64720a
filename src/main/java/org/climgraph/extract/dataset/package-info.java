/** Finds the datasets that a paper uses, produces or mentions, and what it says about each. */
package org.climgraph.extract.dataset;
