/** What a language model is asked to find in a paper, and its replies as proposals. */
package org.climgraph.extract.llm;
