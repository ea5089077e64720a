/** Runs the stages over papers and keeps a store in step with them; {@link org.climgraph.pipeline.Climgraph} is the way in. */
package org.climgraph.pipeline;
