package org.climgraph.server;

import java.io.OutputStream;
import java.util.List;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.Query;
import org.apache.jena.query.ResultSetFormatter;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.WebContent;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.exec.QueryExecResult;
import org.apache.jena.sparql.exec.RowSetOps;
import org.apache.jena.sparql.resultset.ResultsWriter;
import org.climgraph.sparql.JsonRows;
import org.eclipse.jetty.http.HttpStatus;

/** Writes answers and graphs in a media type. */
final class Syntaxes {
    /** Up to here, a writer may arrange the whole graph in memory first. */
    private static final int MOST_ARRANGED_TRIPLES = 100_000;

    private Syntaxes() {}

    static List<String> offers(Query query) {
        return query.isSelectType() || query.isAskType() ? MediaTypes.ROWS : MediaTypes.TRIPLES;
    }

    static void write(QueryExecResult answer, Query query, String type, OutputStream out) {
        if (answer.isGraph()) {
            write(answer.graph(), type, out);
        } else if (type.equals(MediaTypes.TEXT) && answer.isBoolean()) {
            ResultSetFormatter.out(out, answer.booleanResult());
        } else if (type.equals(MediaTypes.TEXT)) {
            RowSetOps.out(out, answer.rowSet(), query);
        } else if (answer.isRowSet() && (type.equals(MediaTypes.RESULTS_JSON) || type.equals(MediaTypes.JSON))) {
            JsonRows.write(answer.rowSet(), out);
        } else {
            Lang lang =
                    type.equals(MediaTypes.JSON) ? ResultSetLang.RS_JSON : WebContent.contentTypeToLangResultSet(type);
            ResultsWriter writer = ResultsWriter.create().lang(lang).build();
            if (answer.isBoolean()) {
                writer.write(out, answer.booleanResult());
            } else {
                writer.write(out, answer.rowSet());
            }
        }
    }

    static void write(Graph graph, String type, OutputStream out) {
        boolean small = graph.stream().limit(MOST_ARRANGED_TRIPLES + 1).count() <= MOST_ARRANGED_TRIPLES;
        RDFFormat format = switch (type) {
            case MediaTypes.TURTLE -> small ? RDFFormat.TURTLE_PRETTY : RDFFormat.TURTLE_BLOCKS;
            case MediaTypes.JSON_LD -> RDFFormat.JSONLD11_PRETTY;
            case MediaTypes.RDF_XML -> RDFFormat.RDFXML_PLAIN;
            default -> RDFFormat.NTRIPLES_UTF8;
        };
        if (!small && (type.equals(MediaTypes.JSON_LD) || type.equals(MediaTypes.RDF_XML))) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    "More than " + MOST_ARRANGED_TRIPLES + " triples come only as Turtle or N-Triples");
        }
        RDFWriter.source(graph).format(format).output(out);
    }
}
