package org.climgraph.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.topbraid.shacl.vocabulary.SH;

/** Reads the licences off the shapes: a target class, a property shape's path, and each class that it allows. */
final class LicenceShapes {
    private LicenceShapes() {}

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
