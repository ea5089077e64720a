/** Reads periods, resolutions, coordinates and addresses as papers write them, and gives each its normal form. */
package org.climgraph.extract.normal;
