/** Loads the ontology and shapes, and checks candidates, graphs and the ontology itself against them. */
package org.climgraph.schema;
