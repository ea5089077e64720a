package org.climgraph.pipeline;

import static org.climgraph.model.Ids.localName;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.climgraph.document.Documents;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.Models;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.InputException;
import org.climgraph.model.Mention;
import org.climgraph.model.Verdict;
import org.climgraph.rdf.CodePoints;
import org.jspecify.annotations.Nullable;

/** Tells what is found in each file as a line of JSON, and stores nothing. */
public final class Annotator {
    private final Setup setup;
    private final @Nullable Models models;

    public Annotator(Setup setup) {
        this(setup, null);
    }

    /** With the stages of language models, whose replies are not kept. */
    public Annotator(Setup setup, @Nullable Models models) {
        this.setup = setup;
        this.models = models;
    }

    /**
     * Annotates files, folders and zips, giving {@code lines} one line per file in the order of the paths.
     *
     * @return whether every file could be annotated; {@code progress} hears why the others could not
     */
    public boolean annotate(List<Path> paths, Consumer<String> lines, Progress progress) {
        Workers.preload(setup::analyser);
        try (Inputs inputs = Inputs.find(paths, List.of())) {
            List<String> failures = new ArrayList<>();
            Consumer<String> fail = progress::message;
            inputs.failures().forEach(fail.andThen(failures::add));
            inputs.passedOver().ifPresent(progress::message);
            Workers.map(
                    inputs.files(),
                    this::annotate,
                    fraction -> {},
                    (input, line) -> line.handle(lines, fail.andThen(failures::add)));
            return failures.isEmpty();
        }
    }

    /** The line for a document that has been read already. */
    public String annotate(String file, Document document, Variant variant) {
        return line(file, document, analyse(document, List.of(), variant));
    }

    private Attempt<String> annotate(Input input) {
        return Attempt.of(input.shown(), () -> Documents.read(input.name(), input.read()))
                .then(document -> {
                    // A fault in the setup is not this file's.
                    setup.analyser();
                    return Attempt.of(input.shown(), () -> annotate(input.shown(), document, Variant.NONE));
                });
    }

    /** A line has no way to say that it is partial, so a paper that a model did not finish gets none. */
    public Findings analyse(Document document, List<Candidate> others, Variant variant) {
        Inquiry inquiry = models == null ? Inquiry.none() : Inquiry.open(List.of(), models, reply -> {});
        Findings findings = setup.analyser().analyse(document, others, inquiry, variant);
        if (!inquiry.failures().isEmpty()) {
            throw new InputException("incomplete, because " + String.join("; ", inquiry.failures()));
        }
        return findings;
    }

    String line(String file, Document document, Findings findings) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("file", file)
                .put("title", document.title())
                .put("doi", document.doi());
        addMentions(line.putArray("mentions"), document, findings);
        ArrayNode facts = line.putArray("facts");
        findings.facts().forEach(fact -> addFact(facts.addObject(), fact));
        DatasetJson json = new DatasetJson(setup.iris(), document);
        ArrayNode datasets = line.putArray("datasets");
        findings.datasets().forEach(use -> json.addDataset(datasets.addObject(), use));
        json.addCoordinates(line.putArray("coordinates"));
        return line.toString();
    }

    private void addMentions(ArrayNode mentions, Document document, Findings findings) {
        CodePoints codePoints = new CodePoints(document.text());
        for (Mention mention : findings.mentions()) {
            Optional<String> type = setup.schema().reported(mention.type());
            if (type.isEmpty()) {
                continue;
            }
            mentions.addObject()
                    .put("text", mention.text())
                    .put("start", codePoints.offset(mention.span().start()))
                    .put("end", codePoints.offset(mention.span().end()))
                    .put("class", localName(type.get()))
                    .put("iri", iri(mention.entity()));
        }
    }

    private void addFact(ObjectNode node, Fact fact) {
        Candidate candidate = fact.candidate();
        Verdict deciding = fact.refusal()
                .or(() -> fact.verdicts().stream()
                        .filter(verdict -> verdict.gate() == Verdict.Stage.JUDGE)
                        .findFirst())
                .orElseThrow();
        node.put("subject", candidate.subject().words())
                .put("predicate", localName(candidate.property()))
                .put("object", candidate.object().words())
                .put("subjectIri", iri(candidate.subject().entity()))
                .put("objectIri", iri(candidate.object().entity()))
                .put("evidence", candidate.quotation())
                .put("accepted", fact.accepted())
                .put("reason", deciding.reason());
    }

    private @Nullable String iri(@Nullable Entity entity) {
        return entity == null ? null : setup.iris().of(entity.id());
    }
}
