/** The pages that people see. */
package org.climgraph.server.web;
