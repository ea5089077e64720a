package org.climgraph.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes the two CSV files that {@code neo4j-admin database import} takes. */
public final class Neo4jFiles {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private Neo4jFiles() {}

    /** Every node has the label {@code Resource}, so that one index finds any IRI. */
    public static void nodes(PropertyGraph graph, OutputStream out) throws IOException {
        CSVPrinter csv = printer(out);
        List<String> header = new ArrayList<>(List.of("iri:ID", ":LABEL"));
        graph.attributes()
                .forEach((name, attribute) -> header.add(name + ":"
                        + attribute.type().name().toLowerCase(Locale.ROOT) + (attribute.many() ? "[]" : "")));
        csv.printRecord(header);
        for (PropertyGraph.Vertex vertex : graph.vertices()) {
            List<String> labels = new ArrayList<>(List.of("Resource"));
            labels.addAll(vertex.classes());
            List<String> row = new ArrayList<>(List.of(vertex.iri(), array(labels)));
            graph.attributes()
                    .forEach((name, attribute) -> row.add(
                            attribute.many() ? array(vertex.values(name)) : String.join("", vertex.values(name))));
            csv.printRecord(row);
        }
        csv.flush();
    }

    public static void relationships(PropertyGraph graph, OutputStream out) throws IOException {
        CSVPrinter csv = printer(out);
        csv.printRecord(":START_ID", ":TYPE", ":END_ID");
        for (PropertyGraph.Edge edge : graph.edges()) {
            csv.printRecord(
                    edge.from(),
                    edge.name().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT),
                    edge.to());
        }
        csv.flush();
    }

    /** The importer has no escape for the semicolon that divides an array, so one in a value is written full-width. */
    private static String array(List<String> values) {
        return values.stream().map(value -> value.replace(';', '；')).collect(joining(";"));
    }

    private static CSVPrinter printer(OutputStream out) throws IOException {
        return new CSVPrinter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), FORMAT);
    }
}
