package org.climgraph.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.fact.EventTypes;
import org.climgraph.extract.fact.Statement;
import org.climgraph.extract.fact.StatementReader;
import org.climgraph.extract.mention.MentionFinder;
import org.climgraph.link.Linker;
import org.climgraph.link.PaperLinks;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Mention;
import org.climgraph.schema.Schema;
import org.climgraph.verify.ConformanceGate;
import org.climgraph.verify.CueJudge;
import org.climgraph.verify.Gate;
import org.climgraph.verify.Gates;
import org.climgraph.verify.GroundingGate;
import org.climgraph.verify.LinkingGate;
import org.climgraph.vocabulary.Vocabulary;

/** Takes one document through extraction, the gates and linking. One analyser serves any number of threads. */
public final class Analyser {
    private final Schema schema;
    private final Vocabulary vocabulary;
    private final MentionFinder finder;
    private final Linker linker;
    private final StatementReader reader;

    public Analyser(Schema schema, Vocabulary vocabulary) {
        Naming naming = new Naming(schema);
        this.schema = schema;
        this.vocabulary = vocabulary;
        this.finder = new MentionFinder(schema, vocabulary, naming);
        this.linker = new Linker(schema, vocabulary, naming);
        this.reader = new StatementReader(schema, naming);
    }

    public Findings analyse(Document document) {
        return analyse(document, List.of());
    }

    /** Takes candidates from elsewhere through the same gates as the built-in extractor's. */
    public Findings analyse(Document document, List<Candidate> others) {
        List<Sentence> sentences = Sentence.of(document);
        PaperLinks links = linker.link(document, sentences, finder.find(document, sentences));
        List<Mention> mentions = links.mentions();

        List<Statement> statements = new ArrayList<>(reader.read(sentences, mentions));
        statements.addAll(EventTypes.read(sentences, mentions, schema, vocabulary));
        statements.sort(Comparator.comparing(Statement::evidence));
        List<Candidate> candidates = new ArrayList<>();
        statements.forEach(statement -> candidates.add(statement.propose(document)));
        candidates.addAll(others);

        List<Gate> gates = List.of(
                new ConformanceGate(schema),
                new GroundingGate(document, sentences, mentions),
                new CueJudge(statements),
                new LinkingGate(schema, links));
        List<Fact> facts = Gates.run(gates, candidates);
        return new Findings(mentions, facts, links.doubts());
    }
}
