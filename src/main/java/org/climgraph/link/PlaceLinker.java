package org.climgraph.link;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/**
 * Picks one place among namesakes: by the container written after it, by its fellows in a list, by what the same name
 * means elsewhere in the paper, and last by the other places of the paper.
 */
final class PlaceLinker {
    private static final String PARENT = Terms.GN + "parentFeature";
    private static final long METROPOLIS = 1_000_000;

    private final Gazetteer gazetteer;
    private final PlaceContext context;
    private final List<Mention> places;
    private final Map<String, Link> paperWide = new HashMap<>();
    /** The places that the paper names beyond doubt. */
    private final Set<String> anchors = new HashSet<>();
    /** All the places that bear a name which the paper has. */
    private final Set<String> named = new HashSet<>();

    PlaceLinker(Schema schema, Gazetteer gazetteer, String text, List<Mention> mentions) {
        this.gazetteer = gazetteer;
        this.places = mentions.stream()
                .filter(mention -> schema.isA(mention.type(), Terms.cg("Place")))
                .toList();
        this.context = new PlaceContext(gazetteer, text, places);
        for (Mention place : places) {
            List<Entity> senses = gazetteer.senses(whole(place.name()));
            senses.forEach(sense -> named.add(sense.id()));
            List<Entity> major = senses.stream().filter(Gazetteer::isMajor).toList();
            if (major.size() == 1 && !gazetteer.isAmbiguous(whole(place.name()))) {
                anchors.add(major.get(0).id());
            }
            context.settle(place, senses)
                    .ifPresent(settled -> gazetteer.lineage(settled).forEach(anchors::add));
        }
    }

    Link link(Mention mention) {
        String name = mention.name();
        String whole = whole(name);
        Link link = linkWhole(mention, whole);
        Entity entity = link.entity();
        return whole.equals(name) || entity == null
                ? link
                : Link.to(part(name.substring(0, name.length() - whole.length()), entity));
    }

    /** A name without the directions before it that no listed name includes. */
    private String whole(String name) {
        for (Token token : Token.of(name)) {
            String rest = name.substring(token.span().start());
            if (!gazetteer.senses(rest).isEmpty()) {
                return rest;
            }
            if (!Words.DIRECTION.has(token) && !token.isHyphen()) {
                return Character.isLowerCase(name.charAt(0)) ? rest : name;
            }
        }
        return name;
    }

    private Link linkWhole(Mention mention, String name) {
        List<Entity> senses = gazetteer.senses(name);
        Optional<Entity> settled = context.settle(mention, senses);
        if (settled.isPresent()) {
            return Link.to(settled.get());
        }
        Optional<Entity> container =
                context.containerOf(mention).filter(c -> senses.stream().noneMatch(Gazetteer::isMajor));
        if (container.isPresent()) {
            return unlisted(mention, name, container, senses);
        }
        return paperWide.computeIfAbsent(Ids.key(name), key -> throughout(mention, name, senses));
    }

    private Link throughout(Mention mention, String name, List<Entity> senses) {
        List<Mention> same = places.stream()
                .filter(place -> Ids.key(whole(place.name())).equals(Ids.key(name)))
                .toList();
        List<Entity> settled = same.stream()
                .flatMap(place -> context.settle(place, senses).stream())
                .distinct()
                .toList();
        if (settled.size() == 1) {
            return Link.to(settled.get(0));
        }
        Optional<Entity> container = same.stream()
                .flatMap(place -> context.containerOf(place).stream())
                .findFirst();
        List<Entity> major = senses.stream().filter(Gazetteer::isMajor).toList();
        if (senses.isEmpty() || (major.isEmpty() && settled.isEmpty() && container.isPresent())) {
            return unlisted(mention, name, container, senses);
        }
        return gazetteer
                .one(
                        settled.isEmpty()
                                ? likeliest(name, senses, major, same.stream().anyMatch(context::followsLocative))
                                : settled)
                .map(Link::to)
                .orElseGet(() -> Link.open("the paper does not show which place this is", senses));
    }

    private List<Entity> likeliest(String name, List<Entity> senses, List<Entity> major, boolean located) {
        boolean plain = !gazetteer.isAmbiguous(name);
        if (plain && gazetteer.one(major).isPresent()) {
            return major;
        }
        List<Entity> supported = senses.stream().filter(this::isSupported).toList();
        return supported.isEmpty() && plain ? renowned(senses, located) : supported;
    }

    /** Whether the paper names the country of a lesser place, or a region that holds a greater one. */
    private boolean isSupported(Entity place) {
        List<Entity> states = gazetteer.containers(place).stream()
                .filter(container -> container.type().equals(Terms.cg("Subdivision")))
                .toList();
        // Many a shelf has a "North Slope", and the Arctic does not make it Alaska's.
        if (Gazetteer.isMajor(place) && !states.isEmpty()) {
            return anchors.contains(place.id()) || states.stream().anyMatch(state -> named.contains(state.id()));
        }
        return anchors.contains(place.id())
                || gazetteer.containers(place).stream()
                        .filter(container -> Gazetteer.isMajor(place)
                                || container.type().equals(Terms.cg("Country"))
                                || !Gazetteer.isMajor(container))
                        .anyMatch(container -> anchors.contains(container.id()));
    }

    /** With no context, a name is taken only for a metropolis, or for a subdivision with no rival that is no surname. */
    private List<Entity> renowned(List<Entity> senses, boolean located) {
        return gazetteer
                .one(senses)
                .filter(place ->
                        place.type().equals(Terms.cg("Subdivision")) && (located || gazetteer.isPopulous(place)))
                .map(List::of)
                .orElseGet(() -> senses.stream()
                        .filter(place -> Gazetteer.population(place) >= METROPOLIS)
                        .toList());
    }

    private Link unlisted(Mention mention, String name, Optional<Entity> container, List<Entity> namesakes) {
        Optional<Entity> obscure = container.flatMap(outer -> gazetteer.within(outer, name));
        if (obscure.isPresent()) {
            return Link.to(obscure.get());
        }
        String kind = namesakes.isEmpty() ? mention.type() : Terms.cg("Place");
        String id = Ids.mint(kind, name)
                + container.map(c -> "-" + Ids.key(c.label())).orElse("");
        List<Attribute> parents =
                container.map(c -> Attribute.link(PARENT, c.id())).stream().toList();
        return new Link(
                new Entity(id, kind, List.of(Name.of(name)), parents), "no GeoNames place is known for it", namesakes);
    }

    /** "Southern Madagascar" is a region within Madagascar. */
    private Entity part(String directions, Entity whole) {
        String words = directions
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\b(north|south)[-–\\s]+(east|west)", "$1$2")
                .replaceAll("\\s+", " ");
        String label = Character.toUpperCase(words.charAt(0)) + words.substring(1) + " " + whole.label();
        String of = Ids.isPublic(whole.id()) ? "-" + Ids.localName(whole.id().replaceAll("/$", "")) : "";
        List<Attribute> parents =
                gazetteer.isListed(whole) ? List.of(Attribute.link(PARENT, whole.id())) : whole.attributes();
        Entity minted = new Entity(
                Ids.mint(Terms.cg("Region"), label) + of, Terms.cg("Region"), List.of(Name.of(label)), parents);
        return gazetteer.one(gazetteer.senses(label)).orElse(minted);
    }
}
