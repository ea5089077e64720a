package org.climgraph.schema;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;

/**
 * How a graph uses classes and properties: each combination once, with a count. The reasoner judges these few in place
 * of millions of triples.
 */
public final class Usage {
    private final Schema schema;
    private final Set<String> relations;
    private final Map<Node, List<String>> classes = new HashMap<>();
    private final Map<Combination, Integer> counts = new HashMap<>();

    /** With no property, a thing that is in all of the subject's classes. */
    record Combination(List<String> subject, String property, List<String> object) {}

    public Usage(Schema schema) {
        this.schema = schema;
        this.relations = Schema.declared(schema.ontology(), OWL2.ObjectProperty);
    }

    /** Counts a triple of the graph, if it is one that axioms can contradict. */
    public void add(Triple triple, Graph data) {
        String property = triple.getPredicate().getURI();
        if (relations.contains(property)) {
            count(new Combination(classes(triple.getSubject(), data), property, classes(triple.getObject(), data)));
        } else if (triple.getPredicate().equals(RDF.Nodes.type)) {
            classes(triple.getSubject(), data);
        }
    }

    private List<String> classes(Node node, Graph data) {
        List<String> known = classes.get(node);
        if (known == null) {
            known = schema.classesOf(node, data);
            classes.put(node, known);
            count(new Combination(known, "", List.of()));
        }
        return known;
    }

    Collection<Map.Entry<Combination, Integer>> counts() {
        return counts.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().toString()))
                .toList();
    }

    private void count(Combination combination) {
        counts.merge(combination, 1, Integer::sum);
    }
}
