package org.climgraph.pipeline;

/**
 * What {@code import candidates} did.
 *
 * @param waiting the candidates whose paper the store does not have
 * @param papers on the papers that it has, with all their candidates; its failures include bad files and rows
 */
public record CandidateReport(int read, int waiting, Report papers) {}
