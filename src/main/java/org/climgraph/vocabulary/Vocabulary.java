package org.climgraph.vocabulary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.jspecify.annotations.Nullable;

/** The entities of several sources, merged by id and indexed by name. Thread-safe. */
public final class Vocabulary {
    private final List<Source> sources;
    private final NameIndex index;

    /** Only what was asked for is held as objects. */
    private final Map<String, Entity> decoded = new ConcurrentHashMap<>();

    private @Nullable Set<String> localPlacesInUse;

    private Vocabulary(List<Source> sources) {
        this.sources = sources;
        this.index = new NameIndex(sources.stream().map(Source::table).toList());
    }

    /** The order in which the sources are given does not matter. */
    public static Vocabulary of(List<Source> sources) {
        return new Vocabulary(sources.stream()
                .sorted(Comparator.comparingInt(Starter::precedence).thenComparing(Source::name))
                .toList());
    }

    public static Vocabulary starter() {
        return Shared.STARTER;
    }

    /** The sources, those whose labels win first. */
    public List<Source> sources() {
        return sources;
    }

    public Optional<Entity> entity(String id) {
        return Optional.ofNullable(decoded.get(id)).or(() -> merge(id));
    }

    /** Every name whose {@link Ids#key} is that of {@code name}, in order of id. Case is the caller's to weigh. */
    public List<Sense> senses(String name) {
        String key = Ids.key(name);
        List<Sense> senses = new ArrayList<>();
        for (String id : index.ids(key)) {
            Entity entity = entity(id).orElseThrow();
            for (Name candidate : entity.names()) {
                if (Ids.key(candidate.text()).equals(key)) {
                    senses.add(new Sense(entity, candidate));
                }
            }
        }
        return senses.size() < 2 ? senses : withCuratedFirstClaim(senses);
    }

    /** Whether some name's {@link Ids#key} is or begins with {@code key}. */
    public boolean hasNameStartingWith(String key) {
        return index.hasPrefix(key);
    }

    /** The entities of exactly this class, in order of id. */
    public List<Entity> ofType(String classIri) {
        return withType(classIri::equals);
    }

    /** The places that contain this one, nearest first. The place itself need not be listed. */
    public List<Entity> ancestors(Entity place) {
        return reach(List.of(place), entity -> entity.values(Places.PARENT));
    }

    /** What the source says of its {@linkplain #isPublished published} entities, under their merged labels. */
    public List<Entity> published(Source source) {
        EntityTable table = source.table();
        List<Entity> published = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            if (!Places.isLocal(table.type(row)) || localPlacesInUse().contains(table.id(row))) {
                published.add(inAgreement(table.get(row)));
            }
        }
        return published;
    }

    /**
     * Whether the entity is in its source's graph. Cities and subdivisions are not, unless a published entity links to
     * them: a paper's graph describes those that it uses.
     */
    public boolean isPublished(String id) {
        return entity(id)
                .filter(entity ->
                        !Places.isLocal(entity.type()) || localPlacesInUse().contains(id))
                .isPresent();
    }

    /** Where a curated list claims a name (Red Sea), another source's namesake (the governorate) needs context. */
    private List<Sense> withCuratedFirstClaim(List<Sense> senses) {
        List<Sense> curated = senses.stream().filter(this::isCurated).toList();
        List<Sense> weighed = new ArrayList<>();
        for (Sense sense : senses) {
            Name name = sense.name();
            boolean claimed = curated.stream()
                    .anyMatch(other -> !other.name().ambiguous() && isAcronym(other.name()) == isAcronym(name));
            boolean yields = claimed
                    && curated.stream().noneMatch(other -> other.entity().equals(sense.entity()));
            weighed.add(yields ? new Sense(sense.entity(), new Name(name.text(), name.language(), true)) : sense);
        }
        return weighed;
    }

    private boolean isCurated(Sense sense) {
        return sources.stream()
                .filter(Starter::isCurated)
                .flatMap(source -> source.table().find(sense.entity().id()).stream())
                .anyMatch(entity -> entity.names().contains(sense.name()));
    }

    private static boolean isAcronym(Name name) {
        return name.text().chars().noneMatch(Character::isLowerCase);
    }

    private Optional<Entity> merge(String id) {
        List<Entity> descriptions = new ArrayList<>();
        for (Source source : sources) {
            source.table().find(id).ifPresent(descriptions::add);
        }
        if (descriptions.isEmpty()) {
            return Optional.empty();
        }
        Entity merged = descriptions.size() == 1 ? descriptions.get(0) : Merge.sources(descriptions);
        decoded.put(id, merged);
        return Optional.of(merged);
    }

    private List<Entity> withType(Predicate<String> wanted) {
        SortedSet<String> ids = new TreeSet<>();
        for (Source source : sources) {
            EntityTable table = source.table();
            for (int row = 0; row < table.size(); row++) {
                if (wanted.test(table.type(row))) {
                    ids.add(table.id(row));
                }
            }
        }
        return ids.stream()
                .map(id -> entity(id).orElseThrow())
                .filter(entity -> wanted.test(entity.type()))
                .toList();
    }

    /** Breadth first, without the starting points. */
    private List<Entity> reach(List<Entity> starts, Function<Entity, List<String>> next) {
        Set<String> seen = new HashSet<>();
        starts.forEach(start -> seen.add(start.id()));
        List<Entity> reached = new ArrayList<>();
        Deque<Entity> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            for (String id : next.apply(open.remove())) {
                if (seen.add(id)) {
                    entity(id).ifPresent(entity -> {
                        reached.add(entity);
                        open.add(entity);
                    });
                }
            }
        }
        return reached;
    }

    private synchronized Set<String> localPlacesInUse() {
        Set<String> ids = localPlacesInUse;
        if (ids == null) {
            ids = Set.copyOf(reach(withType(type -> !Places.isLocal(type)), Vocabulary::links).stream()
                    .map(Entity::id)
                    .toList());
            localPlacesInUse = ids;
        }
        return ids;
    }

    private Entity inAgreement(Entity own) {
        Entity merged = entity(own.id()).orElse(own);
        Stream<Name> aliases = own.names().stream().filter(name -> !name.text().equals(merged.label()));
        return new Entity(
                own.id(),
                merged.type(),
                Stream.concat(Stream.of(merged.names().get(0)), aliases).toList(),
                own.attributes().stream().filter(merged.attributes()::contains).toList());
    }

    private static List<String> links(Entity entity) {
        return entity.attributes().stream()
                .filter(attribute -> attribute.datatype() == null)
                .map(Attribute::value)
                .toList();
    }

    private static final class Shared {
        static final Vocabulary STARTER = of(Starter.sources());
    }
}
