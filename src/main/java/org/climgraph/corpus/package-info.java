/** Reads OpenAlex's records of papers, and finds, screens and downloads the papers of a corpus. */
package org.climgraph.corpus;
