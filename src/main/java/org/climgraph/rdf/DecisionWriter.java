package org.climgraph.rdf;

import static org.climgraph.model.Terms.PROV;
import static org.climgraph.model.Terms.cg;

import java.util.List;
import java.util.Locale;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Decisions;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Vocabulary;

/** Writes curators' decisions as PROV activities. They name no paper's IRI, since they outlive its removal. */
final class DecisionWriter {
    private final Triples triples;
    private final Iris iris;
    private final Vocabulary vocabulary;

    DecisionWriter(Triples triples, Iris iris, Vocabulary vocabulary) {
        this.triples = triples;
        this.iris = iris;
        this.vocabulary = vocabulary;
    }

    List<Triple> write(Decisions decisions) {
        decisions.all().forEach(this::decision);
        decisions.inForce(Correction.OfEntity.class).forEach(merge -> retire(merge.getKey()));
        return triples.toList();
    }

    private void decision(Decision decision) {
        Triples.Subject node = activity(decision.id(), decision.signature())
                .type(cg("Decision"))
                .text(Triples.LABEL, decision.summary())
                .text(cg("action"), decision.action().name().toLowerCase(Locale.ROOT))
                .text(cg("note"), decision.note());
        decision.corrections().forEach(correction -> node.text(cg("textHash"), correction.textHash()));
        Decision.Signature withdrawal = decision.withdrawal();
        if (withdrawal != null) {
            node.add(
                    cg("undoneBy"),
                    activity(decision.id() + "/undoing", withdrawal).node());
        }
    }

    private Triples.Subject activity(String id, Decision.Signature signature) {
        Node curator = triples.about(iris.hashed("curator", signature.curator()))
                .type(PROV + "Agent")
                .text(Triples.LABEL, signature.curator())
                .node();
        return triples.about(iris.node(id))
                .type(PROV + "Activity")
                .add(PROV + "wasAssociatedWith", curator)
                .literal(PROV + "endedAtTime", signature.time().toString(), Terms.XSD + "dateTime");
    }

    /** The retired IRI still leads to its successor. */
    private void retire(Correction.OfEntity merge) {
        Entity retired = vocabulary.entity(merge.retired().id()).orElse(merge.retired());
        Node kept = new EntityWriter(triples, iris, vocabulary)
                .use(vocabulary.entity(merge.kept().id()).orElse(merge.kept()));
        if (!kept.equals(iris.node(retired.id()))) {
            triples.about(iris.node(retired.id())).add(Terms.DCTERMS + "isReplacedBy", kept);
        }
    }
}
