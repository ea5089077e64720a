package org.climgraph.vocabulary;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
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
    private static final int SAME_ALIAS = 1;
    private static final int SHORTEST_CODE = 4;
    /** From this length on, two things of a class rarely share a code by chance. */
    private static final int LONG_CODE = 7;

    private static final double WORDS_IN_COMMON = 0.6;
    private static final int STEM = 5;

    private final PlaceLikeness places;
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
        places = new PlaceLikeness(listings);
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
        int weight = Places.isPlace(a.type()) ? places.weigh(a, b) : things(a, b, label > 0);
        if (weight == 0 && a.type().equals(Properties.INSTITUTION)) {
            weight = Math.min(SAME_ALIAS, things(respelt(a), respelt(b), label > 0));
        }
        return weight == 0 ? 0 : weight + label;
    }

    private static Entity respelt(Entity institution) {
        List<Name> names = institution.names().stream()
                .map(name -> new Name(
                        name.text().replace(" & ", " and ").replace("Centre", "Center"),
                        name.language(),
                        name.ambiguous()))
                .toList();
        return new Entity(institution.id(), institution.type(), names, institution.attributes());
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
            if (!codes.isEmpty() && (together || !generic || isWellKnown(a, b, codes))) {
                return SAME_PHRASE + SAME_CODE;
            } else if (generic
                    ? sameLabel && !differ(one.codes, other.codes)
                    : telling
                            && digits(a.label()).equals(digits(b.label()))
                            && (institution || sameLabel || !differ(acronyms(a), acronyms(b)))) {
                weight = SAME_PHRASE;
            }
        }
        // Institutions share acronyms too often, and one word may be all that tells their names apart.
        boolean byCode = !institution
                && (one.main.stream().anyMatch(code -> other.main.contains(code) && codeSuffices(code, one, other))
                        || codes.stream().anyMatch(code -> agree(expansions(code, one), expansions(code, other))));
        weight += byCode ? SAME_CODE : 0;
        if (weight > 0) {
            return weight;
        }
        boolean byAlias = (institution && (isShortened(a, other, codes) || isShortened(b, one, codes)))
                || respells(one, other, sameLabel)
                || respells(other, one, sameLabel)
                || (sameLabel && isBorneOut(Ids.key(a.label()), one, other, institution))
                || ((institution ? one.phrases.isEmpty() || other.phrases.isEmpty() : isProper(a) && isProper(b))
                        && codes.stream().anyMatch(code -> isProductName(code, one, other)));
        return byAlias ? SAME_ALIAS : 0;
    }

    /** The starter and CMIP list few institutions, and give no address: a name and a long acronym are enough there. */
    private static boolean isWellKnown(Entity a, Entity b, List<String> codes) {
        return !(Ids.isPublic(a.id()) && Ids.isPublic(b.id()))
                && codes.stream().anyMatch(code -> code.length() >= SHORTEST_CODE);
    }

    /** Whether they share an acronym, and the label in a short list is a part of the other's official name. */
    private boolean isShortened(Entity known, Keys official, List<String> codes) {
        String label = Ids.key(known.label());
        int shortest = commonWords.isEveryday(known.label()) ? SHORTEST_CODE : 0;
        return !Ids.isPublic(known.id())
                && known.label().contains(" ")
                && codes.stream().anyMatch(code -> code.length() >= shortest)
                && official.phrases.keySet().stream().anyMatch(phrase -> phrase.contains(label));
    }

    /** They tell GLONASS from GNSS, which is spelt out alike. */
    private static List<String> acronyms(Entity entity) {
        return entity.names().stream()
                .map(Name::text)
                .filter(text -> text.matches("[A-Z-]+"))
                .flatMap(text -> Arrays.stream(text.split("-")))
                .toList();
    }

    /** Whether a phrase of one is a code of the other: NCEP CFSR and NCEP-CFSR. */
    private static boolean respells(Keys one, Keys other, boolean sameLabel) {
        return one.phrases.entrySet().stream()
                .filter(phrase -> phrase.getKey().length() >= LONG_CODE && other.codes.contains(phrase.getKey()))
                .anyMatch(phrase ->
                        sameLabel || (!phrase.getValue().ambiguous() && other.main.contains(phrase.getKey())));
    }

    /**
     * Whether a shared label of one word is an institution's whole name, as Deltares is, or a code of which one side gives
     * a part of the other's expansion.
     */
    private boolean isBorneOut(String label, Keys one, Keys other, boolean institution) {
        if (label.length() <= SHORTEST_CODE || !one.codes.contains(label) || commonWords.contains(label)) {
            return false;
        }
        if (institution) {
            return one.phrases.isEmpty() || other.phrases.isEmpty();
        }
        return expansions(label, one).stream()
                .anyMatch(words -> expansions(label, other).stream()
                        .anyMatch(theirs -> Math.min(words.size(), theirs.size()) > 1
                                && (words.containsAll(theirs) || theirs.containsAll(words))));
    }

    /** A name such as TerraSAR-X or ETOPO1 is one thing's alone, even where one side has it only as an alias. */
    private boolean isProductName(String code, Keys one, Keys other) {
        return (one.main.contains(code) || other.main.contains(code))
                && code.length() >= (digits(code).isEmpty() ? LONG_CODE : SHORTEST_CODE)
                && !commonWords.contains(code);
    }

    /** A label in lower case names a kind, and one instrument of that kind may be called just so. */
    private static boolean isProperLabel(Name name, Entity entity) {
        return Ids.key(entity.label()).equals(Ids.key(name.text())) && isProper(entity);
    }

    private static boolean isProper(Entity entity) {
        return Character.isUpperCase(entity.label().charAt(0));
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

    private static boolean differ(Collection<String> ones, Collection<String> others) {
        return !ones.isEmpty() && !others.isEmpty() && Collections.disjoint(ones, others);
    }

    private static String digits(String text) {
        return StringUtils.getDigits(text);
    }
}
