package org.climgraph.server;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Prefixes;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.URIUtil;

/** Answers for an IRI with RDF or with the web interface's page, as the client prefers. */
record LinkedData(Site site, Pages pages) {
    private static final String ONTOLOGY = Terms.CG.substring(0, Terms.CG.length() - 1);
    private static final List<String> OFFERS = Stream.concat(MediaTypes.TRIPLES.stream(), Stream.of(MediaTypes.HTML))
            .toList();

    void addTo(Routes routes) {
        routes.get("/id/*", exchange -> minted(exchange, exchange.path().replaceFirst("^/id/?", "")))
                .get("/resource", exchange -> thing(exchange, exchange.required("iri")))
                .get("/ontology/*", exchange -> ontology(exchange, exchange.rest()))
                .get("/", this::underBase);
    }

    /** A proxy that owns the base IRI's host can pass its paths on unchanged. */
    private void underBase(Exchange exchange) throws IOException {
        String path = URI.create(site.setup().iris().base()).getRawPath();
        if (path == null || !exchange.path().startsWith(path)) {
            throw new Refusal(HttpStatus.NOT_FOUND_404, "There is nothing at this address");
        }
        minted(exchange, exchange.path().substring(path.length()));
    }

    /** An IRI may hold an escape itself, or a letter that the client had to escape. */
    private void minted(Exchange exchange, String escaped) throws IOException {
        String base = site.setup().iris().base();
        boolean asSent = !escaped.contains("%")
                || site.read(graph -> graph.contains(NodeFactory.createURI(base + escaped), Node.ANY, Node.ANY));
        thing(exchange, base + (asSent ? escaped : URIUtil.decodePath(escaped)));
    }

    private void thing(Exchange exchange, String iri) throws IOException {
        if (iri.startsWith(Terms.CG)) {
            ontology(exchange, iri.substring(Terms.CG.length()));
            return;
        }
        Node thing = NodeFactory.createURI(iri);
        List<Triple> own =
                site.read(graph -> graph.find(thing, Node.ANY, Node.ANY).toList());
        Optional<String> mergedInto = own.stream()
                .filter(triple -> triple.getPredicate().equals(DCTerms.isReplacedBy.asNode()))
                .map(triple -> triple.getObject().getURI())
                .findFirst();
        if (mergedInto.isPresent()) {
            redirect(exchange, mergedInto.get());
        } else if (!own.isEmpty()) {
            send(exchange, thing, () -> site.read(graph -> describe(graph, thing)));
        } else if (site.readGraphs(graphs -> graphs.containsGraph(thing))) {
            send(exchange, thing, () -> site.readGraphs(graphs -> copy(graphs.getGraph(thing))));
        } else {
            String successor = successor(iri)
                    .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND_404, "The graph says nothing about " + iri));
            redirect(exchange, successor);
        }
    }

    /** Not permanent, since undoing the merge or the import brings the IRI back. */
    private void redirect(Exchange exchange, String successor) {
        exchange.redirect(HttpStatus.SEE_OTHER_303, site.pathOf(successor));
    }

    private Optional<String> successor(String iri) {
        String base = site.setup().iris().base();
        return Optional.of(iri)
                .filter(minted -> minted.startsWith(base))
                .flatMap(minted -> site.setup().vocabulary().successor(minted.substring(base.length())))
                .map(entity -> site.setup().iris().of(entity.id()))
                .filter(other -> !other.equals(iri));
    }

    /** The whole ontology, one of its modules or one term. */
    private void ontology(Exchange exchange, String name) throws IOException {
        Graph whole = site.setup().schema().ontology().getGraph();
        String module = site.setup().schema().files().contents().get("ontology/" + name + ".ttl");
        Node term = NodeFactory.createURI(Terms.CG + name);
        if (name.isEmpty()) {
            send(exchange, NodeFactory.createURI(ONTOLOGY), () -> copy(whole));
        } else if (whole.contains(term, Node.ANY, Node.ANY)) {
            send(exchange, term, () -> describe(whole, term));
        } else if (module != null) {
            send(
                    exchange,
                    NodeFactory.createURI(ONTOLOGY + "/" + name),
                    () -> RDFParser.fromString(module, Lang.TURTLE).toGraph());
        } else {
            throw new Refusal(HttpStatus.NOT_FOUND_404, "The ontology has no term " + name);
        }
    }

    private void send(Exchange exchange, Node thing, Supplier<Graph> description) throws IOException {
        String type = exchange.choose(OFFERS);
        if (type.equals(MediaTypes.HTML)) {
            pages.show(exchange, thing, description);
        } else {
            Graph graph = description.get();
            graph.getPrefixMapping().setNsPrefixes(Prefixes.USUAL);
            site.sendGraph(exchange, type, graph);
        }
    }

    /** What is said of a thing, what points to it, and the labels of those neighbours. */
    private static Graph describe(Graph graph, Node thing) {
        Graph description = GraphMemFactory.createDefaultGraphSameTerm();
        addOwn(graph, thing, description);
        for (Triple triple : graph.find(Node.ANY, Node.ANY, thing).toList()) {
            if (triple.getSubject().isURI()) {
                description.add(triple);
            }
        }
        description.stream()
                .flatMap(triple -> Stream.of(triple.getSubject(), triple.getObject()))
                .filter(Node::isURI)
                .distinct()
                .toList()
                .forEach(node -> graph.find(node, RDFS.Nodes.label, Node.ANY).forEach(description::add));
        return description;
    }

    /** Follows blank nodes, which have no address of their own. */
    private static void addOwn(Graph graph, Node subject, Graph description) {
        for (Triple triple : graph.find(subject, Node.ANY, Node.ANY).toList()) {
            description.add(triple);
            if (triple.getObject().isBlank() && !description.contains(triple.getObject(), Node.ANY, Node.ANY)) {
                addOwn(graph, triple.getObject(), description);
            }
        }
    }

    private static Graph copy(Graph graph) {
        Graph copy = GraphMemFactory.createDefaultGraphSameTerm();
        GraphUtil.addInto(copy, graph);
        return copy;
    }
}
