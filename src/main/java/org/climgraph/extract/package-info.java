/** Proposes what a document says. This package holds the view of a text as sentences and words. */
package org.climgraph.extract;
