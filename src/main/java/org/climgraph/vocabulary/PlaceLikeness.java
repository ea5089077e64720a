package org.climgraph.vocabulary;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;

/** Weighs the evidence that two listings are one place. Zero means too little. */
final class PlaceLikeness {
    private static final int LABEL = 4;
    private static final int ALIAS = 2;
    private static final int WELL_KNOWN = 8;

    private final Listings listings;

    PlaceLikeness(Listings listings) {
        this.listings = listings;
    }

    /** A starter region is the feature that bears its label or a long alias and lies where it does. */
    int weigh(Entity a, Entity b) {
        boolean first = a.values(Places.GEONAMES_ID).isEmpty();
        Entity minted = first ? a : b;
        Entity feature = first ? b : a;
        if (Ids.isPublic(minted.id()) || feature.values(Places.GEONAMES_ID).isEmpty() || !liesAlike(minted, feature)) {
            return 0;
        }
        Set<String> phrases = minted.names().stream()
                .map(Name::text)
                .filter(text -> text.contains(" "))
                .map(Ids::key)
                .collect(Collectors.toSet());
        int weight = 0;
        for (Name name : feature.names()) {
            String key = Ids.key(name.text());
            int worth = key.equals(Ids.key(minted.label())) ? LABEL : phrases.contains(key) ? ALIAS : 0;
            // Of namesakes, the one that is known in many languages is meant.
            weight = Math.max(weight, worth > 0 && !name.ambiguous() ? worth + WELL_KNOWN : worth);
        }
        return weight;
    }

    private boolean liesAlike(Entity minted, Entity feature) {
        Map<String, Set<String>> around = containers(minted);
        Map<String, Set<String>> aroundFeature = containers(feature);
        if (aroundFeature.isEmpty()) {
            return feature.values(Places.COUNTRY_CODE).isEmpty() && !around.containsKey(Places.COUNTRY);
        }
        String level = around.containsKey(Places.COUNTRY) && aroundFeature.containsKey(Places.COUNTRY)
                ? Places.COUNTRY
                : Places.CONTINENT;
        return !Collections.disjoint(around.getOrDefault(level, Set.of()), aroundFeature.getOrDefault(level, Set.of()));
    }

    /** The ids of the places around one, by class. */
    private Map<String, Set<String>> containers(Entity place) {
        Map<String, Set<String>> containers = new HashMap<>();
        Deque<String> open = new ArrayDeque<>(place.values(Places.PARENT));
        while (!open.isEmpty()) {
            listings.of(open.remove()).map(Listing::entity).ifPresent(outer -> {
                if (containers
                        .computeIfAbsent(outer.type(), type -> new HashSet<>())
                        .add(outer.id())) {
                    open.addAll(outer.values(Places.PARENT));
                }
            });
        }
        return containers;
    }
}
