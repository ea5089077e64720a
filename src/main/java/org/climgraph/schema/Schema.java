package org.climgraph.schema;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Literal;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.sparql.graph.GraphReadOnly;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Candidate;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.jspecify.annotations.Nullable;

/** An ontology with its shapes, loaded once and safe to share among threads. Terms are given as IRIs. */
public final class Schema {
    static {
        JenaSystem.init();
    }

    static final List<String> DEFINITIONS =
            List.of(Terms.SKOS + "definition", RDFS.comment.getURI(), "http://purl.obolibrary.org/obo/IAO_0000115");
    private static final Pattern OPAQUE_NAME = Pattern.compile("[A-Za-z]*_?\\d+");

    private final Alignment alignment;
    private final SchemaFiles files;
    private final String version;
    private final Model ontology;
    private final Hierarchy hierarchy;
    private final Set<String> classes;
    private final Set<String> properties;
    private final List<Licence> licences;
    private final Map<String, List<Licence>> licencesByProperty;
    private @Nullable Conformance conformance;

    private Schema(SchemaFiles files) {
        this.files = files;
        version = files.version();
        SortedMap<Licence, List<Resource>> granted = LicenceShapes.in(files.candidateShapes());
        licences = List.copyOf(granted.keySet());
        alignment = new Alignment(files.ontology(), files.base(), licences);
        hierarchy = alignment.hierarchy();
        Model merged = alignment.merged();
        granted.forEach((licence, shapes) -> {
            if (shapes.stream().anyMatch(shape -> shape.hasLiteral(LicenceShapes.WIDENS, true))) {
                Stream.of(End.values()).forEach(end -> end.widen(licence, merged, alignment.hierarchy()));
            }
        });
        ontology = ModelFactory.createModelForGraph(new GraphReadOnly(merged.getGraph()));
        classes = declared(ontology, OWL2.Class, RDFS.Class);
        properties = declared(ontology, OWL2.ObjectProperty, OWL2.DatatypeProperty, RDF.Property);
        licencesByProperty = licences.stream().collect(Collectors.groupingBy(Licence::property));
    }

    public static Schema of(SchemaFiles files) {
        return new Schema(files);
    }

    public static Schema builtIn() {
        return of(SchemaFiles.builtIn());
    }

    public SchemaFiles files() {
        return files;
    }

    public String version() {
        return version;
    }

    /** All the modules as one read-only model. */
    public Model ontology() {
        return ontology;
    }

    /** The declared classes, those of other vocabularies included, sorted. */
    public Set<String> classes() {
        return classes;
    }

    /** The declared object and datatype properties, sorted. */
    public Set<String> properties() {
        return properties;
    }

    /** The class itself, its equivalents and everything above it but {@code owl:Thing}, sorted. */
    public Set<String> superClasses(String iri) {
        return hierarchy.superClasses(iri);
    }

    public boolean isA(String type, String superType) {
        return hierarchy.isA(type, superType);
    }

    /** Whether the two classes, or any above them, are declared disjoint. */
    public boolean disjoint(String a, String b) {
        return hierarchy.disjoint(a, b);
    }

    /** The label of a term, in English if it has one, or else its local name. */
    public String label(String iri) {
        return preferredText(ontology.createResource(iri), RDFS.label).orElseGet(() -> Ids.localName(iri));
    }

    /** The definition of a term, in English if it has one, or else its label. */
    public String definition(String iri) {
        return DEFINITIONS.stream()
                .flatMap(kind -> preferredText(ontology.createResource(iri), ontology.createProperty(kind)).stream())
                .findFirst()
                .orElseGet(() -> label(iri));
    }

    /** The lexical forms or IRIs that annotate a term, sorted. */
    public List<String> annotations(String termIri, String annotationPropertyIri) {
        return ontology
                .listObjectsOfProperty(ontology.createResource(termIri), ontology.createProperty(annotationPropertyIri))
                .filterDrop(RDFNode::isAnon)
                .mapWith(value -> value.isLiteral() ? value.asLiteral().getLexicalForm() : value.toString())
                .toList()
                .stream()
                .sorted()
                .toList();
    }

    /** The tuples as the shapes list them, sorted. Each also covers the subclasses of its two classes. */
    public List<Licence> licences() {
        return licences;
    }

    /** Whether a licence covers the tuple. The guards are not consulted. */
    public boolean licenses(String subjectType, String property, String objectType) {
        for (Licence licence : licencesByProperty.getOrDefault(property, List.of())) {
            if (isA(subjectType, licence.subject()) && isA(objectType, licence.object())) {
                return true;
            }
        }
        return false;
    }

    public boolean licenses(Licence tuple) {
        return licenses(tuple.subject(), tuple.property(), tuple.object());
    }

    /** For each candidate, taken alone, why the licences or guards refuse it, if they do. */
    public List<Optional<String>> violations(List<Candidate> candidates) {
        List<Proposal> proposals =
                candidates.stream().map(c -> Proposal.of(c, hierarchy)).toList();
        return conformance().check(proposals).stream()
                .map(breach -> breach.map(Conformance.Breach::message))
                .toList();
    }

    /** A term as messages give it: its local name, with its label if the name is only a number. */
    public String name(String iri) {
        String name = Ids.localName(iri);
        String label = OPAQUE_NAME.matcher(name).matches() ? label(iri).strip() : name;
        return label.equals(name) ? name : name + " (" + label + ")";
    }

    public String name(Licence tuple) {
        return name(tuple.subject()) + " " + name(tuple.property()) + " " + name(tuple.object());
    }

    /**
     * The class under which members of this one are reported. That is the class itself, except under a user's own
     * ontology, which reports a built-in class by its own name for it, or has no place for it.
     */
    public Optional<String> reported(String type) {
        return alignment.reported(type);
    }

    /** The tuple with its classes as they are reported. */
    public Licence reported(Licence tuple) {
        return new Licence(
                reported(tuple.subject()).orElse(tuple.subject()),
                tuple.property(),
                reported(tuple.object()).orElse(tuple.object()));
    }

    /** The tuple of a triple, by the classes that a graph gives its ends. */
    public Licence tupleOf(Triple triple, Graph data) {
        Function<Node, String> type =
                end -> classesOf(end, data).stream().findFirst().orElse(OWL2.Thing.getURI());
        return reported(new Licence(
                type.apply(triple.getSubject()), triple.getPredicate().getURI(), type.apply(triple.getObject())));
    }

    /** The narrowest of the ontology's classes that a graph gives a node, sorted. */
    List<String> classesOf(Node node, Graph data) {
        return hierarchy.mostSpecific(data.find(node, RDF.Nodes.type, Node.ANY)
                .mapWith(triple -> triple.getObject().toString())
                .filterKeep(classes::contains)
                .toList());
    }

    /** Whether a tuple is in the ontology's terms at all, licensed or not. */
    public boolean speaksOf(String subjectType, String property, String objectType) {
        return reported(subjectType).isPresent()
                && reported(objectType).isPresent()
                && (licencesByProperty.containsKey(property) || !alignment.isBuiltIn(property));
    }

    /** Each built-in class that is reported under a class of the user's own ontology. */
    public Map<String, String> alignments() {
        return alignment.renamings();
    }

    /** Why no licence covers the tuple, if none does, in the words of the conformance gate. */
    public Optional<String> refusal(Licence tuple) {
        return Alternatives.refusal(tuple, this);
    }

    /** A shape in Turtle that licenses the tuple, and widens the property's domain and range if it has to. */
    public String licenceShape(Licence tuple) {
        return LicenceShapes.turtle(tuple.subject(), tuple.property(), List.of(tuple.object()), !admits(tuple));
    }

    public boolean isInRange(String property, String objectType) {
        return End.OBJECT.admits(new Licence(objectType, property, objectType), ontology, hierarchy);
    }

    /** Whether the tuple lies within its property's domain and range. */
    boolean admits(Licence tuple) {
        return Stream.of(End.values()).allMatch(end -> end.admits(tuple, ontology, hierarchy));
    }

    /** Whether the term is of the built-in ontology beneath a user's own. */
    boolean isBeneath(String term) {
        return alignment.isBuiltIn(term);
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    /** Made on first use, so that a command which checks nothing does not pay for TopBraid. */
    synchronized Conformance conformance() {
        if (conformance == null) {
            conformance = new Conformance(this);
        }
        return conformance;
    }

    /** One of the literal values, English or untagged by preference, whatever order the graph has them in. */
    static Optional<String> preferredText(Resource resource, Property property) {
        return resource.listProperties(property).toList().stream()
                .filter(s -> s.getObject().isLiteral())
                .map(Statement::getLiteral)
                .min(Comparator.comparing((Literal text) -> !text.getLanguage().isEmpty()
                                && !text.getLanguage().startsWith("en"))
                        .thenComparing(Literal::getLexicalForm))
                .map(Literal::getLexicalForm);
    }

    static Set<String> declared(Model ontology, Resource... kinds) {
        Set<String> iris = new TreeSet<>();
        for (Resource kind : kinds) {
            ontology.listSubjectsWithProperty(RDF.type, kind)
                    .filterKeep(Resource::isURIResource)
                    .forEach(term -> iris.add(term.getURI()));
        }
        return Collections.unmodifiableSet(iris);
    }
}
