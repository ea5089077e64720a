package org.climgraph.store;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.atlas.web.HttpException;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.riot.WebContent;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.OpVisitorBase;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.walker.Walker;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DynamicDatasets;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.climgraph.model.InputException;

/** Answers a query from the store's own graphs and nothing else, in the same way for the server and for commands. */
public final class Answers {
    private Answers() {}

    /** Refuses a query that has SERVICE, even where SILENT or a filter would hide the failure in a short answer. */
    public static void refuseService(Query query) {
        if (query.getQueryPattern() != null) {
            Walker.walk(Algebra.compile(query), new OpVisitorBase() {
                @Override
                public void visit(OpService service) {
                    throw new InputException("SERVICE is off: queries read this store only");
                }
            });
        }
    }

    /** Hands over the query's dataset, in which FROM and FROM NAMED pick among the graphs, and the query without them. */
    public static <T> T scoped(Query query, DatasetGraph graphs, BiFunction<Query, DatasetGraph, T> work) {
        if (!query.hasDatasetDescription()) {
            return work.apply(query, graphs);
        }
        Query plain = query.cloneQuery();
        plain.getGraphURIs().clear();
        plain.getNamedGraphURIs().clear();
        return work.apply(plain, DynamicDatasets.dynamicDataset(query.getDatasetDescription(), graphs, false));
    }

    static <T> T local(Query query, DatasetGraph graphs, Function<QueryExecResult, T> reader) {
        refuseService(query);
        return scoped(query, graphs, (plain, dataset) -> {
            try (QueryExec execution = QueryExec.dataset(dataset)
                    .query(plain)
                    .set(ARQ.httpServiceAllowed, false)
                    .build()) {
                return reader.apply(answer(plain, execution));
            }
        });
    }

    /** The server's whole answer, or nothing if it has stopped or the query is past its limits. */
    static Optional<QueryExecResult> remote(Query query, String endpoint) {
        refuseService(query);
        boolean triples = query.isConstructType() || query.isDescribeType();
        try (QueryExec execution = QueryExecHTTP.service(endpoint)
                .query(query)
                .postQuery()
                .acceptHeader(triples ? WebContent.contentTypeNTriples : WebContent.contentTypeResultsJSON)
                .build()) {
            QueryExecResult answer = answer(query, execution);
            return Optional.of(
                    answer.isRowSet() ? new QueryExecResult(answer.rowSet().materialize()) : answer);
        } catch (JenaException | AtlasException | HttpException e) {
            return Optional.empty();
        }
    }

    private static QueryExecResult answer(Query query, QueryExec execution) {
        return switch (query.queryType()) {
            case SELECT -> new QueryExecResult(execution.select());
            case ASK -> new QueryExecResult(execution.ask());
            case CONSTRUCT -> new QueryExecResult(execution.construct());
            case DESCRIBE -> new QueryExecResult(execution.describe());
            default -> throw new InputException("only SELECT, ASK, CONSTRUCT and DESCRIBE queries are answered");
        };
    }
}
