package org.climgraph.link;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** The vocabulary's places, as linking asks about them. */
final class Gazetteer {
    private static final long LARGE_CITY = 300_000;

    private final Supplier<Set<String>> populous;
    private final Schema schema;
    private final Vocabulary vocabulary;
    private final Map<String, List<Sense>> byName = new ConcurrentHashMap<>();
    private final Map<String, List<Entity>> containers = new ConcurrentHashMap<>();

    Gazetteer(Schema schema, Vocabulary vocabulary) {
        this.schema = schema;
        this.vocabulary = vocabulary;
        this.populous = Suppliers.memoize(() -> vocabulary.wellKnown(Terms.cg("City")).stream()
                .filter(city -> population(city) >= LARGE_CITY)
                .flatMap(city -> city.values(Terms.GN + "parentFeature").stream())
                .collect(Collectors.toSet()));
    }

    /** Whether a subdivision has a large city, which is as near to being well known as the data come. */
    boolean isPopulous(Entity subdivision) {
        return populous.get().contains(subdivision.id());
    }

    List<Entity> senses(String name) {
        return named(name).stream().map(Sense::entity).distinct().toList();
    }

    /** Whether the name is an everyday word too, or its best-known bearer is not to be assumed. */
    boolean isAmbiguous(String name) {
        List<Sense> major =
                named(name).stream().filter(sense -> isMajor(sense.entity())).toList();
        return (major.isEmpty() ? named(name) : major)
                .stream().allMatch(sense -> sense.name().ambiguous());
    }

    private List<Sense> named(String name) {
        return byName.computeIfAbsent(
                name,
                n -> vocabulary.senses(n).stream()
                        .filter(s -> schema.isA(s.entity().type(), Terms.cg("Place")))
                        .toList());
    }

    /** The one place of a name in a container, however obscure beside its namesakes: Paris in Texas. */
    Optional<Entity> within(Entity container, String name) {
        return one(vocabulary.namesakes(name).stream()
                .map(Sense::entity)
                .filter(place -> contains(container, place))
                .distinct()
                .toList());
    }

    boolean isListed(Entity place) {
        return vocabulary.entity(place.id()).isPresent();
    }

    List<Entity> containers(Entity place) {
        return containers.computeIfAbsent(place.id(), id -> vocabulary.ancestors(place));
    }

    boolean contains(Entity outer, Entity inner) {
        return containers(inner).stream().anyMatch(container -> container.id().equals(outer.id()));
    }

    /** The ids of a place and of its containers. */
    List<String> lineage(Entity place) {
        List<String> ids = new ArrayList<>(List.of(place.id()));
        containers(place).forEach(container -> ids.add(container.id()));
        return ids;
    }

    /** The only place, or the one that holds all the others, as a state holds the city of its name: true either way. */
    Optional<Entity> one(List<Entity> places) {
        return places.stream()
                .filter(outer -> places.stream().allMatch(inner -> inner.equals(outer) || contains(outer, inner)))
                .findFirst();
    }

    /** Continents, countries and named regions, which a paper names without saying where they are. */
    static boolean isMajor(Entity place) {
        return !place.type().equals(Terms.cg("City")) && !place.type().equals(Terms.cg("Subdivision"));
    }

    static long population(Entity place) {
        return place.values(Terms.GN + "population").stream()
                .mapToLong(Long::parseLong)
                .max()
                .orElse(0);
    }
}
