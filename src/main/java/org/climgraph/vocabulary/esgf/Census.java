package org.climgraph.vocabulary.esgf;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.climgraph.vocabulary.esgf.Copies.Copy;
import org.climgraph.vocabulary.esgf.Things.Kind;
import org.climgraph.vocabulary.esgf.Things.Thing;

/** Counts the current datasets of an archive, in groups that differ only in member and variables. */
final class Census {
    /** How many datasets of a group there are, in all and for each member and variable. */
    static final class Tally {
        final Map<Thing, Integer> members = new HashMap<>();
        final Map<Thing, Integer> variables = new HashMap<>();
        int datasets;
    }

    /** A group has several profiles where the records of one dataset disagree. */
    final Map<Set<Profile>, Tally> tallies = new HashMap<>();

    /** For each profile and member as written, the variables, as positions in {@link #variables}. */
    final Map<Profile, Map<String, BitSet>> held = new HashMap<>();

    final List<Thing> variables;

    private final Things things;
    private final Codes codes;
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, List<Thing>> members = new HashMap<>();

    Census(Archive archive, Things things, Codes codes) {
        this.things = things;
        this.codes = codes;
        Map<String, Thing> byCode = things.variables(archive.variables());
        variables = byCode.values().stream().distinct().sorted(Thing.BY_ID).toList();
        Map<Thing, Integer> byThing = new HashMap<>();
        variables.forEach(variable -> byThing.put(variable, byThing.size()));
        byCode.forEach((code, variable) -> positions.put(code, byThing.get(variable)));
        archive.copies().forEach(copies -> count(Copies.current(copies)));
    }

    long datasets() {
        return tallies.values().stream().mapToLong(tally -> tally.datasets).sum();
    }

    List<Thing> members(String written) {
        return members.computeIfAbsent(
                written,
                text -> codes.of(Facet.MEMBER, text).stream()
                        .map(code -> things.of(Kind.MEMBER, code))
                        .toList());
    }

    private void count(List<Copy> dataset) {
        if (dataset.isEmpty()) {
            return;
        }
        BitSet all = new BitSet();
        Set<Thing> runs = new HashSet<>();
        for (Copy copy : dataset) {
            BitSet own = held.computeIfAbsent(copy.profile(), profile -> new HashMap<>())
                    .computeIfAbsent(copy.member(), member -> new BitSet());
            for (String code : copy.variables()) {
                int position = positions.getOrDefault(code, -1);
                own.set(position);
                all.set(position);
            }
            runs.addAll(members(copy.member()));
        }
        Set<Profile> profiles = dataset.size() == 1
                ? Set.of(dataset.get(0).profile())
                : dataset.stream().map(Copy::profile).collect(Collectors.toUnmodifiableSet());
        Tally tally = tallies.computeIfAbsent(profiles, key -> new Tally());
        // A list of simulations names no variable: it gives links, and no datasets.
        int weight = all.isEmpty() ? 0 : 1;
        tally.datasets += weight;
        runs.forEach(member -> tally.members.merge(member, weight, Integer::sum));
        for (int i = all.nextSetBit(0); i >= 0; i = all.nextSetBit(i + 1)) {
            tally.variables.merge(variables.get(i), 1, Integer::sum);
        }
    }
}
