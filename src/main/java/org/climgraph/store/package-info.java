/** Keeps the record of what was built in a ledger, and the database that is derived from it. */
package org.climgraph.store;
