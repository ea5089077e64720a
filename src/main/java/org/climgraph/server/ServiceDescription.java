package org.climgraph.server;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.vocabulary.VOID;
import org.climgraph.fetch.Classpath;
import org.climgraph.rdf.Statistics;

/** The SPARQL service description, with the graph's counts in VoID. */
final class ServiceDescription implements Route {
    private static final String SD = "http://www.w3.org/ns/sparql-service-description#";

    private final Site site;
    private final Supplier<Statistics> statistics;

    ServiceDescription(Site site) {
        this.site = site;
        this.statistics = site.latest(() -> site.read(Statistics::of));
    }

    @Override
    public void answer(Exchange exchange) throws IOException {
        String type = exchange.choose(MediaTypes.TRIPLES);
        String root = site.root(exchange);
        Model model = RDFParser.fromString(Classpath.text(Server.class, "service.ttl"), Lang.TURTLE)
                .base(root)
                .toModel();
        if (!site.services().endpoints().isEmpty()) {
            model.createResource(root + "sparql#service")
                    .addProperty(model.createProperty(SD, "feature"), model.createResource(SD + "BasicFederatedQuery"));
        }
        Resource dataset = model.createResource(root + ".well-known/void#dataset")
                .addProperty(VOID.uriSpace, site.setup().iris().base());
        statistics.get().describe(dataset);
        site.sendGraph(exchange, type, model.getGraph());
    }
}
