package org.climgraph.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.query.Query;
import org.apache.jena.riot.WebContent;
import org.apache.jena.riot.web.HttpNames;
import org.climgraph.store.QueryText;
import org.eclipse.jetty.http.HttpStatus;

/** The query operation of the SPARQL 1.1 Protocol. */
record QueryService(Site site, Route description) {
    /** Answers GET and POST. With no parameter but the format, GET gives the service description. */
    void answer(Exchange exchange, boolean posted) throws IOException {
        if (exchange.parameter(HttpNames.paramCallback).isPresent()) {
            throw new Refusal(HttpStatus.BAD_REQUEST_400, "JSONP is off: other sites may not read this endpoint");
        }
        String type = StringUtils.substringBefore(
                        exchange.header("Content-Type").orElse(""), ';')
                .strip()
                .toLowerCase(Locale.ROOT);
        if (type.equals(WebContent.contentTypeSPARQLUpdate)
                || exchange.parameter(HttpNames.paramUpdate).isPresent()) {
            throw new Refusal(HttpStatus.FORBIDDEN_403, "This endpoint is read-only");
        }
        List<String> queries = exchange.values(HttpNames.paramQuery);
        if (posted && type.equals(WebContent.contentTypeSPARQLQuery) && queries.isEmpty()) {
            answer(exchange, new String(exchange.body(Exchange.MOST_REQUEST_BYTES), UTF_8));
        } else if (queries.size() == 1) {
            answer(exchange, queries.get(0));
        } else if (!posted && exchange.parameters().keySet().stream().allMatch("format"::equals)) {
            description.answer(exchange);
        } else if (posted && queries.isEmpty() && !type.equals(WebContent.contentTypeHTMLForm)) {
            throw new Refusal(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
                    "This endpoint is read-only; post a query as a form or as " + WebContent.contentTypeSPARQLQuery);
        } else {
            throw new Refusal(HttpStatus.BAD_REQUEST_400, "Give the parameter 'query', once");
        }
    }

    private void answer(Exchange exchange, String text) throws IOException {
        Query query = new QueryText("query", text).parse(Map.of());
        List<String> merged = exchange.values(HttpNames.paramDefaultGraphURI);
        List<String> named = exchange.values(HttpNames.paramNamedGraphURI);
        // Some editors send the parameter empty.
        if (merged.stream().anyMatch(graph -> !graph.isEmpty()) || !named.isEmpty()) {
            query.getGraphURIs().clear();
            query.getNamedGraphURIs().clear();
            merged.forEach(query::addGraphURI);
            named.stream().distinct().forEach(query::addNamedGraphURI);
        }
        site.answer(exchange, query);
    }
}
