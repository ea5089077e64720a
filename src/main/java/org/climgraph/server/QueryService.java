package org.climgraph.server;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.atlas.lib.Pair;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQLProtocol;
import org.apache.jena.fuseki.servlets.SPARQL_QueryDataset;
import org.apache.jena.fuseki.servlets.ServletOps;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.sparql.core.DatasetDescription;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetStream;
import org.apache.jena.web.HttpSC;
import org.climgraph.model.InputException;
import org.climgraph.store.Answers;
import org.climgraph.store.Serving;

/** Fuseki's query operation, changed to work out the whole answer before it sends any, so a failure has a status. */
final class QueryService extends SPARQL_QueryDataset {
    private static final int MOST_ROWS = 1_000_000;

    private final Serving serving;

    QueryService(Serving serving) {
        this.serving = serving;
    }

    @Override
    protected void validateRequest(HttpAction action) {
        if (action.getRequestParameter(HttpNames.paramCallback) != null) {
            ServletOps.errorBadRequest("JSONP is off: other sites may not read this endpoint");
        }
    }

    @Override
    protected void validateQuery(HttpAction action, Query query) {
        if (query.isJsonType()) {
            ServletOps.errorBadRequest("Only SELECT, ASK, CONSTRUCT and DESCRIBE queries are answered");
        }
        try {
            Answers.refuseService(query);
        } catch (InputException e) {
            ServletOps.errorBadRequest(e.getMessage());
        }
    }

    /** Leaves the choice of dataset to {@link #executeQuery}, noting in the query the graphs that the request names. */
    @Override
    protected Pair<DatasetGraph, Query> decideDataset(HttpAction action, Query query, String logged) {
        DatasetDescription named = SPARQLProtocol.getProtocolDatasetDescription(action);
        if (named != null) {
            query.getGraphURIs().clear();
            query.getNamedGraphURIs().clear();
            named.getDefaultGraphURIs().forEach(query::addGraphURI);
            named.getNamedGraphURIs().stream().distinct().forEach(query::addNamedGraphURI);
        }
        return Answers.scoped(query, action.getActiveDSG(), (plain, dataset) -> Pair.create(dataset, plain));
    }

    @Override
    protected QueryExecResult executeQuery(HttpAction action, QueryExec onPlaceholder, Query query, String logged) {
        return serving.read(
                query,
                graphs -> Answers.scoped(query, graphs, (plain, dataset) -> {
                    // Fuseki took the request's settings from the placeholder, which has no union default graph.
                    action.getContext().setAll(dataset.getContext());
                    try (QueryExec execution = createQueryExec(action, plain, dataset)) {
                        QueryExecResult result = super.executeQuery(action, execution, plain, logged);
                        return result.isRowSet() ? new QueryExecResult(whole(result.rowSet())) : result;
                    } catch (QueryCancelledException e) {
                        throw refusal("The query timed out, and no part of its answer was sent");
                    }
                }));
    }

    private static RowSet whole(RowSet rows) {
        List<Binding> all = new ArrayList<>();
        while (rows.hasNext()) {
            if (all.size() == MOST_ROWS) {
                throw refusal("The answer has more than " + MOST_ROWS + " rows; use LIMIT or `climgraph export`");
            }
            // TDB2's rows look their terms up when asked, which must be before the transaction ends.
            all.add(BindingFactory.copy(rows.next()));
        }
        return RowSetStream.create(rows.getResultVars(), all.iterator());
    }

    private static ActionErrorException refusal(String message) {
        return new ActionErrorException(HttpSC.SERVICE_UNAVAILABLE_503, message, null);
    }
}
