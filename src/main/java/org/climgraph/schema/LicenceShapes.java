package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Terms;
import org.topbraid.shacl.vocabulary.SH;

/** Reads the licences off the shapes: a target class, a property shape's path, and each class that it allows. */
final class LicenceShapes {
    /** On a licence's property shape: its classes join the property's domain and range. */
    static final Property WIDENS = ResourceFactory.createProperty(Terms.cg("widens"));

    private static final Set<Property> OF_PLAIN_PROPERTY = Set.of(SH.path, SH.class_, SH.or, WIDENS, RDF.type);
    private static final Set<Property> OF_PLAIN_NODE =
            Set.of(SH.targetClass, SH.closed, SH.ignoredProperties, RDF.type);

    private LicenceShapes() {}

    /** A shape that grants licences, for a file that declares {@code cg:} and {@code sh:}. */
    static String turtle(String subject, String property, List<String> objects, boolean widens) {
        List<String> classes =
                objects.stream().map(type -> "sh:class " + Wording.turtle(type)).toList();
        String allowed = classes.size() == 1 ? classes.get(0) : "sh:or ( [ " + String.join(" ] [ ", classes) + " ] )";
        return "[] a sh:NodeShape ;\n    sh:targetClass " + Wording.turtle(subject) + " ;\n    sh:property [ sh:path "
                + Wording.turtle(property) + " ; " + allowed + (widens ? " ; cg:widens true" : "") + " ] .";
    }

    /** What the shapes say beyond their list of licences. If any licence has a condition, that is all of them. */
    static Model withoutPlainLicences(Model shapes) {
        Set<Resource> granting =
                in(shapes).values().stream().flatMap(List::stream).collect(Collectors.toSet());
        if (granting.stream().allMatch(LicenceShapes::isPlain)) {
            for (Resource property : granting) {
                shapes.removeAll(null, SH.property, property);
                erase(property);
            }
            shapes.listSubjectsWithProperty(SH.targetClass).toList().stream()
                    .filter(shape -> hasOnly(shape, OF_PLAIN_NODE))
                    .forEach(LicenceShapes::erase);
        }
        return shapes;
    }

    private static boolean isPlain(Resource property) {
        Resource options = property.getPropertyResourceValue(SH.or);
        boolean oneWay = property.listProperties(SH.class_)
                        .andThen(property.listProperties(SH.or))
                        .toList()
                        .size()
                == 1;
        return oneWay
                && hasOnly(property, OF_PLAIN_PROPERTY)
                && (options == null
                        || options.as(RDFList.class).asJavaList().stream()
                                .allMatch(option -> option.isAnon()
                                        && option.asResource().hasProperty(SH.class_)
                                        && option.asResource()
                                                        .listProperties()
                                                        .toList()
                                                        .size()
                                                == 1));
    }

    private static boolean hasOnly(Resource shape, Set<Property> allowed) {
        return shape.listProperties().toList().stream().allMatch(s -> allowed.contains(s.getPredicate()));
    }

    private static void erase(Resource node) {
        List<Statement> statements = node.listProperties().toList();
        node.removeProperties();
        statements.stream().filter(s -> s.getObject().isAnon()).forEach(s -> erase(s.getResource()));
    }

    /** Each licence with the property shapes that grant it. */
    static SortedMap<Licence, List<Resource>> in(Model shapes) {
        SortedMap<Licence, List<Resource>> licences = new TreeMap<>();
        for (Statement target :
                shapes.listStatements(null, SH.targetClass, (RDFNode) null).toList()) {
            for (Resource property : propertyShapes(target.getSubject())) {
                Resource path = property.getPropertyResourceValue(SH.path);
                if (path == null || !path.isURIResource()) {
                    continue;
                }
                for (String object : allowedClasses(property)) {
                    licences.computeIfAbsent(
                                    new Licence(target.getObject().toString(), path.getURI(), object),
                                    k -> new ArrayList<>())
                            .add(property);
                }
            }
        }
        return Collections.unmodifiableSortedMap(licences);
    }

    private static List<Resource> propertyShapes(Resource shape) {
        return isActive(shape)
                ? shape.listProperties(SH.property)
                        .filterKeep(s -> s.getObject().isResource())
                        .mapWith(Statement::getResource)
                        .filterKeep(LicenceShapes::isActive)
                        .toList()
                : List.of();
    }

    private static boolean isActive(Resource shape) {
        return !shape.hasLiteral(SH.deactivated, true);
    }

    private static List<String> allowedClasses(Resource shape) {
        List<String> classes = new ArrayList<>();
        shape.listProperties(SH.class_).forEach(s -> classes.add(s.getObject().toString()));
        Resource options = shape.getPropertyResourceValue(SH.or);
        if (options != null && options.canAs(RDFList.class)) {
            options.as(RDFList.class)
                    .iterator()
                    .filterKeep(RDFNode::isResource)
                    .forEach(option -> option.asResource()
                            .listProperties(SH.class_)
                            .forEach(s -> classes.add(s.getObject().toString())));
        }
        return classes;
    }
}
