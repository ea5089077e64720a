package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;
import org.semanticweb.owlapi.profiles.OWLProfileViolation;

/** Finds mistakes in an ontology, and between it and its shapes, with OWL API and HermiT. */
public final class OntologyCheck {
    private static final Pattern IRI_IN_BRACKETS = Pattern.compile("<([^<>\\s]+)>");

    private final Schema schema;
    private final List<Problem> problems = new ArrayList<>();
    private final Verbaliser words;
    private final OWLOntology ontology;

    /** The kinds of mistake, in the order in which they are reported. */
    public enum Kind {
        MISSING_IMPORT,
        OUTSIDE_DL,
        INCONSISTENT,
        UNSATISFIABLE,
        ILL_FORMED_SHAPE,
        LICENCE,
        UNKNOWN_TERM,
        WORDING,
        SEVERAL_DOMAINS,
        NO_SHAPE,
        UNDOCUMENTED;

        /** Whether the mistake makes the graph wrong, and not only the ontology incomplete. */
        public boolean isError() {
            return this != NO_SHAPE && this != UNDOCUMENTED;
        }
    }

    /** One mistake. Its message names the terms at fault and the remedy. */
    public record Problem(Kind kind, String message) {}

    /** Loads the schema into OWL API. The result serves one thread at a time. */
    public OntologyCheck(Schema schema) {
        this.schema = schema;
        this.words = new Verbaliser(schema);
        this.ontology = OwlOntology.of(schema);
    }

    /** Every problem, by kind and then by message; none for a sound schema. */
    public static List<Problem> problems(Schema schema) {
        return new OntologyCheck(schema).problems();
    }

    public List<Problem> problems() {
        problems.clear();
        OwlOntology.missingImports(schema)
                .forEach(iri -> add(
                        Kind.MISSING_IMPORT,
                        "<" + iri + "> is imported but never fetched. Put its file in ontology/."));
        profile();
        reason(this::axiomsAndLicences);
        ShapeCheck shapes = new ShapeCheck(schema, this::add);
        shapes.run();
        shapes.termsWithoutShape();
        schema.properties().forEach(this::severalLimits);
        OwnTerms.of(schema).forEach(this::documentation);
        return problems.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::kind).thenComparing(Problem::message))
                .toList();
    }

    /** The problems of the shapes alone, which is all that can be new when no axiom or licence is. */
    public static List<Problem> shapeProblems(Schema schema) {
        List<Problem> found = new ArrayList<>();
        new ShapeCheck(schema, (kind, message) -> found.add(new Problem(kind, message))).run();
        return found.stream().distinct().toList();
    }

    /** What HermiT finds impossible among the classes and links of a graph, each with its explanation. */
    public List<String> contradictions(Usage usage) {
        List<String> found = new ArrayList<>();
        reason(reasoning -> usage.counts().forEach(entry -> {
            Usage.Combination used = entry.getKey();
            boolean link = !used.property().isEmpty();
            OWLClassExpression type = link
                    ? reasoning.linked(used.subject(), used.property(), used.object())
                    : reasoning.all(used.subject());
            if (!reasoning.isPossible(type)) {
                String what = link
                        ? names(used.subject()) + " " + schema.name(used.property()) + " " + names(used.object())
                        : "A thing of class " + names(used.subject());
                found.add(what + " (" + entry.getValue() + " in the graph) is impossible." + reasoning.whyNot(type));
            }
        }));
        return found;
    }

    private String names(List<String> classes) {
        return classes.isEmpty() ? "Thing" : classes.stream().map(schema::name).collect(Collectors.joining("+"));
    }

    private void profile() {
        for (OWLProfileViolation violation :
                new OWL2DLProfile().checkOntology(ontology).getViolations()) {
            String cause = violation.toString().replaceFirst("(?s) in OntologyID.*", "]");
            add(Kind.OUTSIDE_DL, shorten(cause) + ". Declare the term as one kind of thing, or remove the axiom.");
        }
    }

    private void reason(Consumer<Reasoning> ifConsistent) {
        try (Reasoning reasoning = new Reasoning(ontology, words)) {
            if (reasoning.isConsistent()) {
                ifConsistent.accept(reasoning);
            } else {
                add(
                        Kind.INCONSISTENT,
                        "The ontology is inconsistent." + reasoning.whyNot(reasoning.all(List.of()))
                                + " Remove one of these axioms.");
            }
        } catch (IllegalArgumentException e) {
            add(Kind.OUTSIDE_DL, "HermiT cannot reason over the ontology: " + shorten(String.valueOf(e.getMessage())));
        }
    }

    private void axiomsAndLicences(Reasoning reasoning) {
        List<String> empty = reasoning.unsatisfiableClasses().stream()
                .map(type -> type.toStringID())
                .toList();
        for (String type : empty) {
            Optional<String> root = empty.stream()
                    .filter(other -> schema.isA(type, other) && !schema.isA(other, type))
                    .findFirst();
            add(
                    Kind.UNSATISFIABLE,
                    schema.name(type) + " can have no member."
                            + root.map(other -> " Mend " + schema.name(other) + ", which is above it.")
                                    .orElseGet(() -> reasoning.whyNot(reasoning.all(List.of(type)))
                                            + " Remove one of the axioms that say so."));
        }
        schema.licences().stream()
                .filter(licence -> !empty.contains(licence.subject()) && !empty.contains(licence.object()))
                .filter(this::isDeclared)
                .forEach(licence -> licence(licence, reasoning));
    }

    private boolean isDeclared(Licence licence) {
        List<String> unknown = Stream.of(
                        missing(licence.subject(), schema.classes()),
                        missing(licence.property(), schema.properties()),
                        missing(licence.object(), schema.classes()))
                .flatMap(Optional::stream)
                .toList();
        unknown.forEach(term -> add(
                Kind.LICENCE,
                schema.name(licence) + " names " + Ids.localName(term)
                        + ", which the ontology lacks. Declare it, or mend the licence."));
        return unknown.isEmpty();
    }

    private static Optional<String> missing(String term, Collection<String> declared) {
        return Optional.of(term).filter(iri -> !declared.contains(iri));
    }

    private void licence(Licence licence, Reasoning reasoning) {
        List<String> outside = Stream.of(End.values())
                .flatMap(end -> limits(licence.property(), end)
                        .filter(limit -> !reasoning.isBelow(end.of(licence), limit))
                        .map(limit -> schema.name(end.of(licence)) + " outside the "
                                + end.limit().getLocalName() + ", which is " + words.name(limit)))
                .toList();
        String remedy = outside.isEmpty()
                ? " Remove the licence, or one of these axioms."
                : schema.admits(licence.reversed())
                        ? " It looks reversed: the ontology allows " + schema.name(licence.reversed()) + "."
                        : " If the licence is right, add \"cg:widens true\" beside its sh:path, or widen that axiom of "
                                + schema.name(licence.property()) + fileOf(licence.property())
                                + ". If the axiom is right, narrow the licence.";
        OWLClassExpression fact =
                reasoning.linked(List.of(licence.subject()), licence.property(), List.of(licence.object()));
        if (!reasoning.isPossible(fact)) {
            add(
                    Kind.LICENCE,
                    schema.name(licence)
                            + " contradicts the ontology, so any such fact would make the graph inconsistent."
                            + reasoning.whyNot(fact) + remedy);
        } else if (!outside.isEmpty()) {
            add(Kind.LICENCE, schema.name(licence) + " has " + String.join(", and ", outside) + "." + remedy);
        }
    }

    private String fileOf(String property) {
        return schema.files().declaring(property).map(path -> " in " + path).orElse("");
    }

    private Stream<OWLClassExpression> limits(String iri, End end) {
        OWLObjectProperty property =
                ontology.getOWLOntologyManager().getOWLDataFactory().getOWLObjectProperty(IRI.create(iri));
        return end == End.SUBJECT
                ? ontology.objectPropertyDomainAxioms(property).sorted().map(axiom -> axiom.getDomain())
                : ontology.objectPropertyRangeAxioms(property).sorted().map(axiom -> axiom.getRange());
    }

    private void severalLimits(String iri) {
        Resource property = schema.ontology().createResource(iri);
        for (End end : End.values()) {
            int count = property.listProperties(end.limit()).toList().size();
            if (count > 1) {
                add(
                        Kind.SEVERAL_DOMAINS,
                        schema.name(iri) + " has " + count + " values of rdfs:"
                                + end.limit().getLocalName() + ", so its " + end.word()
                                + " is in all of them at once. Keep one, or an owl:unionOf.");
            }
        }
    }

    private void documentation(String term) {
        if (!has(term, RDFS.label.getURI())) {
            add(Kind.UNDOCUMENTED, schema.name(term) + " has no label. Give it an rdfs:label.");
        }
        if (Schema.DEFINITIONS.stream().noneMatch(property -> has(term, property))) {
            add(Kind.UNDOCUMENTED, schema.name(term) + " has no definition. Give it a skos:definition.");
        }
    }

    private boolean has(String term, String annotation) {
        return schema.annotations(term, annotation).stream().anyMatch(text -> !text.isBlank());
    }

    private void add(Kind kind, String message) {
        problems.add(new Problem(kind, message));
    }

    /** OWL API's rendering on one line, with local names for IRIs. */
    private static String shorten(String rendering) {
        return IRI_IN_BRACKETS
                .matcher(rendering)
                .replaceAll(iri -> Matcher.quoteReplacement(Ids.localName(iri.group(1))))
                .replaceAll("\\s+", " ");
    }
}
