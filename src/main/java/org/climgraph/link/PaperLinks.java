package org.climgraph.link;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** The links of one paper, and the doubts that they raised. It serves one thread. */
public final class PaperLinks {
    private final Schema schema;
    private final NameLinker names;
    private final PlaceLinker places;
    private final EventLinker events;
    private final LinkFallback fallback;
    private final Overrides overrides;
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
            LinkFallback fallback,
            Overrides overrides,
            List<Sentence> sentences,
            List<Mention> mentions) {
        this.schema = schema;
        this.names = names;
        this.places = places;
        this.events = events;
        this.fallback = fallback;
        this.overrides = overrides;
        this.sentences = sentences;
        // An unnamed event is always minted, so there is nothing to ask about one that the extractor found.
        fallback.consult(mentions.stream().filter(mention -> !isEvent(mention)).toList(), this::byRules);
        mentions.forEach(mention ->
                linked.add(entityOf(mention, true).map(mention::linkedTo).orElse(mention)));
    }

    /** The paper's mentions, each with its entity where it has one. */
    public List<Mention> mentions() {
        return List.copyOf(linked);
    }

    /** The same, among those of some nested mentions that can be linked. These raise no doubts. */
    public List<Mention> with(List<Mention> nested) {
        List<Mention> all = new ArrayList<>(linked);
        for (Mention mention : nested) {
            Entity entity = overrides.apply(mention, byRules(mention)).entity();
            if (entity != null) {
                all.add(mention.linkedTo(byId.computeIfAbsent(entity.id(), id -> entity)));
            }
        }
        all.sort(Comparator.comparing(Mention::span));
        return all;
    }

    /** One doubt for each doubtful name, at its first mention. */
    public List<Doubt> doubts() {
        return List.copyOf(doubts.values());
    }

    /** Words that a model or another system takes to name something. */
    public static Mention mention(Span span, String words, String type) {
        return new Mention(span, words, words.replaceAll("\\s+", " "), type, null);
    }

    /** The built-in extractor's mention of just these words. */
    public Optional<Mention> foundAt(Span span) {
        int index = Collections.binarySearch(Lists.transform(linked, Mention::span), span);
        return index < 0 ? Optional.empty() : Optional.of(linked.get(index));
    }

    /** Lets a model look at all the proposed mentions together, before each is {@link #linked}. */
    public void consult(List<Mention> proposed) {
        fallback.consult(
                proposed.stream()
                        .filter(mention -> foundAt(mention.span()).isEmpty())
                        .toList(),
                this::byRules);
    }

    /** A proposed mention with its entity, if it has one. The built-in extractor's reading of the same words prevails. */
    public Mention linked(Mention proposed) {
        return foundAt(proposed.span())
                .orElseGet(
                        () -> entityOf(proposed, false).map(proposed::linkedTo).orElse(proposed));
    }

    /** Whether a proposed mention is unlinked only because no model has said whether it is a new concept. */
    public boolean awaitsModel(Mention proposed) {
        return foundAt(proposed.span()).isEmpty() && fallback.awaits(proposed, byRules(proposed));
    }

    /** What some words of this paper stand for, when a rule found them. */
    public Optional<Entity> entityOf(Mention mention) {
        return entityOf(mention, true);
    }

    /** The entity, or the one into which a curator merged it. */
    Entity merged(Entity entity) {
        return overrides.merged(entity);
    }

    private boolean isEvent(Mention mention) {
        return schema.isA(mention.type(), Terms.cg("Event"));
    }

    private Link byRules(Mention mention) {
        if (names.isExcluded(mention)) {
            return Link.NONE;
        }
        if (schema.isA(mention.type(), Terms.cg("Place"))) {
            return places.link(mention);
        }
        return isEvent(mention)
                ? Link.to(events.link(mention))
                : byName.computeIfAbsent(List.of(mention.type(), mention.name()), key -> names.link(mention));
    }

    private Optional<Entity> entityOf(Mention mention, boolean found) {
        Link link = fallback.settle(mention, byRules(mention), found);
        // Within a paper a minted thing keeps the spelling of its first mention.
        Entity spelt = link.entity();
        return record(
                mention,
                new Link(
                        spelt == null ? null : byId.computeIfAbsent(spelt.id(), id -> spelt),
                        link.doubt(),
                        link.options()));
    }

    /** The entity of a link, whose doubt is noted. */
    Optional<Entity> record(Mention mention, Link proposed) {
        Link link = overrides.apply(mention, proposed);
        Optional<Entity> entity = Optional.ofNullable(link.entity());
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
