package org.climgraph.rdf;

import static org.climgraph.model.Terms.PROV;
import static org.climgraph.model.Terms.cg;

import java.time.Instant;
import java.util.Objects;
import org.apache.jena.graph.Node;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.jspecify.annotations.Nullable;

/** Writes where one paper's statements come from: its files, the quotations, and the extractions. */
final class Provenance {
    private final Triples triples;
    private final Iris iris;
    private final Paper paper;
    private final Document document;
    private final Run run;
    private final String textHash;
    private final CodePoints codePoints;

    /** The versions under which a graph is derived, and when. */
    record Run(String ontologyVersion, String softwareVersion, Instant time) {}

    Provenance(Triples triples, Iris iris, Paper paper, Document document, Run run) {
        this.triples = triples;
        this.iris = iris;
        this.paper = paper;
        this.document = document;
        this.run = run;
        this.textHash = document.textHash();
        this.codePoints = new CodePoints(document.text());
    }

    Triples.Subject paper() {
        Triples.Subject subject = triples.about(iris.node(paper.id()))
                .type(cg("Paper"))
                .text(Triples.LABEL, paper.title())
                .text(cg("doi"), paper.doi());
        for (Paper.Rendition rendition : paper.renditions()) {
            subject.text(cg("fileName"), rendition.fileName()).add(cg("hasRendition"), file(rendition));
            triples.about(file(rendition))
                    .type(cg("Rendition"))
                    .text(cg("fileHash"), rendition.hash())
                    .text(cg("fileName"), rendition.fileName())
                    .text(cg("format"), rendition.format());
        }
        return subject;
    }

    /** The paper's words at a span, with the places of a triple's ends where they are known. */
    Node evidence(Span span, @Nullable Span subject, @Nullable Span object) {
        Triples.Subject evidence = triples.about(
                        iris.hashed("evidence", paper.id(), textHash, key(span), key(subject), key(object)))
                .type(cg("Evidence"))
                .type(PROV + "Entity")
                .text(PROV + "value", span.of(document.text()))
                .link(PROV + "wasQuotedFrom", paper.id())
                .add(cg("rendition"), file(paper.renditions().get(0)));
        offsets(evidence, "start", "end", span);
        offsets(evidence, "subjectStart", "subjectEnd", subject);
        offsets(evidence, "objectStart", "objectEnd", object);
        document.pageAt(span.start()).ifPresent(page -> evidence.integer(cg("page"), page));
        document.passageAt(span.start()).ifPresent(passage -> evidence.text(cg("section"), passage.section()));
        return evidence.node();
    }

    Node extraction(Proposer proposer) {
        Node agent = triples.about(iris.node(Ids.mint(PROV + "SoftwareAgent", proposer.agent())))
                .type(PROV + "SoftwareAgent")
                .text(Triples.LABEL, proposer.agent())
                .node();
        Triples.Subject extraction = triples.about(iris.hashed("extraction", paper.id(), key(proposer)));
        // Imported candidates may name a paper of which the store has no file.
        paper.renditions().stream().limit(1).forEach(read -> extraction.add(PROV + "used", file(read)));
        return extraction
                .type(cg("Extraction"))
                .type(PROV + "Activity")
                .add(PROV + "wasAssociatedWith", agent)
                .text(cg("languageModel"), proposer.model())
                .text(cg("promptVersion"), proposer.prompt())
                .text(cg("ontologyVersion"), run.ontologyVersion())
                .text(cg("softwareVersion"), run.softwareVersion())
                .literal(PROV + "endedAtTime", run.time().toString(), Terms.XSD + "dateTime")
                .node();
    }

    static String key(@Nullable Span span) {
        return span == null ? "" : span.start() + "-" + span.end();
    }

    static String key(Proposer proposer) {
        return Ids.hash(
                proposer.agent(), Objects.toString(proposer.model(), ""), Objects.toString(proposer.prompt(), ""));
    }

    private Node file(Paper.Rendition rendition) {
        return iris.node("file/" + rendition.hash());
    }

    private void offsets(Triples.Subject evidence, String start, String end, @Nullable Span span) {
        if (span != null) {
            evidence.integer(cg(start), codePoints.offset(span.start()))
                    .integer(cg(end), codePoints.offset(span.end()));
        }
    }
}
