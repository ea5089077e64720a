package org.climgraph.pipeline;

import static org.climgraph.model.Ids.localName;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.climgraph.document.Documents;
import org.climgraph.document.Sentences;
import org.climgraph.model.Candidate;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;
import org.climgraph.rdf.CodePoints;
import org.jspecify.annotations.Nullable;

/** Tells what is found in each file as a line of JSON, and stores nothing. */
public final class Annotator {
    private static final List<String> DATASET_DETAILS =
            List.of("catalogId", "time", "location", "provider", "resolution", "doi", "url", "role");

    private final Setup setup;

    public Annotator(Setup setup) {
        this.setup = setup;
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

    private Attempt<String> annotate(Input input) {
        return Attempt.of(input.shown(), () -> Documents.read(input.name(), input.read()))
                .then(document -> {
                    Analyser analyser = setup.analyser();
                    return Attempt.of(input.shown(), () -> line(input.shown(), document, analyser.analyse(document)));
                });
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
        addDatasets(line.putArray("datasets"), document, findings);
        return line.toString();
    }

    private void addMentions(ArrayNode mentions, Document document, Findings findings) {
        CodePoints codePoints = new CodePoints(document.text());
        for (Mention mention : findings.mentions()) {
            mentions.addObject()
                    .put("text", mention.text())
                    .put("start", codePoints.offset(mention.span().start()))
                    .put("end", codePoints.offset(mention.span().end()))
                    .put("class", localName(mention.type()))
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

    private void addDatasets(ArrayNode datasets, Document document, Findings findings) {
        Set<String> seen = new HashSet<>();
        for (Mention mention : findings.mentions()) {
            Entity entity = mention.entity();
            if (setup.schema().isA(mention.type(), Terms.cg("Dataset"))
                    && seen.add(entity != null ? entity.id() : Ids.key(mention.name()))) {
                ObjectNode node =
                        datasets.addObject().put("name", mention.text()).put("iri", iri(entity));
                DATASET_DETAILS.forEach(node::putNull);
                node.put("evidence", sentence(document, mention.span()).of(document.text()));
            }
        }
    }

    private static Span sentence(Document document, Span words) {
        return document.passageAt(words.start()).stream()
                .flatMap(passage -> Sentences.of(document.text(), passage.span()).stream())
                .filter(words::overlaps)
                .reduce(words, Span::union);
    }

    private @Nullable String iri(@Nullable Entity entity) {
        return entity == null ? null : setup.iris().of(entity.id());
    }
}
