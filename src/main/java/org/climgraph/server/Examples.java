package org.climgraph.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.climgraph.store.QueryText;
import org.climgraph.store.SavedQueries;
import org.eclipse.jetty.http.HttpStatus;

/** The saved queries: their answers, their texts, and all of them as SHACL examples for query editors. */
record Examples(Site site) {
    private static final String SH = "http://www.w3.org/ns/shacl#";
    private static final String SCHEMA = "https://schema.org/";

    void addTo(Routes routes) {
        routes.get("/queries/*", this::answer).get("/.well-known/sparql-examples", this::list);
    }

    private void answer(Exchange exchange) throws IOException {
        String name = exchange.rest();
        if (name.isEmpty()) {
            list(exchange);
            return;
        }
        QueryText saved = SavedQueries.named(name)
                .orElseThrow(() -> new Refusal(
                        HttpStatus.NOT_FOUND_404, "There is no saved query '" + name + "'; /queries lists them"));
        if (name.endsWith(".rq")) {
            exchange.send(MediaTypes.TEXT, saved.text());
            return;
        }
        Map<String, String> values = exchange.parameters();
        values.keySet().removeAll(List.of("format", "output", "timeout"));
        site.answer(exchange, saved.parse(values));
    }

    /** In the form of the SIB's sparql-examples, which editors and language-model tools read. */
    private void list(Exchange exchange) throws IOException {
        String type = exchange.choose(MediaTypes.TRIPLES);
        String root = site.root(exchange);
        Model model = ModelFactory.createDefaultModel()
                .setNsPrefixes(Map.of("sh", SH, "schema", SCHEMA, "rdfs", RDFS.uri, "query", root + "queries/"));
        for (QueryText query : SavedQueries.all()) {
            Resource example = model.createResource(root + "queries/" + query.name())
                    .addProperty(RDF.type, model.createResource(SH + "SPARQLExecutable"))
                    .addProperty(RDF.type, model.createResource(SH + "SPARQLSelectExecutable"))
                    .addProperty(RDFS.label, query.name())
                    .addProperty(RDFS.comment, query.question(), "en")
                    .addProperty(model.createProperty(SH, "select"), query.text())
                    .addProperty(model.createProperty(SCHEMA, "target"), model.createResource(root + "sparql"));
            query.keywords().forEach(word -> example.addProperty(model.createProperty(SCHEMA, "keywords"), word));
        }
        site.sendGraph(exchange, type, model.getGraph());
    }
}
