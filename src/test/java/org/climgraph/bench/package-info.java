/** The benchmark that {@code scripts/benchmark} runs, which needs only the product and its libraries. */
package org.climgraph.bench;
