package org.climgraph.server.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ParameterizedSparqlString;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.rdf.Prefixes;
import org.climgraph.server.Site;
import org.climgraph.sparql.Engine;

/** Runs the pages' own queries. */
final class Queries {
    private static final int KEPT_ANSWERS = 4;

    private final Site site;
    private final Supplier<Cache<String, List<Binding>>> recent;
    private final Supplier<Map<String, Supplier<List<Binding>>>> answers;

    Queries(Site site) {
        this.site = site;
        this.recent = site.latest(() ->
                CacheBuilder.newBuilder().maximumSize(KEPT_ANSWERS).softValues().build());
        this.answers = site.latest(ConcurrentHashMap::new);
    }

    /** The rows of a query over the whole store, which are kept until the store changes. */
    List<Binding> overall(String name) {
        return answers.get()
                .computeIfAbsent(name, unused -> site.latest(() -> with(name, Map.of())))
                .get();
    }

    /** The rows of a user's question. The last few answers are kept, so that turning a page does not ask again. */
    List<Binding> asked(Query query) {
        String text = query.serialize();
        Cache<String, List<Binding>> kept = recent.get();
        List<Binding> rows = kept.getIfPresent(text);
        if (rows == null) {
            rows = site.select(query);
            kept.put(text, rows);
        }
        return rows;
    }

    List<Binding> about(String name, Node thing) {
        return with(name, Map.of("thing", thing));
    }

    List<Binding> with(String name, Map<String, Node> values) {
        ParameterizedSparqlString query = new ParameterizedSparqlString(Assets.text("queries/" + name + ".rq"));
        query.setNsPrefixes(Prefixes.USUAL);
        query.setNsPrefixes(Engine.PREFIXES);
        values.forEach(query::setParam);
        return site.select(query.asQuery());
    }

    static String text(Binding row, String variable) {
        Node node = row.get(variable);
        return node == null ? "" : node.isLiteral() ? node.getLiteralLexicalForm() : node.toString();
    }

    static int number(Binding row, String variable) {
        return NumberUtils.toInt(text(row, variable));
    }
}
