package org.climgraph.sparql;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.atlas.web.HttpException;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.query.text.TextIndex;
import org.apache.jena.riot.WebContent;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.optimize.OptimizerStd;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.DatasetGraphWrapperView;
import org.apache.jena.sparql.core.DynamicDatasets;
import org.apache.jena.sparql.engine.main.OpExecutorFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecBuilder;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.apache.jena.sparql.expr.ExprTransform;
import org.climgraph.model.InputException;

/** Answers one query, in the same way for the server and for commands. FROM picks among the graphs and never fetches. */
public final class Engine {
    /** The prefixes of the functions, which a query need not declare. */
    public static final Map<String, String> PREFIXES = Map.of(
            "text", "http://jena.apache.org/text#",
            "geof", Functions.GEOF,
            "uom", "http://www.opengis.net/def/uom/OGC/1.0/");

    /** Wikidata's label service and its like, which name no host. */
    private static final Pattern BUILT_INTO_WIKIDATA =
            Pattern.compile("http://(wikiba\\.se/ontology|www\\.bigdata\\.com/rdf(/gas)?)#\\w+");

    private final Query query;
    private final Services services;
    private final boolean federated;
    private final boolean namesGraphs;

    /** Refuses a query that names an endpoint which is not allowed, even where SILENT would hide that. */
    public Engine(Query query, Services services) {
        if (query.isJsonType()) {
            throw new InputException("only SELECT, ASK, CONSTRUCT and DESCRIBE queries are answered");
        }
        this.query = query;
        this.services = services;
        // The keywords are always written so, at any depth; finding one in a string only costs speed.
        String text = query.toString();
        this.federated = text.contains("SERVICE");
        this.namesGraphs = query.hasDatasetDescription() || text.contains("GRAPH");
        if (federated && query.getQueryPattern() != null) {
            ServicePatterns.in(Algebra.compile(query)).stream()
                    .map(OpService::getService)
                    .filter(endpoint -> endpoint.isURI()
                            && !BUILT_INTO_WIKIDATA.matcher(endpoint.getURI()).matches())
                    .forEach(endpoint -> services.require(endpoint.getURI()));
        }
    }

    /** Whether the query needs more than the union of the graphs. */
    public boolean namesGraphs() {
        return namesGraphs;
    }

    /** Hands over the answer, making a search index for this query alone if it needs one. */
    public <T> T answer(DatasetGraph graphs, Function<QueryExecResult, T> reader) {
        return answer(graphs, new TextSearch().at(0), new AtomicBoolean(), reader);
    }

    /** Hands over the answer, whose rows end in a {@code QueryCancelledException} once the query is told to stop. */
    public <T> T answer(
            DatasetGraph graphs,
            Function<Graph, TextIndex> index,
            AtomicBoolean stop,
            Function<QueryExecResult, T> reader) {
        Query plain = query;
        DatasetGraph dataset = graphs;
        if (query.hasDatasetDescription()) {
            plain = query.cloneQuery();
            plain.getGraphURIs().clear();
            plain.getNamedGraphURIs().clear();
            dataset = DynamicDatasets.dynamicDataset(query.getDatasetDescription(), graphs, false);
        }
        QueryExecBuilder builder = QueryExec.dataset(federated ? new View(dataset) : dataset)
                .query(plain)
                .set(ARQConstants.sysOpExecutorFactory, (OpExecutorFactory) TunedExecutor::new)
                .set(ARQConstants.sysOptimizerFactory, optimizer(stop))
                .set(ARQ.httpServiceAllowed, false)
                .set(ARQConstants.symCancelQuery, stop)
                .set(ARQConstants.registryFunctions, new Functions())
                .set(
                        ARQConstants.registryPropertyFunctions,
                        new PropertyFunctions(() -> index.apply(graphs.getDefaultGraph())));
        return federated ? federate(builder, stop, reader) : run(builder, reader);
    }

    /** A server's whole answer, or nothing if it has stopped, refuses, or might allow other endpoints than we do. */
    public Optional<QueryExecResult> askServer(String endpoint) {
        if (federated) {
            return Optional.empty();
        }
        boolean triples = query.isConstructType() || query.isDescribeType();
        try {
            return Optional.of(run(
                    QueryExecHTTP.service(endpoint)
                            .query(query)
                            .postQuery()
                            .acceptHeader(triples ? WebContent.contentTypeNTriples : WebContent.contentTypeResultsJSON),
                    Engine::whole));
        } catch (JenaException | AtlasException | HttpException e) {
            return Optional.empty();
        }
    }

    /** Works the whole answer out first, so that no row is printed before another endpoint fails. */
    private <T> T federate(QueryExecBuilder builder, AtomicBoolean stop, Function<QueryExecResult, T> reader) {
        Federation federation = new Federation(new ServiceClient(services, stop));
        OpExecutorFactory executors = execution -> new BatchingExecutor(execution, federation);
        return reader.apply(run(builder.set(ARQConstants.sysOpExecutorFactory, executors), Engine::whole));
    }

    private <T> T run(QueryExecBuilder builder, Function<QueryExecResult, T> reader) {
        try (QueryExec execution = builder.build()) {
            return reader.apply(
                    switch (query.queryType()) {
                        case SELECT -> new QueryExecResult(execution.select());
                        case ASK -> new QueryExecResult(execution.ask());
                        case CONSTRUCT -> new QueryExecResult(execution.construct());
                        default -> new QueryExecResult(execution.describe());
                    });
        }
    }

    /** Jena's own, which already works out a regular expression on constants, between our two changes. */
    private static RewriteFactory optimizer(AtomicBoolean stop) {
        return context -> op -> changed(
                new OptimizerStd(context).rewrite(changed(op, StoppableRegex.everywhere(stop))), new PlainStrings());
    }

    private static Op changed(Op op, ExprTransform expressions) {
        return Transformer.transformSkipService(new TransformCopy(), expressions, op);
    }

    private static QueryExecResult whole(QueryExecResult answer) {
        return answer.isRowSet() ? new QueryExecResult(answer.rowSet().materialize()) : answer;
    }

    /** Hides TDB2, whose own executor would take the place of ours. */
    private static final class View extends DatasetGraphWrapper implements DatasetGraphWrapperView {
        View(DatasetGraph dataset) {
            super(dataset);
        }
    }
}
