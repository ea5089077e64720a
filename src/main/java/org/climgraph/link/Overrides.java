package org.climgraph.link;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.climgraph.model.Correction;
import org.climgraph.model.Decision;
import org.climgraph.model.Decisions;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Vocabulary;
import org.jspecify.annotations.Nullable;

/** What curators decided about one paper's links. It has the last word, after the rules and any model. */
final class Overrides {
    private final Vocabulary vocabulary;
    private final Document document;
    private final List<Ruling> rulings = new ArrayList<>();
    private final Map<String, Entity> merges = new HashMap<>();

    /** With a {@code place}, not for mentions that the rules link to another, since a paper may name both Georgias. */
    private record Ruling(
            List<String> keys,
            @Nullable Link place,
            Decision.Action action,
            @Nullable Entity target) {}

    /** @param placeOf how the rules link a mention of a place; null for other mentions */
    Overrides(
            Vocabulary vocabulary,
            Document document,
            Decisions decisions,
            List<Mention> mentions,
            Function<Mention, @Nullable Link> placeOf) {
        this.vocabulary = vocabulary;
        this.document = document;
        for (Map.Entry<Correction.OfLink, Decision> entry : decisions.inForce(Correction.OfLink.class)) {
            Correction.OfLink correction = entry.getKey();
            List<String> keys =
                    new ArrayList<>(List.of(Ids.key(correction.span().of(document.text()))));
            Link place = null;
            for (Mention mention : mentions) {
                if (mention.span().equals(correction.span())) {
                    keys.add(Ids.key(mention.name()));
                    place = placeOf.apply(mention);
                }
            }
            rulings.add(new Ruling(keys, place, entry.getValue().action(), correction.target()));
        }
        decisions.inForce(Correction.OfEntity.class).forEach(entry -> merge(entry.getKey()));
    }

    private void merge(Correction.OfEntity merge) {
        String retired = current(merge.retired()).id();
        Entity kept = merged(current(merge.kept()));
        merges.replaceAll((id, earlier) -> earlier.id().equals(retired) ? kept : earlier);
        merges.put(retired, kept);
    }

    Link apply(Mention mention, Link link) {
        Link decided = Lists.reverse(rulings).stream()
                .filter(ruling -> covers(ruling, mention, link))
                .findFirst()
                .map(ruling -> decide(ruling, mention, link))
                .orElse(link);
        Entity entity = decided.entity();
        return entity == null || !merges.containsKey(entity.id()) ? decided : Link.to(merged(entity));
    }

    Entity merged(Entity entity) {
        return merges.getOrDefault(entity.id(), entity);
    }

    private static boolean covers(Ruling ruling, Mention mention, Link link) {
        Entity entity = link.entity();
        return (ruling.keys().contains(Ids.key(mention.name())) || ruling.keys().contains(Ids.key(mention.text())))
                && (ruling.place() == null
                        || entity == null
                        || entity.equals(ruling.place().entity()));
    }

    private Link decide(Ruling ruling, Mention mention, Link link) {
        Entity target = ruling.target();
        if (target != null) {
            return Link.to(current(target));
        }
        return switch (ruling.action()) {
            case ACCEPT -> new Link(link.entity(), null, List.of());
            case SPLIT ->
                Link.to(new Entity(
                        Ids.mint(mention.type(), ruling.keys().get(0)) + "-"
                                + document.textHash().substring(0, 12),
                        mention.type(),
                        List.of(Name.of(mention.text().replaceAll("\\s+", " "))),
                        List.of()));
            default -> Link.NONE;
        };
    }

    /** A decision keeps an entity as it was then; an import may since have listed it, or given it a public IRI. */
    private Entity current(Entity then) {
        return vocabulary.entity(then.id()).orElse(then);
    }
}
