package org.climgraph.rdf;

import static java.util.Objects.requireNonNull;
import static org.climgraph.model.Terms.PROV;
import static org.climgraph.model.Terms.cg;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.climgraph.model.Candidate;
import org.climgraph.model.Doubt;
import org.climgraph.model.Entity;
import org.climgraph.model.Fact;
import org.climgraph.model.Findings;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Overview;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;

/** Writes one paper's mentions, claims, rejected candidates and review items. */
final class FindingsWriter {
    private final Triples triples;
    private final Iris iris;
    private final EntityWriter entities;
    private final Provenance provenance;
    private final String paperId;

    FindingsWriter(Triples triples, Iris iris, EntityWriter entities, Provenance provenance, String paperId) {
        this.triples = triples;
        this.iris = iris;
        this.entities = entities;
        this.provenance = provenance;
        this.paperId = paperId;
    }

    void write(Findings findings) {
        Triples.Subject paper = provenance.paper();
        // A paper with no candidate still says under which versions it was read.
        provenance.extraction(Proposer.BUILT_IN);
        for (Mention mention : findings.mentions()) {
            Entity entity = mention.entity();
            if (entity != null) {
                paper.add(cg("mentions"), entities.use(entity));
            }
        }
        Claim.in(findings).forEach(this::claim);
        findings.facts().stream().filter(fact -> !fact.accepted()).forEach(this::rejection);
        findings.doubts().forEach(this::reviewItem);
        overview(findings.overview());
    }

    private void overview(Overview overview) {
        Triples.Subject paper = triples.about(iris.node(paperId));
        overview.gaps().forEach(reason -> paper.text(cg("incompleteBecause"), reason));
        List<Fact> summary =
                overview.summary().stream().map(this::aboutThisPaper).toList();
        Claim.in(summary).forEach(this::claim);
        Stream.concat(summary.stream(), overview.results().stream().map(Overview.Result::fact))
                .filter(fact -> !fact.accepted())
                .forEach(this::rejection);
        overview.results().stream().filter(result -> result.fact().accepted()).forEach(this::result);
    }

    private Fact aboutThisPaper(Fact fact) {
        Candidate candidate = fact.candidate();
        Candidate.End end = candidate.subject();
        Entity paper = new Entity(paperId, end.type(), List.of(Name.of(end.words())), List.of());
        return new Fact(
                candidate.withEnds(new Candidate.End(end.words(), end.type(), null, paper), candidate.object()),
                fact.verdicts());
    }

    private void result(Overview.Result result) {
        Candidate candidate = result.fact().candidate();
        Node node = entities.use(requireNonNull(candidate.object().entity()));
        result.qualifiers().forEach(entities::use);
        stated("Result", node)
                .add(PROV + "wasDerivedFrom", evidence(candidate, requireNonNull(candidate.evidence())))
                .add(PROV + "wasGeneratedBy", provenance.extraction(candidate.proposer()));
        triples.about(entities.use(requireNonNull(candidate.subject().entity())))
                .add(candidate.property(), node);
        triples.about(iris.node(paperId)).add(candidate.property(), node);
    }

    private void claim(Claim claim, List<Fact> facts) {
        Fact surest = Collections.max(
                facts, Comparator.comparingDouble(fact -> fact.candidate().confidence()));
        triples.about(iris.node(claim.subject())).link(claim.property(), claim.object());
        Triples.Subject node = stated("Claim", iris.hashed("claim", paperId, claim.key()))
                .type(PROV + "Entity")
                .link(Triples.RDF + "subject", claim.subject())
                .link(Triples.RDF + "predicate", claim.property())
                .link(Triples.RDF + "object", claim.object())
                .literal(cg("confidence"), decimal(surest.candidate().confidence()), Terms.XSD + "decimal")
                .flag(cg("cited"), facts.stream().map(Fact::candidate).allMatch(Candidate::cited));
        surest.verdicts().stream()
                .filter(verdict -> verdict.gate() == Verdict.Stage.JUDGE)
                .forEach(verdict -> node.text(cg("acceptedBecause"), verdict.reason()));
        entities.attach(node, claim.qualifiers());
        for (Fact fact : facts) {
            Candidate candidate = fact.candidate();
            influences(node, fact);
            if (!claim.subject().equals(paperId)) {
                entities.use(requireNonNull(candidate.subject().entity()));
            }
            entities.use(requireNonNull(candidate.object().entity()));
            node.add(PROV + "wasDerivedFrom", evidence(candidate, requireNonNull(candidate.evidence())))
                    .add(PROV + "wasGeneratedBy", provenance.extraction(candidate.proposer()));
        }
    }

    private void rejection(Fact fact) {
        Candidate candidate = fact.candidate();
        Verdict refusal = fact.refusal().orElseThrow();
        Node iri = iris.hashed(
                "rejected",
                paperId,
                key(candidate.subject()),
                candidate.property(),
                key(candidate.object()),
                candidate.quotation(),
                Provenance.key(candidate.evidence()),
                Provenance.key(candidate.proposer()),
                refusal.gate().name(),
                refusal.reason());
        Triples.Subject node = stated("RejectedCandidate", iri)
                .link(cg("rejectedBy"), refusal.gate().iri())
                .text(cg("reason"), refusal.reason())
                .flag(cg("unverified"), refusal.outcome() == Verdict.Outcome.UNVERIFIED)
                .text(cg("subjectText"), candidate.subject().words())
                .link(cg("subjectType"), candidate.subject().type())
                .link(cg("proposedProperty"), candidate.property())
                .text(cg("objectText"), candidate.object().words())
                .link(cg("objectType"), candidate.object().type())
                .add(PROV + "wasGeneratedBy", provenance.extraction(candidate.proposer()));
        influences(node, fact);
        Span grounded = candidate.evidence();
        if (grounded != null && fact.passed(Verdict.Stage.GROUNDING)) {
            node.add(PROV + "wasDerivedFrom", evidence(candidate, grounded));
        } else {
            node.text(cg("proposedQuotation"), candidate.quotation());
        }
    }

    private void reviewItem(Doubt doubt) {
        Mention mention = doubt.mention();
        Node iri = iris.hashed("review", paperId, Provenance.key(mention.span()), mention.text(), doubt.reason());
        Triples.Subject node = stated("ReviewItem", iri)
                .text(cg("mentionText"), mention.text())
                .text(cg("reason"), doubt.reason())
                .add(PROV + "wasDerivedFrom", provenance.evidence(doubt.evidence(), mention.span(), null));
        doubt.options().forEach(option -> node.add(cg("option"), entities.use(option)));
    }

    private static void influences(Triples.Subject node, Fact fact) {
        fact.verdicts().stream()
                .flatMap(verdict -> Stream.ofNullable(verdict.decision()))
                .forEach(decision -> node.link(PROV + "wasInfluencedBy", decision));
    }

    private Triples.Subject stated(String type, Node iri) {
        return triples.about(iri).type(cg(type)).link(cg("statedIn"), paperId);
    }

    private Node evidence(Candidate candidate, Span span) {
        return provenance.evidence(
                span, candidate.subject().span(), candidate.object().span());
    }

    private static String key(Candidate.End end) {
        return String.join("\0", end.words(), end.type(), Provenance.key(end.span()));
    }

    /** The canonical form, which TDB2 gives back unchanged. */
    static String decimal(double value) {
        BigDecimal rounded =
                BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP).stripTrailingZeros();
        return rounded.setScale(Math.max(1, rounded.scale())).toPlainString();
    }
}
