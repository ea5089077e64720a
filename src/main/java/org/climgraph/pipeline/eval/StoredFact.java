package org.climgraph.pipeline.eval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.climgraph.model.Candidate;
import org.climgraph.model.Ids;
import org.climgraph.model.Proposer;
import org.climgraph.model.Terms;
import org.climgraph.model.Verdict;
import org.climgraph.schema.Licence;
import org.climgraph.schema.Schema;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * A claim or a rejected candidate of a store. It can be read only while the store is.
 *
 * @param refusedBy null for a claim
 */
record StoredFact(Resource node, Resource paper, Resource property, Verdict.@Nullable Stage refusedBy) {
    private static final int ID_LENGTH = 14;

    static <T> T read(Store store, Function<Model, T> reader) {
        return store.read(dataset -> reader.apply(ModelFactory.createModelForGraph(dataset.getDefaultGraph())));
    }

    /** The claims, but for those of the properties with these local names. */
    static List<StoredFact> claims(Model graph, Set<String> except) {
        return instances(graph, "Claim").stream()
                .map(claim -> new StoredFact(claim, link(claim, cg("statedIn")), link(claim, RDF.predicate), null))
                .filter(fact -> !except.contains(fact.name()))
                .toList();
    }

    /** The candidates that a gate looked at and refused. */
    static List<StoredFact> refusals(Model graph, Set<String> except) {
        List<StoredFact> refusals = new ArrayList<>();
        for (Verdict.Stage gate : Verdict.Stage.values()) {
            graph.listSubjectsWithProperty(cg("rejectedBy"), graph.createResource(gate.iri()))
                    .filterDrop(node -> Boolean.parseBoolean(text(node, cg("unverified"))))
                    .forEach(node -> refusals.add(new StoredFact(
                            node, link(node, cg("statedIn")), link(node, cg("proposedProperty")), gate)));
        }
        return refusals.stream().filter(fact -> !except.contains(fact.name())).toList();
    }

    static List<Resource> instances(Model graph, String type) {
        return graph.listSubjectsWithProperty(RDF.type, graph.createResource(Terms.cg(type)))
                .toList();
    }

    /** Tells nothing of the verdict, and is no number that a spreadsheet would round. */
    String id() {
        return "f" + Ids.hash(node.getURI()).substring(0, ID_LENGTH);
    }

    String name() {
        return Ids.localName(property.getURI());
    }

    boolean isAccepted() {
        return refusedBy == null;
    }

    /** Whether the judge had the last word on it. */
    boolean isJudged() {
        return (isAccepted() || refusedBy == Verdict.Stage.JUDGE)
                && !node.hasProperty(ResourceFactory.createProperty(Terms.PROV + "wasInfluencedBy"));
    }

    /** Of a claim. */
    Triple triple() {
        return Triple.create(
                link(node, RDF.subject).asNode(),
                property.asNode(),
                link(node, RDF.object).asNode());
    }

    /** Of a claim; NaN if it states none. */
    double confidence() {
        return NumberUtils.toDouble(text(node, cg("confidence")), Double.NaN);
    }

    /** The first evidence in the paper. */
    Optional<Resource> evidence() {
        return objects(node, ResourceFactory.createProperty(Terms.PROV + "wasDerivedFrom")).stream()
                .min(Comparator.comparing((Resource evidence) -> offset(evidence, "start"))
                        .thenComparing(Resource::getURI));
    }

    String quotation() {
        return evidence()
                .map(evidence -> text(evidence, ResourceFactory.createProperty(Terms.PROV + "value")))
                .orElseGet(() -> text(node, cg("proposedQuotation")));
    }

    /** The paper's words for the subject or object. */
    String words(Property end) {
        String name = end.getLocalName();
        if (!isAccepted()) {
            return text(node, cg(name + "Text"));
        }
        return evidence()
                .filter(evidence -> offset(evidence, name + "Start") >= offset(evidence, "start"))
                .map(evidence -> quotation()
                        .codePoints()
                        .skip(offset(evidence, name + "Start") - offset(evidence, "start"))
                        .limit(offset(evidence, name + "End") - offset(evidence, name + "Start"))
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .orElseGet(() -> text(link(node, end), RDFS.label));
    }

    /** What the subject or object was linked to. A rejected one keeps no link, and gets the paper's entity of that name. */
    Optional<Resource> entity(Property end) {
        if (isAccepted()) {
            return Optional.of(link(node, end));
        }
        String words = words(end);

        List<Resource> named = objects(paper, cg("mentions")).stream()
                .filter(entity -> Stream.of(RDFS.label, SKOS.altLabel)
                        .flatMap(label -> entity.listProperties(label).toList().stream())
                        .anyMatch(name -> name.getString().equals(words)))
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** As a judge is shown it. */
    Candidate candidate(Schema schema) {
        Licence tuple = isAccepted()
                ? schema.tupleOf(triple(), node.getModel().getGraph())
                : new Licence(
                        link(node, cg("subjectType")).getURI(),
                        property.getURI(),
                        link(node, cg("objectType")).getURI());
        return new Candidate(
                new Candidate.End(words(RDF.subject), tuple.subject(), null, null),
                tuple.property(),
                new Candidate.End(words(RDF.object), tuple.object(), null, null),
                quotation(),
                null,
                List.of(),
                Proposer.BUILT_IN,
                0,
                false);
    }

    static Property cg(String name) {
        return ResourceFactory.createProperty(Terms.cg(name));
    }

    static List<Resource> objects(Resource subject, Property property) {
        return subject.listProperties(property).mapWith(Statement::getResource).toList();
    }

    /** Empty if there is none. */
    static String text(Resource subject, Property property) {
        return subject.listProperties(property).mapWith(Statement::getString).toList().stream()
                .sorted()
                .findFirst()
                .orElse("");
    }

    private static int offset(Resource evidence, String name) {
        return NumberUtils.toInt(text(evidence, cg(name)), -1);
    }

    private static Resource link(Resource subject, Property property) {
        return subject.getRequiredProperty(property).getResource();
    }
}
