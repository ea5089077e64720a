/** The immutable records that the stages hand to one another. Nothing here does I/O. */
package org.climgraph.model;
