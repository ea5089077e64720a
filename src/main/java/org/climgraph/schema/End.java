package org.climgraph.schema;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** An end of a property, and the classes to which the ontology limits it. */
enum End {
    SUBJECT,
    OBJECT;

    /** {@code rdfs:domain} or {@code rdfs:range}. */
    Property limit() {
        return this == SUBJECT ? RDFS.domain : RDFS.range;
    }

    String of(Licence licence) {
        return this == SUBJECT ? licence.subject() : licence.object();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For each domain or range that is a class or a union of classes, those classes. */
    List<List<String>> limits(Model ontology, String property) {
        return ontology.listObjectsOfProperty(ontology.createResource(property), limit()).toList().stream()
                .map(End::classes)
                .filter(classes -> !classes.isEmpty())
                .toList();
    }

    boolean admits(Licence licence, Model ontology, Hierarchy hierarchy) {
        return limits(ontology, licence.property()).stream().allMatch(classes -> admits(classes, licence, hierarchy));
    }

    private boolean admits(List<String> classes, Licence licence, Hierarchy hierarchy) {
        return classes.stream().anyMatch(type -> hierarchy.isA(of(licence), type));
    }

    /** Adds the licence's class to each domain or range that lacks it. */
    void widen(Licence licence, Model ontology, Hierarchy hierarchy) {
        Resource property = ontology.createResource(licence.property());
        for (RDFNode limit : ontology.listObjectsOfProperty(property, limit()).toList()) {
            List<String> classes = classes(limit);
            if (classes.isEmpty() || admits(classes, licence, hierarchy)) {
                continue;
            }
            ontology.remove(property, limit(), limit);
            if (limit.isAnon() && !ontology.contains(null, null, limit)) {
                limit.asResource()
                        .getPropertyResourceValue(OWL2.unionOf)
                        .as(RDFList.class)
                        .removeList();
                limit.asResource().removeProperties();
            }
            Stream<Resource> wider =
                    Stream.concat(classes.stream(), Stream.of(of(licence))).map(ontology::createResource);
            property.addProperty(
                    limit(),
                    ontology.createResource()
                            .addProperty(RDF.type, OWL2.Class)
                            .addProperty(OWL2.unionOf, ontology.createList(wider.iterator())));
        }
    }

    /** Empty for {@code owl:Thing}, and for an expression that only a reasoner can judge. */
    private static List<String> classes(RDFNode limit) {
        Resource union = limit.isAnon() ? limit.asResource().getPropertyResourceValue(OWL2.unionOf) : null;
        List<RDFNode> members = union != null && union.canAs(RDFList.class)
                ? union.as(RDFList.class).asJavaList()
                : List.of(limit);
        return members.stream().allMatch(type -> type.isURIResource() && !type.equals(OWL2.Thing))
                ? members.stream().map(RDFNode::toString).toList()
                : List.of();
    }
}
