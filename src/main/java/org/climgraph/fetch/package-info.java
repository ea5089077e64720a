/** Brings bytes in: downloads over HTTP, users' files as they come, and the program's own resources. */
package org.climgraph.fetch;
