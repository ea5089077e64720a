package org.climgraph.vocabulary.esgf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.climgraph.model.Ids;
import org.climgraph.vocabulary.esgf.Copies.Copy;
import org.climgraph.vocabulary.esgf.Listing.Instance;

/** The records read so far, with each dataset once however many replicas, versions and files it has. */
final class Archive {
    private static final Set<String> YES = Set.of("true", "yes", "1");

    /** What the records say of a variable. Any part may be empty. */
    record Meaning(String longName, String standardName, String unit) {
        /** Prefers the fuller, then the first in the alphabet, so that the order of records does not matter. */
        Meaning or(Meaning other) {
            String mine = toString();
            String theirs = other.toString();
            int order = mine.length() == theirs.length() ? mine.compareTo(theirs) : theirs.length() - mine.length();
            return order <= 0 ? this : other;
        }
    }

    /** A retracted version of a dataset, and whether a later version stands. */
    record Retracted(String id, Profile profile, boolean replaced) {}

    private record Withdrawn(Instance instance, Profile profile) {}

    private final Copies copies = new Copies();
    private final Map<Profile, Profile> profiles = new HashMap<>();
    private final Map<String, String> members = new HashMap<>();
    private final Map<List<String>, List<String>> variableLists = new HashMap<>();
    private final SortedMap<String, Meaning> variables = new TreeMap<>();
    private final Set<Withdrawn> withdrawn = new HashSet<>();

    /**
     * Adds a record.
     *
     * @param partial whether it lists one file rather than a whole dataset
     * @throws IllegalArgumentException if it cannot be used
     */
    void add(Listing listing, boolean partial) {
        listing.complete();
        if (listing.get(Facet.MODEL).chars().noneMatch(Character::isLetterOrDigit)) {
            throw new IllegalArgumentException("the record names no model (source_id, model or rcm_name)");
        }
        Instance instance = listing.instance();
        Profile profile = shared(Profile.of(listing));
        boolean retracted = YES.contains(listing.get(Facet.RETRACTED).toLowerCase(Locale.ROOT));
        if (retracted) {
            withdrawn.add(new Withdrawn(instance, profile));
        }
        String member = members.computeIfAbsent(listing.get(Facet.MEMBER), code -> code);
        copies.add(
                Copies.key(instance.master()),
                new Copy(instance.version(), retracted, partial, profile, member, variables(listing)));
    }

    Copies copies() {
        return copies;
    }

    SortedMap<String, Meaning> variables() {
        return variables;
    }

    Collection<Retracted> retracted() {
        List<Retracted> retracted = new ArrayList<>();
        for (Withdrawn one : withdrawn) {
            Instance instance = one.instance();
            boolean replaced = Copies.current(copies.of(Copies.key(instance.master()))).stream()
                    .anyMatch(copy -> copy.version() > instance.version());
            retracted.add(new Retracted(instance.id(), one.profile(), replaced));
        }
        return retracted;
    }

    private Profile shared(Profile profile) {
        Profile known = profiles.get(profile);
        if (known == null) {
            known = profile.compact();
            profiles.put(known, known);
        }
        return known;
    }

    private List<String> variables(Listing listing) {
        List<String> written = List.of(
                listing.get(Facet.VARIABLE),
                listing.get(Facet.LONG_NAME),
                listing.get(Facet.STANDARD_NAME),
                listing.get(Facet.UNIT));
        return variableLists.computeIfAbsent(written, this::learn);
    }

    private List<String> learn(List<String> written) {
        // intake-esm writes several variables in one cell as a Python list.
        String[] codes = written.get(0).replaceAll("[\\[\\]'\" ]", "").split("[," + Listing.SEPARATOR + "]", -1);
        List<String[]> details = new ArrayList<>();
        for (String column : written.subList(1, written.size())) {
            String[] values = column.split(Listing.SEPARATOR, -1);
            if (values.length != codes.length) {
                // Lists of unequal length cannot be paired.
                values = new String[codes.length];
                Arrays.fill(values, "");
            }
            details.add(values);
        }
        List<String> named = new ArrayList<>();
        for (int i = 0; i < codes.length; i++) {
            if (!Ids.key(codes[i]).isEmpty()) {
                variables.merge(
                        codes[i], new Meaning(details.get(0)[i], details.get(1)[i], details.get(2)[i]), Meaning::or);
                named.add(codes[i].intern());
            }
        }
        return List.copyOf(named);
    }
}
