package org.climgraph.verify;

import java.util.List;
import java.util.Optional;
import org.climgraph.link.PaperLinks;
import org.climgraph.model.Candidate;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Schema;

/** Gives both ends their entities, and rejects a candidate if one has none or is not what the proposer took it for. */
public final class LinkingGate implements Gate {
    private final Schema schema;
    private final PaperLinks links;
    private final List<Mention> mentions;

    public LinkingGate(Schema schema, PaperLinks links) {
        this.schema = schema;
        this.links = links;
        this.mentions = links.mentions();
    }

    @Override
    public Verdict.Stage stage() {
        return Verdict.Stage.LINKING;
    }

    @Override
    public List<Ruling> check(List<Candidate> candidates) {
        return candidates.stream().map(this::check).toList();
    }

    private Ruling check(Candidate proposed) {
        Candidate candidate = proposed.withEnds(link(proposed.subject()), link(proposed.object()));
        Entity subject = candidate.subject().entity();
        Entity object = candidate.object().entity();
        if (subject == null || object == null) {
            String words = (subject == null ? candidate.subject() : candidate.object()).words();
            return new Ruling(
                    candidate, Verdict.rejected(stage(), "it is not known what \"" + words + "\" stands for"));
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

    private Candidate.End link(Candidate.End end) {
        Span span = end.span();
        if (end.entity() != null || span == null) {
            return end;
        }
        Mention fresh = new Mention(span, end.words(), end.words().replaceAll("\\s+", " "), end.type(), null);
        return Candidate.End.of(mentions.stream()
                .filter(mention -> mention.span().equals(span))
                .findFirst()
                .orElseGet(() -> links.entityOf(fresh).map(fresh::linkedTo).orElse(fresh)));
    }
}
