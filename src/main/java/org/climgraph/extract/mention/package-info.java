/** Finds the words of a paper that name things, and their classes. */
package org.climgraph.extract.mention;
