package org.climgraph.schema;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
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
        ontology = ModelFactory.createModelForGraph(
                new GraphReadOnly(files.ontology().getGraph()));
        hierarchy = new Hierarchy(ontology);
        classes = declared(OWL2.Class, RDFS.Class);
        properties = declared(OWL2.ObjectProperty, OWL2.DatatypeProperty, RDF.Property);
        licences = List.copyOf(LicenceShapes.in(files.candidateShapes()).keySet());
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
        return preferredText(ontology.createResource(iri), ontology.createProperty(Terms.SKOS + "definition"))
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

    /** For each candidate, taken alone, why the licences or guards refuse it, if they do. */
    public List<Optional<String>> violations(List<Candidate> candidates) {
        List<Proposal> proposals =
                candidates.stream().map(c -> Proposal.of(c, hierarchy)).toList();
        return conformance().check(proposals).stream()
                .map(breach -> breach.map(Conformance.Breach::message))
                .toList();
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

    private Set<String> declared(Resource... kinds) {
        Set<String> iris = new TreeSet<>();
        for (Resource kind : kinds) {
            ontology.listSubjectsWithProperty(RDF.type, kind)
                    .filterKeep(Resource::isURIResource)
                    .forEach(term -> iris.add(term.getURI()));
        }
        return Collections.unmodifiableSet(iris);
    }
}
