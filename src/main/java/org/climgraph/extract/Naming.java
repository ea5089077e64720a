package org.climgraph.extract;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** How papers name the members of each class, as the ontology's annotations describe it. */
public final class Naming {
    /** The kinds of name; a class with none has only the members that a vocabulary lists or a pattern finds. */
    public enum Style {
        /** A code, in which every character counts: {@code CESM2}. */
        IDENTIFIER,
        /** Capitalised words: {@code Yangtze River Basin}. */
        PROPER,
        /** Ordinary words, of which the last is a head word: {@code sea ice extent}. */
        COMMON,
        /** Ordinary words that always end in the head word: {@code semi-Lagrangian advection scheme}. */
        PHRASE,
        LISTED
    }

    private final Schema schema;
    private final Map<String, Style> styles = new HashMap<>();
    private final Map<String, Set<String>> heads = new HashMap<>();
    private final Map<String, String> classOfHead = new HashMap<>();
    private final Map<String, String> classOfWeakHead = new HashMap<>();
    private final Map<String, Set<String>> modifiers = new HashMap<>();
    private final Map<String, List<Pattern>> patterns = new TreeMap<>();

    private final Map<String, List<Pattern>> cellPatterns = new TreeMap<>();
    private final Set<String> excluded = new HashSet<>();

    public Naming(Schema schema) {
        this.schema = schema;
        schema.annotations(Terms.cg("Noise"), Terms.cg("excludedName")).forEach(name -> excluded.add(Ids.key(name)));
        for (String type : new TreeSet<>(schema.classes())) {
            inherited(type, "naming").stream().findFirst().ifPresent(style -> styles.put(type, style(type, style)));
            heads.put(type, Set.copyOf(inherited(type, "headWord", "companionWord")));
            schema.annotations(type, Terms.cg("headWord")).forEach(head -> classOfHead.putIfAbsent(head, type));
            words(schema.annotations(type, Terms.cg("weakHeadWords")))
                    .forEach(head -> classOfWeakHead.putIfAbsent(head, type));
            modifiers.put(type, words(inherited(type, "modifiers")));
            patterns.put(type, patterns(schema, type, "namePattern"));
            cellPatterns.put(type, patterns(schema, type, "cellPattern"));
        }
    }

    public Style style(String type) {
        return styles.getOrDefault(type, Style.LISTED);
    }

    /** The class that a name is of when it ends in this word. */
    public Optional<String> classOfHead(String word) {
        return Optional.ofNullable(classOfHead.get(word));
    }

    /** The class that a common name is of when it ends in this word and has a modifier of that class. */
    public Optional<String> classOfWeakHead(String word) {
        return Optional.ofNullable(classOfWeakHead.get(word));
    }

    /** Whether a word tells one member of a class from another before a head word, as in "soil temperature". */
    public boolean modifies(String word, String type) {
        return modifiers.getOrDefault(type, Set.of()).contains(word);
    }

    /** Whether the members of one class do so for another, as an event does before "duration". */
    public boolean membersModify(String modifierType, String type) {
        return schema.superClasses(modifierType).stream().anyMatch(broader -> modifies(broader, type));
    }

    /** Whether a word may stand between a code and its head word, as in "the ZEPHYR2 regional crop model". */
    public boolean describes(Token word, String type) {
        return word.isHyphen()
                || Words.GENERIC.has(word)
                || modifies(word.lower(), type)
                || classOfHead(word.lower()).map(this::style).equals(Optional.of(Style.IDENTIFIER));
    }

    /** The shortest head word of a class that has some. */
    public String plainestHead(String type) {
        return inherited(type, "headWord").stream()
                .min(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** Whether a word beside a name of this class only says what kind of thing it is: "the CESM2 model". */
    public boolean accompanies(String word, String type) {
        Set<String> words = heads.getOrDefault(type, Set.of());
        return words.contains(word) || words.contains(Words.singular(word));
    }

    /** Whether the ontology lists these words as naming nothing. */
    public boolean excludes(String words) {
        return !excluded.isEmpty() && excluded.contains(Ids.key(words));
    }

    /** The patterns of names, by class. */
    public Map<String, List<Pattern>> patterns() {
        return patterns;
    }

    /** The class whose values are written as this whole cell of a table is. */
    public Optional<String> classOfCell(String text) {
        return cellPatterns.entrySet().stream()
                .filter(entry -> entry.getValue().stream()
                        .anyMatch(pattern -> pattern.matcher(text).matches()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Whether papers would call members of the two classes by the same word, as with a model and a component. */
    public boolean alike(String type, String other) {
        return schema.isA(type, other) || schema.isA(other, type) || sharesKind(type, other);
    }

    private boolean sharesKind(String type, String other) {
        return inherited(type, "kind").stream().anyMatch(inherited(other, "kind")::contains);
    }

    /** The values on a class and then on its superclasses, the most specific first. */
    private List<String> inherited(String type, String... annotations) {
        return schema.superClasses(type).stream()
                .sorted(Comparator.<String>comparingInt(
                                c -> -schema.superClasses(c).size())
                        .thenComparing(c -> c))
                .flatMap(c -> List.of(annotations).stream().flatMap(a -> schema.annotations(c, Terms.cg(a)).stream()))
                .collect(Collectors.toList());
    }

    private static Set<String> words(List<String> lists) {
        return Set.copyOf(List.of(StringUtils.split(String.join(" ", lists))));
    }

    private static Style style(String type, String name) {
        try {
            return Style.valueOf(name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "the cg:naming of " + type + " must be identifier, proper, common, phrase or listed, not " + name,
                    e);
        }
    }

    /** The regular expressions that a term has under an annotation of {@code cg:}. */
    public static List<Pattern> patterns(Schema schema, String term, String annotation) {
        try {
            return schema.annotations(term, Terms.cg(annotation)).stream()
                    .map(Pattern::compile)
                    .toList();
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    "a cg:" + annotation + " of " + term + " is no regular expression: " + e.getDescription(), e);
        }
    }
}
