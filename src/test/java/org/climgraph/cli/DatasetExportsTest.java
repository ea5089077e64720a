package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.ArrayUtils;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class DatasetExportsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void build() {
        try (Store store = Stores.withDatasets(folder.resolve("kg"))) {
            Stores.put(
                    store,
                    "again",
                    ":a cg:usesDataset :era5 . :odd prov:value '<a> & \"b\";\\n\\u0007c' ; cg:mentionText 'x;y', 'z' .");
        }
    }

    private static Path export(String name, String... options) {
        Path target = folder.resolve(name);
        String[] args = {"export", "--store", folder.resolve("kg").toString(), "-o", target.toString()};
        StringWriter messages = new StringWriter();
        int exit = Main.run(new PrintWriter(messages), new PrintWriter(messages), ArrayUtils.addAll(args, options));
        assertThat(exit).as(messages.toString()).isZero();
        return target;
    }

    private static List<Map<String, String>> rows(Path file) throws IOException {
        try (CSVParser csv = CSVParser.parse(
                Files.readString(file), CSVFormat.DEFAULT.builder().setHeader().get())) {
            return csv.stream().map(CSVRecord::toMap).toList();
        }
    }

    @Test
    void theReportHasARowForEachUseAndNoFormula() throws IOException {
        Path report = export("uses.csv");

        assertThat(Files.readString(report)).startsWith("\ufefftitle,");
        assertThat(rows(report))
                .hasSize(10)
                .first()
                .satisfies(row ->
                        assertThat(row).containsEntry("dataset", "'=Rain map").containsEntry("role", "output"));
    }

    @Test
    void neo4jGetsTypedNodesAndEachEdgeOnceWithBothItsEnds() throws IOException {
        Path files = export("neo", "--format", "neo4j");
        List<Map<String, String>> nodes = rows(files.resolve("nodes.csv"));
        List<Map<String, String>> edges = rows(files.resolve("relationships.csv"));

        assertThat(nodes)
                .anySatisfy(node -> assertThat(node)
                        .containsEntry(":LABEL", "Resource;Paper")
                        .containsEntry("label:string", "A")
                        .containsEntry("publicationYear:long", "2020"))
                .anySatisfy(node -> assertThat(node)
                        .containsEntry("value:string", "<a> & \"b\";\n\u0007c")
                        .containsEntry("mentionText:string[]", "x；y;z"));
        assertThat(edges)
                .doesNotHaveDuplicates()
                .contains(Map.of(":START_ID", Stores.EX + "a", ":TYPE", "USES_DATASET", ":END_ID", Stores.EX + "era5"));
        assertThat(nodes.stream().map(node -> node.get("iri:ID")))
                .doesNotHaveDuplicates()
                .containsAll(edges.stream().map(edge -> edge.get(":END_ID")).toList());
    }

    @Test
    void graphMlIsWellFormedWhateverTheText() throws Exception {
        Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(export("all.graphml").toFile());
        XPath path = XPathFactory.newDefaultInstance().newXPath();

        assertThat(path.evaluate("//node[@id='https://example.org/odd']/data[@key='value']", xml))
                .isEqualTo("<a> & \"b\";\nc");
        assertThat(path.evaluate("//node[@id='https://example.org/china']/data[@key='node.class']", xml))
                .isEqualTo("Country");
        assertThat(path.evaluate("//edge[@source='https://example.org/a'][@target='https://example.org/map']", xml))
                .isEqualTo("producesDataset");
    }
}
