package org.climgraph.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.climgraph.model.Terms.cg;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.vocabulary.OWL;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Ids;
import org.climgraph.server.Exchange;
import org.climgraph.server.Site;

/** The page of an IRI: a paper, an entity, a term of the ontology, or a record such as a claim. */
record ThingPage(Site site, Queries queries, Exchange exchange, Node thing) {
    private static final int CARDS = 12;
    private static final int ROWS = 20;
    private static final int TERMS = 500;

    void send(Views views, Supplier<Graph> description) throws IOException {
        String label = site.read(graph -> new Thing(site, graph, thing).label());
        Set<String> types = site.read(graph -> graph.find(thing, RDF.Nodes.type, Node.ANY)
                .mapWith(triple -> triple.getObject().toString())
                .toSet());
        String asRdf = (exchange.parameter("iri").isPresent()
                        ? "/resource?iri=" + URLEncoder.encode(thing.getURI(), UTF_8) + "&"
                        : "?")
                + "format=";
        Map<String, Object> model = new HashMap<>(Map.of("thing", thing, "asRdf", asRdf));
        types.forEach(type -> model.put("is" + Ids.localName(type), true));
        if (types.isEmpty() || types.contains(OWL.Ontology.getURI())) {
            model.put("contents", Paging.of(exchange, "contents", contents(description.get()), TERMS));
        } else if (types.contains(cg("Paper"))) {
            list(model, "facts", "paper-facts", CARDS);
            list(model, "uses", "paper-uses", CARDS);
            list(model, "rejected", "paper-rejected", CARDS);
            list(model, "mentioned", "paper-mentions", TERMS);
        } else if (site.setup().schema().classes().contains(thing.getURI())) {
            list(model, "members", "members", ROWS);
            model.put("licences", licences());
        } else if (site.setup().schema().properties().contains(thing.getURI())) {
            list(model, "facts", "facts", CARDS);
            model.put("licences", licences());
        } else {
            addEntity(model, label, types);
        }
        views.page(exchange, "thing", label, model);
    }

    private void addEntity(Map<String, Object> model, String label, Set<String> types) {
        model.put("neighbourhood", Neighbourhood.of(label, queries.about("neighbours", thing)));
        list(model, "facts", "facts", CARDS);
        list(model, "uses", "uses", CARDS);
        list(model, "naming", "naming-papers", ROWS);
        list(model, "pointing", "pointing", ROWS);
        if (types.contains(cg("Dataset"))) {
            model.put("years", YearChart.of(queries.about("dataset-years", thing)));
        }
        List<Binding> countries = types.contains(cg("Place")) ? queries.about("place-countries", thing) : List.of();
        if (!countries.isEmpty()) {
            model.put("map", WorldMap.of(countries, queries.about("place-point", thing)));
        }
    }

    private void list(Map<String, Object> model, String name, String query, int size) {
        model.put(name, Paging.of(exchange, name, queries.about(query, thing), size));
    }

    /** The triples that the shapes allow with this class or property. */
    private Map<String, Object> licences() {
        List<List<Node>> tuples = site.setup().schema().licences().stream()
                .map(licence -> licence.terms().map(NodeFactory::createURI).toList())
                .filter(tuple -> tuple.contains(thing))
                .toList();
        return Paging.of(exchange, "licences", tuples, ROWS);
    }

    /** The things that have a name in the ontology, a module or a named graph. */
    private List<Node> contents(Graph description) {
        return description.find(Node.ANY, RDFS.Nodes.label, Node.ANY).mapWith(Triple::getSubject).toSet().stream()
                .filter(node -> node.isURI() && !node.equals(thing))
                .sorted(Comparator.comparing(Node::getURI))
                .toList();
    }
}
