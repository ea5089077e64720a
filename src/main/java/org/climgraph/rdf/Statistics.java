package org.climgraph.rdf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.VOID;
import org.climgraph.model.Ids;

/** The counts of a graph that VoID reports: its instances by class, and its triples by property. */
public record Statistics(long subjects, SortedMap<String, Long> classes, SortedMap<String, Long> properties) {
    public static Statistics of(Graph graph) {
        Set<Node> subjects = new HashSet<>();
        Map<String, Long> classes = new HashMap<>();
        Map<String, Long> properties = new HashMap<>();
        graph.find().forEach(triple -> {
            subjects.add(triple.getSubject());
            properties.merge(triple.getPredicate().getURI(), 1L, Long::sum);
            if (triple.getPredicate().equals(RDF.Nodes.type)
                    && triple.getObject().isURI()) {
                classes.merge(triple.getObject().getURI(), 1L, Long::sum);
            }
        });
        return new Statistics(subjects.size(), new TreeMap<>(classes), new TreeMap<>(properties));
    }

    public long triples() {
        return properties.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Makes the resource a {@code void:Dataset} with these counts. Its partitions are named after it. */
    public void describe(Resource dataset) {
        dataset.getModel().setNsPrefixes(Prefixes.USUAL).setNsPrefix("void", VOID.NS);
        dataset.addProperty(RDF.type, VOID.Dataset);
        count(dataset, VOID.triples, triples());
        count(dataset, VOID.distinctSubjects, subjects);
        count(dataset, VOID.classes, classes.size());
        count(dataset, VOID.properties, properties.size());
        classes.forEach((iri, n) -> count(partition(dataset, VOID.classPartition, VOID._class, iri), VOID.entities, n));
        properties.forEach(
                (iri, n) -> count(partition(dataset, VOID.propertyPartition, VOID.property, iri), VOID.triples, n));
    }

    private static Resource partition(Resource dataset, Property link, Property kind, String iri) {
        Model model = dataset.getModel();
        Resource partition = model.createResource(dataset.getURI() + "-" + Ids.hash(link.getURI(), iri))
                .addProperty(kind, model.createResource(iri));
        dataset.addProperty(link, partition);
        return partition;
    }

    private static void count(Resource subject, Property property, long count) {
        subject.addProperty(property, Long.toString(count), XSDDatatype.XSDinteger);
    }
}
