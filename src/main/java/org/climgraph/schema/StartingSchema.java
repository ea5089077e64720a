package org.climgraph.schema;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** A first schema for an ontology that has no shapes: licences from its domains and ranges, cues from its labels. */
public final class StartingSchema {
    private static final Pattern PREPOSITION = Pattern.compile("at|by|for|from|in|into|of|on|over|to|with|within");
    private static final Pattern THIRD_PERSON = Pattern.compile(".{2,}[^sui]s");
    private static final Pattern PARTICIPLE = Pattern.compile(".{2,}(ed|en|wn)|run|made|built|found|held|led|born");

    private final Schema schema;
    private final Model own;
    private final Set<String> undeclared = new TreeSet<>();

    private StartingSchema(Schema schema, Model own) {
        this.schema = schema;
        this.own = own;
    }

    /** The file itself, with {@code ontology/wording.ttl} and {@code shapes/licences.ttl} beside it. */
    public static SchemaFiles from(Path file) {
        SchemaFiles given = SchemaFiles.ofOntology(file);
        StartingSchema start = new StartingSchema(Schema.of(given), given.ontology());
        List<String> relations = List.copyOf(Schema.declared(start.own, OWL2.ObjectProperty));
        List<Map<String, String>> licences =
                relations.stream().flatMap(start::licences).toList();
        if (licences.isEmpty()) {
            throw new InputException(
                    file + ": has no owl:ObjectProperty between classes, so there is nothing to license");
        }
        Map<String, String> files = new TreeMap<>(given.contents());
        files.put("shapes/licences.ttl", Wording.fill("starting-licences.ttl", Map.of("licences", licences)));
        files.merge("ontology/wording.ttl", start.wording(relations), (theirs, ours) -> theirs + "\n" + ours);
        return new SchemaFiles(files);
    }

    private Stream<Map<String, String>> licences(String property) {
        List<String> objects = classes(property, End.OBJECT);
        boolean open = Stream.of(End.values())
                .anyMatch(end -> end.limits(own, property).isEmpty());
        return classes(property, End.SUBJECT).stream()
                .filter(subject -> !objects.isEmpty())
                .map(subject -> Map.of(
                        "remark",
                        schema.name(subject) + " " + schema.name(property)
                                + (open ? ": the ontology leaves an end open, so narrow this" : ""),
                        "shape",
                        LicenceShapes.turtle(subject, property, objects, false)));
    }

    /** An end that the ontology leaves open may be of any of its topmost classes. */
    private List<String> classes(String property, End end) {
        List<String> limits = end.limits(own, property).stream()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
        limits.stream().filter(type -> !schema.classes().contains(type)).forEach(undeclared::add);
        Set<String> all = ownClasses();
        return !limits.isEmpty()
                ? limits
                : all.stream()
                        .filter(type -> all.stream().noneMatch(up -> schema.isA(type, up) && !schema.isA(up, type)))
                        .toList();
    }

    private Set<String> ownClasses() {
        Set<String> classes = new TreeSet<>(Schema.declared(own, OWL2.Class, RDFS.Class));
        classes.remove(OWL2.Thing.getURI());
        return classes;
    }

    private String wording(List<String> relations) {
        own.listObjectsOfProperty(RDFS.subClassOf)
                .andThen(own.listSubjectsWithProperty(RDFS.subClassOf))
                .filterKeep(type -> type.isURIResource() && !type.equals(OWL2.Thing))
                .filterDrop(type -> schema.classes().contains(type.toString()))
                .forEach(type -> undeclared.add(type.toString()));
        Set<String> builtIn = Schema.declared(schema.files().base(), OWL2.Class);
        return Wording.fill(
                "starting-wording.ttl",
                Map.of(
                        "undeclared", undeclared.stream().map(Wording::turtle).toList(),
                        "classes",
                                ownClasses().stream()
                                        .filter(type -> isUnnamed(type, builtIn))
                                        .flatMap(type -> naming(type, builtIn))
                                        .toList(),
                        "properties",
                                relations.stream()
                                        .filter(iri -> schema.annotations(iri, Alignment.CUE.getURI())
                                                .isEmpty())
                                        .flatMap(this::cues)
                                        .toList()));
    }

    /** A class that the vocabulary reaches, or that says how it is named, needs no guess. */
    private boolean isUnnamed(String type, Set<String> builtIn) {
        Resource term = own.createResource(type);
        return !builtIn.contains(type)
                && !schema.alignments().containsValue(type)
                && Stream.of(Alignment.NAMING, Alignment.HEAD_WORD, Alignment.NAME_PATTERN)
                        .noneMatch(term::hasProperty);
    }

    private Stream<Map<String, String>> naming(String type, Set<String> builtIn) {
        List<String> words = Wording.words(schema.label(type));
        if (words.isEmpty()) {
            return Stream.empty();
        }
        String noun = words.stream()
                .takeWhile(word -> !PREPOSITION.matcher(word).matches())
                .reduce(words.get(0), (first, second) -> second);
        String name = "\\p{Lu}[\\p{L}\\p{N}-]*";
        return Stream.of(Map.of(
                "term", Wording.turtle(type),
                "head", Wording.quoted(noun),
                "pattern",
                        Wording.quoted(
                                "\\b(?i:" + String.join("\\s", words) + ")\\s(" + name + "(?:\\s" + name + ")*)"),
                "namesake",
                        builtIn.stream()
                                .filter(other -> Ids.key(schema.label(other)).equals(Ids.key(schema.label(type))))
                                .map(Wording::turtle)
                                .findFirst()
                                .orElse("")));
    }

    private Stream<Map<String, String>> cues(String property) {
        List<String> words = new ArrayList<>(Wording.words(schema.label(property)));
        if (words.size() > 1 && words.get(0).matches("is|was|are")) {
            words.remove(0);
        }
        words.removeAll(List.of("the", "a", "an"));
        return words.isEmpty()
                ? Stream.empty()
                : Stream.of(Map.of(
                        "term", Wording.turtle(property),
                        "cues", cues(words).map(Wording::quoted).collect(joining(", "))));
    }

    private static Stream<String> cues(List<String> words) {
        String first = words.get(0);
        String all = String.join(" ", words);
        String rest = String.join(" ", words.subList(1, words.size()));
        boolean linking = PREPOSITION.matcher(words.get(words.size() - 1)).matches();
        if (first.equals("has")) {
            return Stream.concat(
                    Stream.of("{s} ^have " + (rest + " {o}").strip()), rest.isEmpty() ? Stream.empty() : noun(rest));
        }
        if (linking && PARTICIPLE.matcher(first).matches()) {
            return Stream.of("{s} <" + all + " {o}");
        }
        if (THIRD_PERSON.matcher(first).matches() && (words.size() <= 2 || linking)) {
            String verb = first.replaceFirst("ies$", "y").replaceFirst("(?<=ss|sh|ch|x)es$|s$", "");
            return Stream.of("{s} ^" + verb + (rest.isEmpty() ? "" : " " + rest + (linking ? "" : "?")) + " {o}");
        }
        return linking ? Stream.of("{s} ^be " + all + " {o}") : noun(all);
    }

    private static Stream<String> noun(String phrase) {
        return Stream.of("{o} ^be " + phrase + " of {s}", phrase + " of {s} be {o}", "{s} 's " + phrase + " be {o}");
    }
}
