package org.climgraph.pipeline;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.dataset.DatasetReader;
import org.climgraph.extract.fact.EventTypes;
import org.climgraph.extract.fact.Statement;
import org.climgraph.extract.fact.StatementReader;
import org.climgraph.extract.fact.Trials;
import org.climgraph.extract.llm.ModelExtractor;
import org.climgraph.extract.llm.Proposals;
import org.climgraph.extract.llm.TermNames;
import org.climgraph.extract.mention.MentionFinder;
import org.climgraph.extract.mention.Mentions;
import org.climgraph.link.Linker;
import org.climgraph.link.PaperLinks;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.Allowance;
import org.climgraph.model.Candidate;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Decisions;
import org.climgraph.model.Document;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Mention;
import org.climgraph.model.Overview;
import org.climgraph.schema.Schema;
import org.climgraph.verify.ConformanceGate;
import org.climgraph.verify.CueJudge;
import org.climgraph.verify.CuratorGate;
import org.climgraph.verify.Gate;
import org.climgraph.verify.Gates;
import org.climgraph.verify.GroundingGate;
import org.climgraph.verify.LinkingGate;
import org.climgraph.verify.ModelJudge;
import org.climgraph.verify.ResultGates;
import org.climgraph.verify.TrackRecord;
import org.climgraph.vocabulary.Vocabulary;

/** Takes one document through extraction, the gates and linking. One analyser serves any number of threads. */
public final class Analyser {
    /** The heap that a mention and a fact take, with the triples that will be written of them. */
    private static final int MENTION_BYTES = 500;

    private static final int FACT_BYTES = 5000;

    private final Schema schema;
    private final Decisions decisions;
    private final Vocabulary vocabulary;
    private final MentionFinder finder;
    private final Linker linker;
    private final StatementReader reader;

    private final Lazy<TermNames> termNames;
    private final Lazy<ModelExtractor> modelExtractor;
    private final DatasetReader datasets;

    public Analyser(Schema schema, Vocabulary vocabulary) {
        this(schema, vocabulary, Decisions.NONE);
    }

    public Analyser(Schema schema, Vocabulary vocabulary, Decisions decisions) {
        this.decisions = decisions;
        Naming naming = new Naming(schema);
        this.schema = schema;
        this.vocabulary = vocabulary;
        this.finder = new MentionFinder(schema, vocabulary, naming);
        this.linker = new Linker(schema, vocabulary, naming);
        this.reader = new StatementReader(schema, naming);

        this.termNames = new Lazy<>(() -> new TermNames(schema));
        this.modelExtractor = new Lazy<>(() -> new ModelExtractor(schema, naming, termNames.get()));
        this.datasets = new DatasetReader(schema, vocabulary);
    }

    public Findings analyse(Document document) {
        return analyse(document, List.of());
    }

    /** Takes candidates from elsewhere through the same gates as the built-in extractor's. */
    public Findings analyse(Document document, List<Candidate> others) {
        return analyse(document, others, Inquiry.none());
    }

    /** With all the stages of a language model, which calls out only if the inquiry is open. */
    public Findings analyse(Document document, List<Candidate> others, Inquiry inquiry) {
        return analyse(document, others, inquiry, Variant.NONE);
    }

    /** With a part switched off, to measure it. */
    public Findings analyse(Document document, List<Candidate> others, Inquiry inquiry, Variant variant) {
        return analyse(document, others, inquiry, variant, new Trials());
    }

    Findings analyse(Document document, List<Candidate> others, Inquiry inquiry, Variant variant, Trials trials) {
        return Allowance.run(() -> stages(document, others, inquiry, variant, trials));
    }

    /** Every stage loops over the sentences or the mentions, so this is where a paper past its time is stopped. */
    private static <T> List<T> timed(List<T> items) {
        return Lists.transform(items, item -> {
            Allowance.check();
            return item;
        });
    }

    private Findings stages(
            Document document, List<Candidate> others, Inquiry inquiry, Variant variant, Trials trials) {
        List<Sentence> sentences = timed(Sentence.of(document));
        Decisions curated = decisions.on(document);
        Mentions found = finder.find(document, sentences);
        Allowance.claim(
                (long) MENTION_BYTES * (found.main().size() + found.nested().size()));
        PaperLinks links = linker.link(document, sentences, timed(found.main()), inquiry, curated);
        List<Mention> mentions = timed(links.mentions());

        List<Statement> statements = new ArrayList<>(reader.read(document, sentences, mentions, trials));
        statements.replaceAll(statement -> statement.linkedBy(links::entityOf));
        statements.addAll(EventTypes.read(sentences, mentions, schema, vocabulary));
        statements.removeIf(s ->
                !schema.speaksOf(s.subject().type(), s.property(), s.object().type()));
        statements.sort(Comparator.comparing(Statement::evidence));
        Allowance.claim((long) FACT_BYTES * statements.size());
        List<Candidate> candidates = new ArrayList<>();
        statements.forEach(statement -> candidates.add(statement.propose(document, linker::isListed)));
        Proposals proposals = inquiry.isSilent()
                ? Proposals.NONE
                : modelExtractor.get().propose(document, sentences, mentions, inquiry);
        candidates.addAll(proposals.triples());
        candidates.addAll(others);
        TrackRecord grounding = new TrackRecord(new GroundingGate(document, sentences, mentions));
        CuratorGate judge =
                new CuratorGate(curated, new ModelJudge(schema, new CueJudge(statements), grounding, inquiry));
        candidates.addAll(judge.missingFrom(candidates, document));
        int triples = candidates.size();
        candidates.addAll(proposals.summary());

        List<Gate> gates = List.of(new ConformanceGate(schema), grounding, judge, new LinkingGate(schema, links));
        List<Fact> facts = Gates.run(variant.appliedTo(gates), timed(candidates));
        // No judge sees the names of datasets, so a model that cannot quote is not asked for them.
        Inquiry onData = grounding.isReliable(inquiry.model()) ? inquiry : Inquiry.none();
        List<DatasetUse> uses =
                linker.link(document, datasets.read(document, sentences, mentions, onData, variant.signals()), links);
        List<Overview.Result> results = new ResultGates(schema, document, links, judge).check(proposals.results());
        Overview overview = new Overview(facts.subList(triples, facts.size()), results, inquiry.failures());
        return new Findings(
                links.with(timed(found.nested())),
                facts.subList(0, triples),
                datasets.complete(uses, document, sentences, mentions),
                links.doubts(),
                overview);
    }

    TermNames termNames() {
        return termNames.get();
    }
}
