/** Reads a paper's file into text with passages, sections, pages and tables. */
package org.climgraph.document;
