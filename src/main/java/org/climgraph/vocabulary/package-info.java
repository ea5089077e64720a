/** The canonical entities that mentions are linked to, their name index, and an importer for each source. */
package org.climgraph.vocabulary;
