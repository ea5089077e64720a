/** The command line: each command parses its options and calls an operation that Java users can call too. */
package org.climgraph.cli;
