package org.climgraph.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.Syntax;
import org.apache.jena.riot.out.NodeFmtLib;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.rdf.Prefixes;
import org.climgraph.sparql.Engine;

/**
 * A query as it is written. A line {@code VALUES ?name { default }} is a parameter, so the text runs as it is on any
 * SPARQL endpoint.
 */
public record QueryText(String name, String text) {
    private static final Pattern PARAMETER =
            Pattern.compile("(?m)^(\\h*VALUES \\?(\\w+) \\{ )(\"[^\"\\n]*\"|<[^>\\n]*>|-?\\d+) }\\h*$");
    private static final Pattern IRI = Pattern.compile("<?(https?://[^\\x00-\\x20<>\"{}|^`\\\\]+)>?");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d+");
    private static final Pattern UNEXPECTED = Pattern.compile("^Encountered \" (?:\".*?\"|<\\w+>) \"(.*?) ?\"\" at");

    /** The question that the header says the query answers. */
    public String question() {
        return header("Question");
    }

    public List<String> keywords() {
        return List.of(header("Keywords").split(", "));
    }

    /** The heading under which the query is listed. */
    public String topic() {
        return header("Topic").isEmpty() ? "Other questions" : header("Topic");
    }

    private String header(String field) {
        String start = "# " + field + ": ";
        return text.lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .findFirst()
                .orElse("");
    }

    /** Each parameter's default, in SPARQL's syntax. */
    public Map<String, String> parameters() {
        Map<String, String> parameters = new LinkedHashMap<>();
        PARAMETER.matcher(text).results().forEach(line -> parameters.put(line.group(2), line.group(3)));
        return parameters;
    }

    /** Parses the query with the usual prefixes, and these values in place of the defaults. */
    public Query parse(Map<String, String> values) {
        for (String given : values.keySet()) {
            if (!parameters().containsKey(given)) {
                throw new InputException(name + ": there is no parameter '" + given + "'; it has "
                        + (parameters().isEmpty()
                                ? "none"
                                : String.join(", ", parameters().keySet())));
            }
        }
        String bound = PARAMETER
                .matcher(text)
                .replaceAll(line -> Matcher.quoteReplacement(line.group(1) + term(line, values) + " }"));
        Query query = new Query();
        query.getPrefixMapping().setNsPrefixes(Prefixes.USUAL).setNsPrefixes(Engine.PREFIXES);
        try {
            return QueryFactory.parse(query, bound, Ids.DEFAULT_BASE, Syntax.syntaxARQ);
        } catch (QueryException e) {
            String first = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new InputException(
                    name + ": not a valid query: "
                            + UNEXPECTED
                                    .matcher(first)
                                    .replaceFirst("unexpected \"$1\" at")
                                    .replace("Encountered \"<EOF>\"", "unexpected end"),
                    e);
        }
    }

    private String term(MatchResult line, Map<String, String> values) {
        String value = values.get(line.group(2));
        if (value == null) {
            return line.group(3);
        }
        value = value.strip();
        if (WHOLE_NUMBER.matcher(line.group(3)).matches()) {
            if (!WHOLE_NUMBER.matcher(value).matches()) {
                throw new InputException(name + ": " + line.group(2) + " must be a whole number, not '" + value + "'");
            }
            return value;
        }
        Matcher iri = IRI.matcher(value);
        return iri.matches() ? "<" + iri.group(1) + ">" : NodeFmtLib.strNT(NodeFactory.createLiteralString(value));
    }
}
