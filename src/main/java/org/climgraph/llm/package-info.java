/** Puts questions to language models within a budget, and never the same one twice. */
package org.climgraph.llm;
