/** Brings bytes in: downloads over HTTP, and files as they come, in folders and archives. */
package org.climgraph.fetch;
