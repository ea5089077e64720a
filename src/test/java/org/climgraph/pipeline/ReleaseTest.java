package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.climgraph.rdf.ReleaseRecord.Citation;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseTest {
    private static final String LICENCE = "https://creativecommons.org/licenses/by/4.0/";
    private static final Citation CITATION = new Citation(
            "A \"test\"", List.of("Example Institute", "Example Lab"), URI.create(LICENCE), "doi:10.5555/x");

    @TempDir
    private Path folder;

    private Path release(String name) {
        Release.write(Stores.example(folder.resolve(name + "-store")), CITATION, folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void aReleaseDescribesItsOwnFiles() throws IOException {
        Path release = release("one");
        List<String> sums = Files.readAllLines(release.resolve("SHA256SUMS"));
        assertThat(sums).hasSize(SchemaFiles.builtIn().contents().size() + 4);
        for (String line : sums) {
            assertThat(line).startsWith(DigestUtils.sha256Hex(Files.readAllBytes(release.resolve(line.substring(66)))));
        }
        Path dump = release.resolve("graph.nq.gz");
        DatasetGraph graphs = RDFParser.source(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(dump))))
                .lang(Lang.NQUADS)
                .toDatasetGraph();
        String checksum = DigestUtils.sha256Hex(Files.readAllBytes(dump));
        assertThat(Stores.rows(QueryExec.graph(
                                RDFParser.source(release.resolve("dataset.ttl")).toGraph())
                        .query(Stores.query("""
                                PREFIX spdx: <http://spdx.org/rdf/terms#>
                                SELECT ?title ?triples ?sum { ?d a dcat:Dataset ; dcterms:title ?title ;
                                  <http://rdfs.org/ns/void#triples> ?triples ; dcterms:license <%s> ;
                                  dcat:distribution/spdx:checksum/spdx:checksumValue ?sum }""".formatted(LICENCE)))
                        .select()))
                .containsExactly("A \"test\"|" + graphs.getUnionGraph().size() + "|" + checksum);
        assertThat(release.resolve("README.md"))
                .content()
                .contains("> Example Institute; Example Lab. A \"test\", version " + checksum.substring(0, 12)
                        + ", 2024-05-01 [data set]. https://doi.org/10.5555/x");
        assertThat(release.resolve("LICENCES.md")).content().contains(LICENCE, "| example | 1 | not stated |");
    }

    @Test
    void equalStoresGiveEqualReleasesAndNoneIsOverwritten() {
        Path first = release("first");
        assertThat(release("second").resolve("SHA256SUMS")).hasSameBinaryContentAs(first.resolve("SHA256SUMS"));
        assertThatThrownBy(() -> Release.write(Store.open(folder.resolve("first-store")), CITATION, first))
                .hasMessageContaining("new or empty folder");
    }
}
