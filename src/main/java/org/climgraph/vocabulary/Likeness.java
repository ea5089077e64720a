package org.climgraph.vocabulary;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;

/** Weighs the evidence that two listings of alike classes are one thing. Zero means too little. */
final class Likeness {
    private static final int STATED = 100;
    private static final int SAME_PHRASE = 4;
    private static final int SAME_CODE = 2;
    private static final int SAME_LABEL = 1;
    private static final int SHORTEST_CODE = 4;
    private static final double WORDS_IN_COMMON = 0.6;
    private static final int STEM = 5;

    private final Listings listings;
    private final CommonWords commonWords = CommonWords.shared();

    /**
     * The keys of an entity's names.
     *
     * @param phrases names of several words
     * @param codes names of one word
     * @param main the label, its singular, and the source's own codes
     */
    private record Keys(Map<String, Name> phrases, Set<String> codes, Set<String> main) {
        static Keys of(Entity entity) {
            Keys keys = new Keys(new HashMap<>(), new HashSet<>(), new HashSet<>());
            for (Name name : entity.names()) {
                if (name.text().contains(" ")) {
                    keys.phrases.putIfAbsent(Ids.key(name.text()), name);
                } else {
                    keys.codes.add(Ids.key(name.text()));
                }
            }
            keys.main.add(Ids.key(entity.label()));
            entity.names().stream()
                    .map(name -> Ids.key(name.text()))
                    .filter(key -> Ids.key(entity.label()).equals(key + "s"))
                    .forEach(keys.main::add);
            entity.values(Properties.IDENTIFIER).forEach(code -> keys.main.add(Ids.key(code)));
            return keys;
        }
    }

    Likeness(Listings listings) {
        this.listings = listings;
    }

    /** The ids that the entity's source says or suggests are the same thing. */
    static List<String> stated(Entity entity) {
        return Stream.concat(entity.values(Properties.EXACT_MATCH).stream(), dois(entity).stream())
                .toList();
    }

    int weigh(Entity a, Entity b) {
        if (isStated(a, b) || isStated(b, a)) {
            return STATED;
        }
        if (differ(dois(a), dois(b))) {
            return 0;
        }
        int label = Ids.key(a.label()).equals(Ids.key(b.label())) ? SAME_LABEL : 0;
        int weight = Places.isPlace(a.type()) ? places(a, b) : things(a, b, label > 0);
        return weight == 0 ? 0 : weight + label;
    }

    /** A catalogue may give a product the DOI of what it was made from, so there a name must agree too. */
    private static boolean isStated(Entity one, Entity other) {
        Set<String> theirs = Keys.of(other).main;
        return one.values(Properties.EXACT_MATCH).contains(other.id())
                || (dois(one).contains(other.id())
                        && (one.values(Properties.IDENTIFIER).isEmpty()
                                || one.names().stream()
                                        .map(name -> Ids.key(name.text()))
                                        .anyMatch(key -> theirs.stream()
                                                .anyMatch(their -> key.startsWith(their) || their.startsWith(key)))));
    }

    private static List<String> dois(Entity entity) {
        return entity.values(Properties.DOI).stream()
                .map(CatalogueEntry::doiIri)
                .toList();
    }

    private int things(Entity a, Entity b, boolean sameLabel) {
        Keys one = Keys.of(a);
        Keys other = Keys.of(b);
        List<String> codes = one.codes.stream().filter(other.codes::contains).toList();
        boolean institution = a.type().equals(Properties.INSTITUTION);
        int weight = 0;
        for (Map.Entry<String, Name> phrase : one.phrases.entrySet()) {
            Name same = other.phrases.get(phrase.getKey());
            if (same == null) {
                continue;
            }
            // Many a country has a Department of Energy, and GOES-16 may be spelt out like GOES-17.
            boolean generic = institution && commonWords.isEveryday(same.text());
            boolean together = !institution || (isAt(a, b) && isAt(b, a));
            boolean telling = !(same.ambiguous() || phrase.getValue().ambiguous())
                    || sameLabel
                    || (together && (isProperLabel(same, a) || isProperLabel(same, b)));
            if (!codes.isEmpty() && (together || !generic)) {
                return SAME_PHRASE + SAME_CODE;
            } else if (generic
                    ? sameLabel && !differ(one.codes, other.codes)
                    : telling && digits(a.label()).equals(digits(b.label()))) {
                weight = SAME_PHRASE;
            }
        }
        // Institutions share acronyms too often, and one word may be all that tells their names apart.
        boolean byCode = !institution
                && (one.main.stream().anyMatch(code -> other.main.contains(code) && codeSuffices(code, one, other))
                        || codes.stream().anyMatch(code -> agree(expansions(code, one), expansions(code, other))));
        return weight + (byCode ? SAME_CODE : 0);
    }

    /** A label in lower case names a kind, and one instrument of that kind may be called just so. */
    private static boolean isProperLabel(Name name, Entity entity) {
        return Ids.key(entity.label()).equals(Ids.key(name.text()))
                && Character.isUpperCase(entity.label().charAt(0));
    }

    /** Whether the other's names bear out the address in one's label, as in "Institute of Geophysics, Poland". */
    private boolean isAt(Entity one, Entity other) {
        List<String> address = Arrays.stream(
                        StringUtils.substringAfter(one.label(), ",").split("[ ,]+"))
                .filter(word -> !commonWords.isEveryday(word))
                .map(word -> StringUtils.left(Ids.key(word), STEM))
                .toList();
        return address.isEmpty()
                || other.names().stream().anyMatch(name -> address.stream().anyMatch(Ids.key(name.text())::contains));
    }

    /** A code such as MOD13Q1 is one thing's alone. An acronym is, unless each side spells it out. */
    private static boolean codeSuffices(String code, Keys one, Keys other) {
        return code.length() >= SHORTEST_CODE
                && ((code.length() > SHORTEST_CODE && !digits(code).isEmpty())
                        || expansions(code, one).isEmpty()
                        || expansions(code, other).isEmpty());
    }

    private static List<Set<String>> expansions(String code, Keys keys) {
        return keys.phrases.values().stream()
                .map(name -> Arrays.stream(name.text().split("[^\\p{L}\\p{N}]+"))
                        .map(Ids::key)
                        .toList())
                .filter(words ->
                        !words.contains(code) && !String.join("", words).startsWith(code))
                .<Set<String>>map(words -> words.stream()
                        .filter(word -> word.length() > 3 || !digits(word).isEmpty())
                        .map(word -> StringUtils.left(word, STEM))
                        .collect(Collectors.toSet()))
                .toList();
    }

    private static boolean agree(List<Set<String>> ones, List<Set<String>> others) {
        for (Set<String> one : ones) {
            for (Set<String> other : others) {
                long common = one.stream().filter(other::contains).count();
                if (common > 1 && common >= WORDS_IN_COMMON * Math.max(one.size(), other.size())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A starter region is the feature that bears its label or a long alias and lies where it does. */
    private int places(Entity a, Entity b) {
        boolean first = a.values(Places.GEONAMES_ID).isEmpty();
        Entity minted = first ? a : b;
        Entity feature = first ? b : a;
        if (Ids.isPublic(minted.id()) || feature.values(Places.GEONAMES_ID).isEmpty() || !liesAlike(minted, feature)) {
            return 0;
        }
        Set<String> phrases = Keys.of(minted).phrases.keySet();
        int weight = 0;
        for (Name name : feature.names()) {
            String key = Ids.key(name.text());
            int worth = key.equals(Ids.key(minted.label())) ? SAME_PHRASE : phrases.contains(key) ? SAME_CODE : 0;
            // Of namesakes, the one that is known in many languages is meant.
            weight = Math.max(weight, worth > 0 && !name.ambiguous() ? worth + 2 * SAME_PHRASE : worth);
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

    private static boolean differ(Collection<String> ones, Collection<String> others) {
        return !ones.isEmpty() && !others.isEmpty() && Collections.disjoint(ones, others);
    }

    private static String digits(String text) {
        return StringUtils.getDigits(text);
    }
}
