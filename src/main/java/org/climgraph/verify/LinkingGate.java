package org.climgraph.verify;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.link.PaperLinks;
import org.climgraph.model.Candidate;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;

/** Gives both ends their entities, and rejects a candidate if one has none or is not what the proposer took it for. */
public final class LinkingGate implements Gate {
    private final Schema schema;
    private final PaperLinks links;

    public LinkingGate(Schema schema, PaperLinks links) {
        this.schema = schema;
        this.links = links;
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.LINKING;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        links.consult(candidates.stream()
                .flatMap(candidate -> Stream.of(candidate.subject(), candidate.object()))
                .flatMap(end -> unlinkedMention(end).stream())
                .toList());
        return candidates.stream().map(this::check).toList();
    }

    private Ruling check(Candidate proposed) {
        Candidate candidate = proposed.withEnds(link(proposed.subject()), link(proposed.object()));
        Entity subject = candidate.subject().entity();
        Entity object = candidate.object().entity();
        if (subject == null || object == null) {
            return new Ruling(
                    candidate,
                    unlinked(
                            links,
                            unlinkedMention(subject == null ? candidate.subject() : candidate.object())
                                    .orElseThrow()));
        }
        if (subject.id().equals(object.id())) {
            return new Ruling(candidate, Verdict.rejected(stage(), "both ends are " + subject.label()));
        }
        // The licences were checked on the proposer's idea of the ends, which the links may have corrected.
        Optional<String> violation = candidate.equals(proposed)
                ? Optional.empty()
                : schema.violations(List.of(candidate)).get(0);
        return new Ruling(
                candidate,
                violation.map(message -> Verdict.rejected(stage(), message)).orElse(Verdict.passed(stage(), "linked")));
    }

    /** The verdict on a candidate with an end that has no entity. */
    static Verdict unlinked(PaperLinks links, Mention end) {
        String words = "\"" + end.text() + "\"";
        return links.awaitsModel(end)
                ? Verdict.unverified(Verdict.Stage.LINKING, words + " is not listed, and no model has said what it is")
                : Verdict.rejected(Verdict.Stage.LINKING, "it is not known what " + words + " stands for");
    }

    private Candidate.End link(Candidate.End end) {
        return unlinkedMention(end).map(links::linked).map(Candidate.End::of).orElse(end);
    }

    private static Optional<Mention> unlinkedMention(Candidate.End end) {
        return Optional.ofNullable(end.entity() == null ? end.span() : null)
                .map(span -> PaperLinks.mention(span, end.words(), end.type()));
    }
}
