package org.climgraph.rdf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/**
 * The union of some graphs as nodes and edges, without the ontology. Classes and properties go by their local names,
 * and literals become attributes of their subjects.
 */
public final class PropertyGraph {
    static final String LABEL = "label";

    /** The narrowest type that holds every value of an attribute. A later one holds those before it. */
    enum Type {
        LONG,
        DOUBLE,
        STRING;

        static Type of(Node literal) {
            String datatype = literal.getLiteralDatatypeURI();
            String digits = literal.getLiteralLexicalForm();
            if (datatype.equals(Terms.XSD + "integer") && digits.matches("-?\\d{1,18}")) {
                return LONG;
            }
            return datatype.equals(Terms.XSD + "decimal") && digits.matches("-?\\d+(?:\\.\\d+)?") ? DOUBLE : STRING;
        }
    }

    /** The type of a column, and whether some node has several values in it. */
    record Attribute(Type type, boolean many) {
        Attribute with(Attribute other) {
            return new Attribute(type.compareTo(other.type) > 0 ? type : other.type, many || other.many);
        }
    }

    record Vertex(String iri, Set<String> classes, Map<String, Set<String>> values) {
        List<String> values(String attribute) {
            return new ArrayList<>(values.getOrDefault(attribute, Set.of()));
        }
    }

    record Edge(String from, String name, String to) {}

    private final Map<String, Vertex> vertices = new LinkedHashMap<>();
    private final Set<Edge> edges = new LinkedHashSet<>();
    private final SortedMap<String, Attribute> attributes = new TreeMap<>();
    private final Map<String, Integer> instances = new HashMap<>();
    private final Map<String, String> localNames = new HashMap<>();

    private PropertyGraph() {}

    /** Takes a source that calls its argument with the name and triples of each graph. */
    public static PropertyGraph of(Consumer<BiConsumer<Node, List<Triple>>> source) {
        PropertyGraph graph = new PropertyGraph();
        source.accept((name, triples) -> {
            if (!name.toString().endsWith("graph/ontology")) {
                triples.forEach(graph::add);
            }
        });
        return graph;
    }

    Collection<Vertex> vertices() {
        return vertices.values();
    }

    Set<Edge> edges() {
        return edges;
    }

    SortedMap<String, Attribute> attributes() {
        return attributes;
    }

    /** Superclasses are materialised, so a node's most specific class is the one with the fewest instances. */
    String narrowestClass(Vertex vertex) {
        return vertex.classes().stream()
                .min(Comparator.comparing((String type) -> instances.getOrDefault(type, 0)))
                .orElse("");
    }

    private void add(Triple triple) {
        Vertex subject = vertex(triple.getSubject());
        String name = localName(triple.getPredicate());
        Node object = triple.getObject();
        if (triple.getPredicate().hasURI(Prefixes.USUAL.get("rdf") + "type")) {
            if (subject.classes().add(localName(object))) {
                instances.merge(localName(object), 1, Integer::sum);
            }
        } else if (object.isLiteral()) {
            Set<String> values = subject.values().computeIfAbsent(name, key -> new LinkedHashSet<>(2));
            values.add(object.getLiteralLexicalForm());
            attributes.merge(name, new Attribute(Type.of(object), values.size() > 1), Attribute::with);
        } else {
            edges.add(new Edge(subject.iri(), name, vertex(object).iri()));
        }
    }

    private Vertex vertex(Node node) {
        return vertices.computeIfAbsent(
                node.toString(), iri -> new Vertex(iri, new LinkedHashSet<>(2), new HashMap<>(4)));
    }

    private String localName(Node node) {
        return localNames.computeIfAbsent(node.toString(), Ids::localName);
    }
}
