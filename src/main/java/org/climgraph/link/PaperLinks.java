package org.climgraph.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.extract.Sentence;
import org.climgraph.model.Doubt;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** The links of one paper, and the doubts that they raised. It serves one thread. */
public final class PaperLinks {
    private final Schema schema;
    private final NameLinker names;
    private final PlaceLinker places;
    private final EventLinker events;
    private final List<Sentence> sentences;
    private final List<Mention> linked = new ArrayList<>();
    private final Map<String, Doubt> doubts = new LinkedHashMap<>();
    private final Map<List<String>, Link> byName = new HashMap<>();
    private final Map<String, Entity> byId = new HashMap<>();

    PaperLinks(
            Schema schema,
            NameLinker names,
            PlaceLinker places,
            EventLinker events,
            List<Sentence> sentences,
            List<Mention> mentions) {
        this.schema = schema;
        this.names = names;
        this.places = places;
        this.events = events;
        this.sentences = sentences;
        mentions.forEach(
                mention -> linked.add(entityOf(mention).map(mention::linkedTo).orElse(mention)));
    }

    /** The paper's mentions, each with its entity where it has one. */
    public List<Mention> mentions() {
        return List.copyOf(linked);
    }

    /** One doubt for each doubtful name, at its first mention. */
    public List<Doubt> doubts() {
        return List.copyOf(doubts.values());
    }

    /** What some words of this paper stand for, whoever found them. */
    public Optional<Entity> entityOf(Mention mention) {
        Link link;
        if (schema.isA(mention.type(), Terms.cg("Place"))) {
            link = places.link(mention);
        } else if (schema.isA(mention.type(), Terms.cg("Event"))) {
            link = Link.to(events.link(mention));
        } else {
            link = byName.computeIfAbsent(List.of(mention.type(), mention.name()), key -> names.link(mention));
        }
        // Within a paper a minted thing keeps the spelling of its first mention.
        Optional<Entity> entity = Optional.ofNullable(link.entity()).map(e -> byId.computeIfAbsent(e.id(), id -> e));
        String doubt = link.doubt();
        if (doubt != null) {
            doubts.computeIfAbsent(
                    Ids.mint(mention.type(), mention.name()),
                    key -> new Doubt(
                            entity.map(mention::linkedTo).orElse(mention),
                            Sentence.around(sentences, mention.span()).span(),
                            doubt,
                            link.options()));
        }
        return entity;
    }
}
