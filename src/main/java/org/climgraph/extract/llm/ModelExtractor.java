package org.climgraph.extract.llm;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Mention;
import org.climgraph.schema.Schema;

/** Asks for a paper's triples, summary and results, and gives all that has been answered, now or earlier. */
public final class ModelExtractor {
    private final Selection selection;
    private final TermNames names;
    private final TripleStage triples;
    private final SummaryStage summary;
    private final ResultStage results = new ResultStage();

    public ModelExtractor(Schema schema, Naming naming, TermNames names) {
        this.selection = new Selection(schema, naming);
        this.names = names;
        this.triples = new TripleStage(schema);
        this.summary = new SummaryStage(schema);
    }

    /** What is sent depends on the vocabulary and what is recalled does not, so no import can hide a reply. */
    public Proposals propose(Document document, List<Sentence> sentences, List<Mention> mentions, Inquiry inquiry) {
        List<Excerpt> opening = summary.opening(document, sentences);
        List<TableLine> lines = TableLine.of(document);
        inquiry.ask(triples, Excerpt.of(document, selection.sentences(sentences, mentions)));
        inquiry.ask(summary, opening.isEmpty() ? List.of() : List.of(opening));
        inquiry.ask(results, selection.lines(lines, mentions));

        Set<Candidate> proposed = new LinkedHashSet<>();
        for (Excerpt excerpt : Excerpt.of(document, sentences)) {
            inquiry.answer(triples, excerpt)
                    .ifPresent(answer -> answer.rows()
                            .forEach(row ->
                                    proposed.add(names.candidate(row, TripleStage.relation(row), answer.proposer()))));
        }
        List<Proposals.Reading> readings = new ArrayList<>();
        for (TableLine line : lines) {
            inquiry.answer(results, line)
                    .ifPresent(answer -> answer.rows()
                            .forEach(row -> readings.add(new Proposals.Reading(line, row, answer.proposer()))));
        }
        return new Proposals(
                List.copyOf(proposed),
                inquiry.answer(summary, opening)
                        .map(answer -> summary.candidates(document, answer))
                        .orElse(List.of()),
                readings);
    }
}
