package org.climgraph.vocabulary;

import java.util.ArrayDeque;
import java.util.ArrayList;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Listings.Description;
import org.jspecify.annotations.Nullable;

/** The entities of several sources, each thing under one id, indexed by name. Thread-safe. */
public final class Vocabulary {
    private static final Set<String> HIERARCHIES = Set.of(Properties.BROADER, Properties.PART_OF, Places.PARENT);

    private final Listings listings;
    private final Identities identities;
    /** Only what was asked for is held as objects. */
    private final Map<String, Entity> decoded = new ConcurrentHashMap<>();

    private final Map<String, List<Sense>> weighed = new ConcurrentHashMap<>();
    private @Nullable Set<String> published;

    private Vocabulary(List<Source> sources) {
        this.listings = new Listings(sources);
        this.identities = new Identities(listings);
    }

    /** The order in which the sources are given does not matter. */
    public static Vocabulary of(List<Source> sources) {
        return new Vocabulary(sources);
    }

    public static Vocabulary starter() {
        return Shared.STARTER;
    }

    /** The sources, those whose labels win first. */
    public List<Source> sources() {
        return listings.sources();
    }

    /** The thing that a source lists under this id. Its own id differs if another source gives its IRI. */
    public Optional<Entity> entity(String id) {
        String current = identities.current(id);
        return Optional.ofNullable(decoded.get(current)).or(() -> merge(current));
    }

    /** Like {@link #entity}, and for an id that was minted from a paper, the one listed thing of its class and name. */
    public Optional<Entity> successor(String id) {
        return entity(id).or(() -> {
            String key = id.substring(id.indexOf('/') + 1);
            String type = Terms.cg(CaseUtils.toCamelCase(StringUtils.substringBefore(id, '/'), true, '-'));
            List<Entity> named = namesakes(key).stream()
                    .map(Sense::entity)
                    .filter(entity -> identities.alike(type, entity.type())
                            || (Places.isPlace(type) && Places.isPlace(entity.type())))
                    .distinct()
                    .toList();
            return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
        });
    }

    /**
     * What a name can mean on its own, in order of id: the {@link #namesakes}, weighed against each other. Case is the
     * caller's to weigh.
     */
    public List<Sense> senses(String name) {
        String key = Ids.key(name);
        List<Sense> known = weighed.get(key);
        if (known != null) {
            return known;
        }
        List<Sense> namesakes = namesakes(key);
        return namesakes.isEmpty()
                ? namesakes
                : weighed.computeIfAbsent(key, unused -> FirstClaim.weigh(namesakes, this::descriptions));
    }

    /** Every name whose {@link Ids#key} is that of {@code name}, however obscure its bearer, in order of id. */
    public List<Sense> namesakes(String name) {
        String key = Ids.key(name);
        SortedSet<String> ids = new TreeSet<>();
        listings.index().ids(key, type -> true).forEach(id -> ids.add(identities.current(id)));
        List<Sense> senses = new ArrayList<>();
        for (String id : ids) {
            Entity entity = entity(id).orElseThrow();
            for (Name candidate : entity.names()) {
                if (Ids.key(candidate.text()).equals(key)) {
                    senses.add(new Sense(entity, candidate));
                }
            }
        }
        return senses;
    }

    /** Whether some name's {@link Ids#key} is or begins with {@code key}. */
    public boolean hasNameStartingWith(String key) {
        return listings.index().hasPrefix(key);
    }

    /** The entities of exactly this class, in order of id. */
    public List<Entity> ofType(String classIri) {
        return listed(source -> true, classIri::equals).stream()
                .filter(entity -> entity.type().equals(classIri))
                .toList();
    }

    /** Like {@link #ofType}, without those that only GeoNames or ROR as a whole lists. */
    public List<Entity> wellKnown(String classIri) {
        return listed(source -> !source.isBulk(), classIri::equals).stream()
                .filter(entity -> entity.type().equals(classIri))
                .toList();
    }

    /** The places that contain this one, nearest first. The place itself need not be listed. */
    public List<Entity> ancestors(Entity place) {
        return reach(List.of(place), entity -> entity.values(Places.PARENT));
    }

    /** What the source says of its {@linkplain #isPublished published} entities, under their merged ids and labels. */
    public List<Entity> published(Source source) {
        EntityTable table = source.table();
        List<Entity> entities = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            if (isPublished(table.id(row))) {
                entities.add(inAgreement(new Description(source, table.get(row))));
            }
        }
        return entities;
    }

    /**
     * Whether the entity is in its sources' graphs. Cities, subdivisions and what only GeoNames or ROR lists are not,
     * unless a published entity links to them: a paper's graph describes those that it uses.
     */
    public boolean isPublished(String id) {
        return publishedIds().contains(identities.current(id));
    }

    private List<Description> descriptions(String id) {
        return listings.descriptions(identities.all(id));
    }

    private Optional<Entity> merge(String id) {
        List<Entity> descriptions =
                descriptions(id).stream().map(this::relinked).toList();
        if (descriptions.isEmpty()) {
            return Optional.empty();
        }
        Entity merged = Merge.sources(descriptions);
        decoded.put(id, merged);
        return Optional.of(merged);
    }

    /** Under the id in force, with links to ids in force, and none to what an import names and no source lists. */
    private Entity relinked(Description description) {
        Entity own = description.entity();
        String id = identities.current(own.id());
        List<Attribute> attributes = new ArrayList<>();
        for (Attribute attribute : own.attributes()) {
            String target = identities.current(attribute.value());
            if (attribute.datatype() != null) {
                attributes.add(attribute);
            } else if (!target.equals(id) && (Starter.holds(description.source()) || !dangles(attribute))) {
                attributes.add(Attribute.link(attribute.property(), target));
            }
        }
        identities.others(id).forEach(other -> attributes.add(Attribute.link(Properties.EXACT_MATCH, other)));
        return new Entity(id, own.type(), own.names(), attributes);
    }

    private boolean dangles(Attribute link) {
        return (link.property().startsWith(Terms.CG) || HIERARCHIES.contains(link.property()))
                && !link.value().startsWith(Terms.CG)
                && !decoded.containsKey(link.value())
                && !listings.has(link.value());
    }

    private List<Entity> listed(Predicate<Source> wantedSource, Predicate<String> wantedType) {
        SortedSet<String> ids = new TreeSet<>();
        for (Source source : sources().stream().filter(wantedSource).toList()) {
            EntityTable table = source.table();
            for (int row = 0; row < table.size(); row++) {
                if (wantedType.test(table.type(row))) {
                    ids.add(identities.current(table.id(row)));
                }
            }
        }
        return ids.stream().map(id -> entity(id).orElseThrow()).toList();
    }

    /** Breadth first, without the starting points. */
    private List<Entity> reach(List<Entity> starts, Function<Entity, List<String>> next) {
        Set<String> seen = new HashSet<>();
        starts.forEach(start -> seen.add(start.id()));
        List<Entity> reached = new ArrayList<>();
        Deque<Entity> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            for (String id : next.apply(open.remove())) {
                if (seen.add(identities.current(id))) {
                    entity(id).ifPresent(entity -> {
                        reached.add(entity);
                        open.add(entity);
                    });
                }
            }
        }
        return reached;
    }

    private synchronized Set<String> publishedIds() {
        Set<String> ids = published;
        if (ids == null) {
            List<Entity> always = listed(source -> !source.isBulk(), type -> !Places.isLocal(type));
            ids = Stream.concat(always.stream(), reach(always, Vocabulary::links).stream())
                    .map(Entity::id)
                    .collect(Collectors.toSet());
            published = ids;
        }
        return ids;
    }

    private Entity inAgreement(Description description) {
        Entity own = relinked(description);
        Entity merged = entity(own.id()).orElseThrow();
        Stream<Name> aliases = own.names().stream().filter(name -> !name.text().equals(merged.label()));
        Set<Attribute> agreed = Set.copyOf(merged.attributes());
        return new Entity(
                own.id(),
                merged.type(),
                Stream.concat(Stream.of(merged.names().get(0)), aliases).toList(),
                own.attributes().stream().filter(agreed::contains).toList());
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
