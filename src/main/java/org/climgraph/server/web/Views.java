package org.climgraph.server.web;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.engine.binding.Binding;
import org.climgraph.server.Exchange;
import org.climgraph.server.Site;

/** Fills the templates. A node in a model becomes a {@link Thing}, so a template can follow its properties. */
final class Views {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private final Site site;
    private final Map<String, Template> templates = new ConcurrentHashMap<>();
    private final Mustache.Compiler compiler = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withFormatter(value ->
                    value instanceof Integer count ? String.format(Locale.ROOT, "%,d", count) : String.valueOf(value))
            .withLoader(name -> new StringReader(source(name)));

    Views(Site site) {
        this.site = site;
    }

    /** Sends a template inside the frame that all pages share. */
    void page(Exchange exchange, String template, String title, Map<String, ?> model) throws IOException {
        framed(exchange, title, fill(template, model));
    }

    /** Reads nothing from the graph, which may be what failed. */
    void fault(Exchange exchange, String reason) throws IOException {
        framed(exchange, "Error", template("fault").execute(Map.of("reason", reason)));
    }

    private void framed(Exchange exchange, String title, String main) throws IOException {
        String section = "in-" + StringUtils.substringBefore(exchange.path().substring(1), "/");
        send(exchange, template("frame").execute(Map.of("title", title, "main", main, section, true)));
    }

    /** Sends a template alone, for a script to put in a page. */
    void part(Exchange exchange, String template, Map<String, ?> model) throws IOException {
        send(exchange, fill(template, model));
    }

    private static void send(Exchange exchange, String html) throws IOException {
        exchange.setHeader("Content-Security-Policy", POLICY);
        exchange.setHeader("Cache-Control", "no-cache");
        exchange.send("text/html", html);
    }

    private String fill(String template, Map<String, ?> model) {
        return site.read(graph -> template(template).execute(inGraph(model, graph)));
    }

    private Object inGraph(Object value, Graph graph) {
        if (value instanceof Node node) {
            return new Thing(site, graph, node);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(each -> inGraph(each, graph)).toList();
        }
        Map<Object, Object> fields = new HashMap<>();
        if (value instanceof Binding row) {
            row.forEach((variable, node) -> fields.put(variable.getVarName(), inGraph(node, graph)));
            return fields;
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, each) -> fields.put(name, inGraph(each, graph)));
            return fields;
        }
        return value;
    }

    private Template template(String name) {
        return templates.computeIfAbsent(name, unused -> compiler.compile(source(name)));
    }

    private static String source(String name) {
        return Assets.text("templates/" + name + ".html").strip();
    }
}
