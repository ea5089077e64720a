package org.climgraph.extract.fact;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.climgraph.extract.Sentence;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** States the type of each event once, where the paper first names it. The event's own words are the evidence. */
public final class EventTypes {
    private EventTypes() {}

    public static List<Statement> read(
            List<Sentence> sentences, List<Mention> mentions, Schema schema, Vocabulary vocabulary) {
        List<Statement> statements = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Mention mention : mentions) {
            Entity event = mention.entity();
            if (event == null || !schema.isA(mention.type(), Terms.cg("Event")) || !seen.add(event.id())) {
                continue;
            }
            vocabulary.senses(mention.name()).stream()
                    .map(Sense::entity)
                    .filter(type -> type.type().equals(Terms.cg("HazardType")))
                    .findFirst()
                    .ifPresent(type -> statements.add(new Statement(
                            mention,
                            Terms.cg("isOfType"),
                            mention.linkedTo(type),
                            Sentence.around(sentences, mention.span()).span(),
                            Stance.STATED,
                            "the event's own name")));
        }
        return statements;
    }
}
