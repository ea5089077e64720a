/** Serves a store over HTTP. */
package org.climgraph.server;
