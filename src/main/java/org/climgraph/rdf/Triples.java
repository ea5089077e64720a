package org.climgraph.rdf;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.climgraph.model.Attribute;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.jspecify.annotations.Nullable;

/** One graph being written. Every literal passes through here, so every RDF and SPARQL format can hold the result. */
final class Triples {
    static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    static final String LABEL = "http://www.w3.org/2000/01/rdf-schema#label";
    private static final String THING = "http://www.w3.org/2002/07/owl#Thing";
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final Iris iris;
    private final Schema schema;
    private final Set<Triple> triples = new LinkedHashSet<>();

    /** A large graph names few things many times. */
    private final Map<Node, Node> shared = new HashMap<>();

    Triples(Iris iris, Schema schema) {
        this.iris = iris;
        this.schema = schema;
    }

    Subject about(Node node) {
        return new Subject(node);
    }

    List<Triple> toList() {
        return List.copyOf(triples);
    }

    private Node shared(Node node) {
        return shared.computeIfAbsent(node, same -> same);
    }

    /** Replaces one code point by one, so that a quotation keeps the length that its offsets give. */
    private static String xmlSafe(String text) {
        return NOT_XML.matcher(text).replaceAll(match -> match.group().charAt(0) < ' ' ? " " : "\uFFFD");
    }

    /** Adds statements about one node. */
    final class Subject {
        private final Node node;

        private Subject(Node node) {
            this.node = node;
        }

        Node node() {
            return node;
        }

        /** Gives the node a class and all its superclasses, so that queries need no reasoner. */
        Subject type(String type) {
            link(RDF + "type", type);
            new TreeSet<>(schema.superClasses(type))
                    .stream().filter(each -> !each.equals(THING)).forEach(each -> link(RDF + "type", each));
            return this;
        }

        Subject add(String property, Node object) {
            triples.add(Triple.create(node, shared(NodeFactory.createURI(property)), shared(object)));
            return this;
        }

        Subject link(String property, String id) {
            return add(property, iris.node(id));
        }

        /** Adds nothing for a text that is missing or empty. */
        Subject text(String property, @Nullable String text) {
            return text == null || text.isEmpty()
                    ? this
                    : add(property, NodeFactory.createLiteralString(xmlSafe(text)));
        }

        Subject name(String property, Name name) {
            return name.language().isEmpty()
                    ? text(property, name.text())
                    : add(property, NodeFactory.createLiteralLang(xmlSafe(name.text()), name.language()));
        }

        Subject integer(String property, int number) {
            return attribute(Attribute.integer(property, number));
        }

        Subject flag(String property, boolean value) {
            return literal(property, Boolean.toString(value), Terms.XSD + "boolean");
        }

        Subject literal(String property, String lexicalForm, String datatype) {
            return add(
                    property,
                    NodeFactory.createLiteralDT(
                            xmlSafe(lexicalForm), TypeMapper.getInstance().getSafeTypeByName(datatype)));
        }

        Subject attribute(Attribute attribute) {
            String datatype = attribute.datatype();
            return datatype == null
                    ? link(attribute.property(), attribute.value())
                    : literal(attribute.property(), attribute.value(), datatype);
        }
    }
}
