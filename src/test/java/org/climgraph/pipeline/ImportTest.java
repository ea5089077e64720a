package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.schema.StoredTypes;
import org.climgraph.schema.Validation;
import org.climgraph.vocabulary.Gcmd;
import org.climgraph.vocabulary.GeoNames;
import org.climgraph.vocabulary.Ror;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Upstream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    private static final String PAPER = SmallStore.paper(
            "An example", "", "We thank the Quillby Institute of Hydrology. The XQZR-2 radiometer is in Quillbyville.");

    @TempDir
    Path folder;

    @Test
    void importingAfterBuildingGivesTheGraphOfImportingBefore() {
        try (SmallStore before = store("before");
                SmallStore after = store("after")) {
            Path paper = before.write("paper.md", PAPER);
            ImportOptions ror = ImportOptions.of(before.write("ror.json", Upstream.ROR));
            ImportOptions gcmd = ImportOptions.of(before.write("gcmd.csv", Upstream.INSTRUMENTS));
            before.graph().importFrom(new Ror(), ror, Progress.NONE);
            before.graph().importFrom(new Gcmd(), gcmd, Progress.NONE);
            before.build(paper);
            after.build(paper);
            List<String> plain = after.export();
            after.graph().importFrom(new Gcmd(), gcmd, Progress.NONE);
            after.graph().importFrom(new Ror(), ror, Progress.NONE);

            assertThat(after.export()).isEqualTo(before.export());
            assertThat(after.values(Terms.cg("mentions"))).contains("https://ror.org/0example3");
            assertThat(after.values(Terms.DCTERMS + "license"))
                    .contains("https://creativecommons.org/publicdomain/zero/1.0/");
            after.graph().store().read(dataset -> {
                assertThat(Validation.of(Schema.builtIn())
                                .check(dataset.getDefaultGraph())
                                .violations())
                        .isEmpty();
                assertThat(StoredTypes.impossible(Schema.builtIn(), dataset.getDefaultGraph()))
                        .isEmpty();
                return true;
            });

            after.graph().removeSources(List.of("ror", "gcmd-instruments"), Progress.NONE);
            assertThat(after.export()).isEqualTo(plain);
        }
    }

    @Test
    void hermitObjectsToAThingOfTwoDisjointClasses() {
        Graph graph = GraphMemFactory.createDefaultGraph();
        Stream.of("Platform", "Project")
                .forEach(type -> graph.add(
                        NodeFactory.createURI("urn:trmm"), RDF.Nodes.type, NodeFactory.createURI(Terms.cg(type))));
        assertThat(StoredTypes.impossible(Schema.builtIn(), graph)).containsExactly("urn:trmm");
    }

    @Test
    void aFailedImportLeavesTheOldVersionAndAGoodOneReplacesItAlone() {
        try (SmallStore store = store("kg");
                LoopbackServer server = new LoopbackServer()) {
            Climgraph graph = store.graph();
            graph.importFrom(new Ror(), ImportOptions.of(store.write("ror.json", Upstream.ROR)), Progress.NONE);
            graph.importFrom(
                    new Gcmd(), ImportOptions.of(store.write("gcmd.csv", Upstream.INSTRUMENTS)), Progress.NONE);
            List<String> old = store.export();
            ImportOptions cut = ImportOptions.of(store.write("ror.json", Upstream.ROR.substring(0, 300)));
            ImportOptions absent = new ImportOptions(List.of(), server.url("/"), null, LoopbackServer.QUICK);
            assertThatThrownBy(() -> graph.importFrom(new Ror(), cut, Progress.NONE))
                    .hasMessageContaining("cut off");
            assertThatThrownBy(() -> graph.importFrom(new GeoNames(1), absent, Progress.NONE))
                    .isInstanceOf(InputException.class);
            assertThat(store.export()).isEqualTo(old);

            server.file("/ror.json", (Upstream.organisation(7, "Quillby College", "QC") + "{}").getBytes(UTF_8));
            Imported imported = graph.importFrom(
                    new Ror(),
                    new ImportOptions(List.of(), server.url("/ror.json"), null, LoopbackServer.QUICK),
                    Progress.NONE);
            assertThat(imported.badRows()).isEqualTo(1);
            assertThat(graph.setup().imports())
                    .filteredOn(source -> source.name().matches("ror|gcmd.*"))
                    .extracting(Source::toString)
                    .containsExactly("ror 2026-01-01 (1 entity)", "gcmd-instruments 1.2 (5 entities)");
            assertThat(store.values(Terms.PROV + "hadPrimarySource")).contains(server.url("/ror.json"));
        }
    }

    private SmallStore store(String name) {
        return new SmallStore(folder.resolve(name), folder.resolve("files"));
    }
}
