package org.climgraph.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.climgraph.model.Terms.cg;

import com.samskivert.mustache.Mustache;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Prefixes;
import org.climgraph.schema.Schema;
import org.climgraph.server.Site;
import org.jspecify.annotations.Nullable;

/**
 * A node as a template sees it. A prefixed name, such as {@code cg:statedIn}, gives that property's values in the order
 * of their labels.
 */
record Thing(Site site, Graph graph, Node node) implements Mustache.CustomContext {
    private static final Pattern WEB_ADDRESS = Pattern.compile("https?://\\S+");
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final int MOST_VALUES = 40;

    @Override
    public @Nullable Object get(String name) {
        String namespace = Prefixes.USUAL.get(StringUtils.substringBefore(name, ":"));
        if (namespace != null) {
            return values(namespace + StringUtils.substringAfter(name, ":"));
        }
        return switch (name) {
            case "label" -> label();
            case "iri" -> node.isURI() ? node.getURI() : "";
            case "href" -> hasPage() ? site.pathOf(node.getURI()) : "";
            case "encoded" -> URLEncoder.encode(text(), UTF_8).replace("%2F", "/");
            case "outside" -> outside();
            case "kind" -> kind();
            case "whereabouts" -> whereabouts();
            case "pieces" -> pieces();
            case "statements" -> statements();
            case "isTrue" -> text().equals("true");
            default -> null;
        };
    }

    String label() {
        if (!node.isURI()) {
            return text();
        }
        return objects(isA(OWL.Ontology.getURI()) ? Terms.DCTERMS + "title" : RDFS.label.getURI())
                .map(Thing::text)
                .min(Comparator.naturalOrder())
                .orElseGet(this::nameFromIri);
    }

    boolean isA(String type) {
        return graph.contains(node, RDF.Nodes.type, NodeFactory.createURI(type));
    }

    List<Thing> values(String property) {
        return objects(property)
                .sorted(Comparator.comparing(Thing::label).thenComparing(Thing::text))
                .toList();
    }

    /** The things that have this one as the property's value. */
    Stream<Thing> holders(String property) {
        return graph.find(Node.ANY, NodeFactory.createURI(property), node).mapWith(Triple::getSubject).toList().stream()
                .map(this::at);
    }

    Thing at(Node other) {
        return new Thing(site, graph, other);
    }

    private Stream<Thing> objects(String property) {
        return graph.find(node, NodeFactory.createURI(property), Node.ANY).mapWith(Triple::getObject).toList().stream()
                .map(this::at);
    }

    private String text() {
        return node.isLiteral() ? node.getLiteralLexicalForm() : node.toString();
    }

    private String nameFromIri() {
        String name = Ids.localName(text());
        if (Prefixes.USUAL.containsValue(node.getNameSpace())) {
            return WORD_START.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT);
        }
        return isOwn() ? kind() + " " + StringUtils.left(name, 8) : text();
    }

    private boolean hasPage() {
        return node.isURI() && (text().startsWith(Terms.CG) || graph.contains(node, Node.ANY, Node.ANY));
    }

    private boolean isOwn() {
        return text().startsWith(site.setup().iris().base()) || text().startsWith(Terms.CG);
    }

    /** Its address on another site. Only the web's own schemes become links. */
    private String outside() {
        return WEB_ADDRESS.matcher(text()).matches() && !isOwn() ? text() : "";
    }

    /** The name of its narrowest class. */
    private String kind() {
        Schema schema = site.setup().schema();
        return values(RDF.type.getURI()).stream()
                .max(Comparator.comparing((Thing type) -> type.text().startsWith(Terms.CG))
                        .thenComparingInt(
                                type -> schema.superClasses(type.text()).size()))
                .map(Thing::label)
                .orElse("");
    }

    private String whereabouts() {
        List<Thing> containers = values(cg("within"));
        return Stream.of("Subdivision", "Country")
                .flatMap(type ->
                        containers.stream().filter(place -> place.isA(cg(type))).limit(1))
                .map(Thing::label)
                .collect(Collectors.joining(", "));
    }

    private List<Highlights.Piece> pieces() {
        String quotation =
                objects(Terms.PROV + "value").map(Thing::text).findFirst().orElse("");
        return Highlights.of(quotation, end("subject"), end("object"));
    }

    /** An end of an evidence, counted from the start of its quotation. */
    private Highlights.End end(String which) {
        int start = offset("start");
        return new Highlights.End(offset(which + "Start") - start, offset(which + "End") - start);
    }

    private int offset(String property) {
        return objects(cg(property))
                .map(value -> Integer.parseInt(value.text()))
                .findFirst()
                .orElse(0);
    }

    /** All that the graph says of it, by property. */
    private List<Map<String, Object>> statements() {
        return graph.find(node, Node.ANY, Node.ANY).mapWith(Triple::getPredicate).toSet().stream()
                .filter(property -> !property.equals(RDFS.Nodes.label))
                .map(this::at)
                .sorted(Comparator.comparing(Thing::label).thenComparing(Thing::text))
                .map(property -> {
                    List<Thing> values = values(property.text());
                    return Map.<String, Object>of(
                            "property",
                            property,
                            "values",
                            values.subList(0, Math.min(values.size(), MOST_VALUES)),
                            "others",
                            values.size() > MOST_VALUES ? List.of(values.size() - MOST_VALUES) : List.of());
                })
                .toList();
    }

    @Override
    public String toString() {
        return label();
    }
}
