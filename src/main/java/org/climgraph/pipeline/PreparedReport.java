package org.climgraph.pipeline;

/**
 * What taking in a {@link Preparation} did.
 *
 * @param analysed the papers whose prepared graph did not fit, as the store has other files or proposals for them
 */
public record PreparedReport(int analysed, Report papers) {}
