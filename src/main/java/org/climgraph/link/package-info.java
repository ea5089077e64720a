/** Gives each mention its entity: a listed one, a minted one, or none when the paper leaves it open. */
package org.climgraph.link;
