package org.climgraph.schema;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.model.Ids;
import org.topbraid.shacl.vocabulary.SH;

/** The integrity shapes that follow from domains and ranges, so that nobody has to keep a second copy of those. */
final class EndShapes {
    private static final String NAMESPACE = "https://w3id.org/climgraph/shapes/ends#";

    private EndShapes() {}

    /** A property that the written shapes speak of is left to them, unless extractors may assert it. */
    static Model of(Schema schema, Model written) {
        Model shapes = ModelFactory.createDefaultModel();
        Set<String> licensed = schema.licences().stream().map(Licence::property).collect(Collectors.toSet());
        for (String property : Schema.declared(schema.ontology(), OWL2.ObjectProperty)) {
            if (licensed.contains(property) || !written.containsResource(written.createResource(property))) {
                for (End end : End.values()) {
                    end.limits(schema.ontology(), property).forEach(classes -> add(property, end, classes, shapes));
                }
            }
        }
        return shapes;
    }

    private static void add(String property, End end, List<String> classes, Model shapes) {
        Resource path = shapes.createResource(property);
        String name = Ids.localName(property);
        Resource shape = shapes.createResource(NAMESPACE + name + "-" + end.word() + "-"
                        + Ids.hash(property, classes.toString()).substring(0, 8))
                .addProperty(SH.targetSubjectsOf, path);
        String demand = "The " + end.word() + " of " + name + " must be " + anyOf(classes);
        if (end == End.SUBJECT) {
            shape.addProperty(RDF.type, SH.NodeShape)
                    .addProperty(SH.message, demand + ". Give it that class, or remove the link.");
        } else {
            shape.addProperty(RDF.type, SH.PropertyShape)
                    .addProperty(SH.path, path)
                    .addProperty(SH.message, demand + ". Describe it as one, or remove the link.");
        }
        if (classes.size() == 1) {
            shape.addProperty(SH.class_, shapes.createResource(classes.get(0)));
        } else {
            shape.addProperty(
                    SH.or,
                    shapes.createList(classes.stream()
                            .map(type -> shapes.createResource().addProperty(SH.class_, shapes.createResource(type)))
                            .iterator()));
        }
    }

    private static String anyOf(List<String> classes) {
        return Wording.indefinite(
                Wording.series(classes.stream().map(Ids::localName).toList(), "or"));
    }
}
