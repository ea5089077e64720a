package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;

/**
 * Which ids stand for one thing. Two listings join when each is the other's one best match in its register, so a doubt
 * leaves them apart. The result depends on the set of sources alone.
 */
final class Identities {
    private final Listings listings;
    private final IriOrder order = new IriOrder();
    private final Map<String, Optional<Listing>> looked = new HashMap<>();
    /** For each id that was joined, all ids of its thing, the one in force first. */
    private final Map<String, List<String>> ids = new HashMap<>();
    /** The concepts of a hierarchy that stand for a thing, by the thing's id. */
    private final Map<String, SortedSet<String>> concepts = new HashMap<>();

    private record Match(Listing one, Listing other, int weight) {
        /** Each side's choice among the other's register. */
        List<String> contests() {
            return List.of(
                    one.id() + " " + other.registers().get(0),
                    other.id() + " " + one.registers().get(0));
        }
    }

    Identities(Listings listings) {
        this.listings = listings;
        if (!listings.sources().stream().allMatch(Starter::holds)) {
            join(undisputed(matches()));
            listings.sources().stream().filter(source -> !source.isBulk()).forEach(this::matchConcepts);
            looked.clear();
        }
    }

    /** The id in force for a thing. */
    String current(String id) {
        return all(id).get(0);
    }

    List<String> all(String id) {
        return ids.getOrDefault(id, List.of(id));
    }

    /** The thing's other ids, and the concepts that stand for it. */
    List<String> others(String id) {
        return Stream.concat(all(id).stream().skip(1), concepts.getOrDefault(id, Collections.emptySortedSet()).stream())
                .toList();
    }

    boolean alike(String type, String other) {
        return order.alike(type, other);
    }

    private Collection<Match> matches() {
        Likeness likeness = new Likeness(listings);
        SortedMap<String, Match> matches = new TreeMap<>();
        for (Source source : listings.sources()) {
            // A bulk source's entities are found from the other side.
            EntityTable table = source.table();
            for (int row = 0; !source.isBulk() && row < table.size(); row++) {
                String type = table.type(row);
                if (type.equals(Properties.CONCEPT) || (Starter.holds(source) && Places.isLocal(type))) {
                    continue;
                }
                Entity entity = table.get(row);
                for (Listing other : candidates(entity)) {
                    Listing one = listing(entity.id()).orElseThrow();
                    if (order.alike(one.entity().type(), other.entity().type())
                            && Collections.disjoint(one.registers(), other.registers())) {
                        boolean ordered = one.id().compareTo(other.id()) < 0;
                        Listing a = ordered ? one : other;
                        Listing b = ordered ? other : one;
                        matches.computeIfAbsent(
                                a.id() + " " + b.id(), pair -> new Match(a, b, likeness.weigh(a.entity(), b.entity())));
                    }
                }
            }
        }
        return matches.values();
    }

    private List<Listing> candidates(Entity entity) {
        Set<String> found = new TreeSet<>(Likeness.stated(entity));
        for (Name name : entity.names()) {
            found.addAll(listings.index().ids(Ids.key(name.text()), type -> order.alike(type, entity.type())));
        }
        found.remove(entity.id());
        return found.stream().flatMap(id -> listing(id).stream()).toList();
    }

    /** The matches that no other equals or beats on either side, the weightiest first. */
    private static List<Match> undisputed(Collection<Match> matches) {
        Map<String, List<Match>> contests = new HashMap<>();
        for (Match match : matches) {
            match.contests()
                    .forEach(key -> contests.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(match));
        }
        return matches.stream()
                .filter(match -> match.weight > 0
                        && match.contests().stream()
                                .allMatch(key -> contests.getOrDefault(key, List.of()).stream()
                                                .filter(rival -> rival.weight >= match.weight)
                                                .count()
                                        == 1))
                .sorted(Comparator.comparingInt(Match::weight).reversed())
                .toList();
    }

    private void join(List<Match> matches) {
        for (Match match : matches) {
            List<Listing> joined = Stream.of(match.one, match.other)
                    .flatMap(side -> all(side.id()).stream())
                    .map(id -> listing(id).orElseThrow())
                    .toList();
            List<String> registers = joined.stream()
                    .flatMap(listing -> listing.registers().stream())
                    .toList();
            // A chain of matches must not lead to two things of one register.
            if (Set.copyOf(registers).size() == registers.size()) {
                String first = order.first(joined).id();
                List<String> all = Stream.concat(
                                Stream.of(first),
                                joined.stream().map(Listing::id).sorted())
                        .distinct()
                        .toList();
                all.forEach(id -> ids.put(id, all));
            }
        }
    }

    /** A concept such as GCMD's KENYA keeps its place in its hierarchy, and the one thing of that name points to it. */
    private void matchConcepts(Source source) {
        Set<String> classes = GcmdBranches.matchedClasses(source);
        EntityTable table = source.table();
        Map<String, List<String>> byName = new HashMap<>();
        for (int row = 0; !classes.isEmpty() && row < table.size(); row++) {
            if (table.type(row).equals(Properties.CONCEPT)) {
                byName.computeIfAbsent(Ids.key(table.names(row).get(0).text()), key -> new ArrayList<>())
                        .add(table.id(row));
            }
        }
        byName.forEach((key, named) -> {
            List<String> things = listings.index().ids(key, classes::contains).stream()
                    .filter(id -> listing(id).orElseThrow().registers().contains(Starter.PREFIX))
                    .map(this::current)
                    .distinct()
                    .toList();
            if (things.size() == 1 && named.size() == 1 && !isFiledUnder(things.get(0), named.get(0))) {
                concepts.computeIfAbsent(things.get(0), id -> new TreeSet<>()).addAll(named);
            }
        });
    }

    private boolean isFiledUnder(String thing, String concept) {
        return listings.descriptions(all(thing)).stream()
                .anyMatch(description ->
                        description.entity().values(Properties.BROADER).contains(concept));
    }

    private Optional<Listing> listing(String id) {
        return looked.computeIfAbsent(id, listings::of);
    }
}
