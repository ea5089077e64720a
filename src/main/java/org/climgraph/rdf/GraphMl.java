package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.climgraph.model.Ids;

/** Writes GraphML, which Gephi, Cytoscape and NetworkX read. */
public final class GraphMl {
    private GraphMl() {}

    /** GraphML has no lists, so several values of one attribute are joined by " | ". */
    public static void write(PropertyGraph graph, OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        out.write(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
        out.write(key("edge.label", "edge", PropertyGraph.LABEL, PropertyGraph.Type.STRING));
        out.write(key("node.class", "node", "class", PropertyGraph.Type.STRING));
        out.write(key(PropertyGraph.LABEL, "node", PropertyGraph.LABEL, PropertyGraph.Type.STRING));
        for (Map.Entry<String, PropertyGraph.Attribute> entry :
                graph.attributes().entrySet()) {
            PropertyGraph.Attribute attribute = entry.getValue();
            if (!entry.getKey().equals(PropertyGraph.LABEL)) {
                out.write(key(
                        entry.getKey(),
                        "node",
                        entry.getKey(),
                        attribute.many() ? PropertyGraph.Type.STRING : attribute.type()));
            }
        }
        out.write("<graph edgedefault=\"directed\">\n");
        for (PropertyGraph.Vertex vertex : graph.vertices()) {
            out.write("<node id=\"" + escaped(vertex.iri()) + "\">" + data("node.class", graph.narrowestClass(vertex)));
            if (vertex.values(PropertyGraph.LABEL).isEmpty()) {
                out.write(data(PropertyGraph.LABEL, Ids.localName(vertex.iri())));
            }
            for (String name : graph.attributes().keySet()) {
                out.write(data(name, String.join(" | ", vertex.values(name))));
            }
            out.write("</node>\n");
        }
        for (PropertyGraph.Edge edge : graph.edges()) {
            out.write("<edge source=\"" + escaped(edge.from()) + "\" target=\"" + escaped(edge.to()) + "\">"
                    + data("edge.label", edge.name()) + "</edge>\n");
        }
        out.write("</graph>\n</graphml>\n");
        out.flush();
    }

    private static String key(String id, String of, String name, PropertyGraph.Type type) {
        return "<key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n"
                .formatted(escaped(id), of, escaped(name), type.name().toLowerCase(Locale.ROOT));
    }

    private static String data(String key, String value) {
        return value.isEmpty() ? "" : "<data key=\"" + escaped(key) + "\">" + escaped(value) + "</data>";
    }

    /** Also drops the control characters that XML cannot hold. */
    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }
}
