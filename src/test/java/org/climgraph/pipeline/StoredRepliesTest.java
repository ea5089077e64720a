package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.pipeline.ModelStore.UNCUED;
import static org.climgraph.pipeline.ModelStore.ensoInfluencesMadagascar;
import static org.climgraph.pipeline.ModelStore.giving;
import static org.climgraph.pipeline.ModelStore.triple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.ModelServer.Response;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replies are kept, reused without a model, and deleted with their paper. */
class StoredRepliesTest {
    @AutoClose
    private ModelStore kg;

    @BeforeEach
    void open(@TempDir Path dir) throws IOException {
        kg = new ModelStore(dir);
    }

    private static final Function<Call, Response> PROPOSING =
            giving("triples", List.of(ensoInfluencesMadagascar(UNCUED)));

    @Test
    void aRerunRepeatsNoCallAndAReplayNeedsNoModel() {
        kg.paper("a", UNCUED);
        kg.build(PROPOSING);
        List<String> first = kg.store.export();

        kg.build(PROPOSING);
        kg.store.graph().replay(paper -> true, Progress.NONE);

        assertThat(kg.server.calls()).isEmpty();
        assertThat(kg.store.export()).isEqualTo(first);
        assertThat(kg.values("influencesRegion")).hasSize(1);
        assertThat(kg.ledger()).doesNotContain(ModelStore.KEY);
    }

    @Test
    void aRunThatBreaksOffResumesToTheSameGraph(@TempDir Path other) throws IOException {
        try (ModelStore whole = new ModelStore(other)) {
            Stream.of(kg, whole)
                    .forEach(store -> List.of("a", "b").forEach(name -> store.paper(name, UNCUED + " " + name)));
            whole.build(PROPOSING);

            Report broken =
                    kg.build(call -> kg.server.calls().size() > 4 ? new Response(401, "{}") : PROPOSING.apply(call));
            assertThat(broken.incomplete()).isEqualTo(1);
            assertThat(kg.query("summaries"))
                    .singleElement()
                    .asString()
                    .contains("incompleteBecause", "refused the key");

            assertThat(kg.build(PROPOSING).incomplete()).isZero();
            assertThat(kg.server.calls()).hasSize(whole.server.calls().size() - 4);
            assertThat(kg.store.export()).isEqualTo(whole.store.export());
        }
    }

    @Test
    void aNewLicenceBringsBackAStoredProposalAndEntersThePrompt() {
        kg.paper("a", UNCUED);
        kg.build(giving(
                "triples",
                List.of(
                        ensoInfluencesMadagascar(UNCUED),
                        triple("Country:Madagascar", "blames", "Teleconnection:ENSO", UNCUED))));

        kg.extendSchema(
                "cg:blames a owl:ObjectProperty ; skos:definition \"The subject holds the object responsible.\" .",
                "licence:Country a sh:NodeShape ; sh:targetClass cg:Country ; sh:closed true ;"
                        + " sh:ignoredProperties ( rdf:type rdfs:label ) ;"
                        + " sh:property [ sh:path cg:blames ; sh:class cg:Teleconnection ] .");
        assertThat(kg.values("influencesRegion")).hasSize(1);
        assertThat(kg.values("reason")).contains("no cue states it, and no model has judged it");

        kg.build(Call::agreeably);
        assertThat(kg.server.calls()).extracting(Call::list).containsExactly("verdicts");
        assertThat(kg.values("blames")).hasSize(1);

        kg.paper("b", "ENSO is a cycle.");
        kg.build(Call::agreeably);
        assertThat(kg.server.calls().get(0).instructions())
                .contains("blames (Country > Teleconnection): The subject holds the object responsible.");
        assertThat(kg.server.calls().get(0).schema().toString()).contains("\"blames\"");
    }

    @Test
    void anEditedPaperIsAskedOnlyAboutItsNewSentences() {
        kg.store.write("a.md", SmallStore.paper("An example with no DOI", "", UNCUED));
        kg.build(PROPOSING);
        kg.store.write("a.md", SmallStore.paper("An example with no DOI", "", UNCUED + " We used ERA5."));

        kg.build(Call::agreeably);

        assertThat(kg.server.calls().get(0).text()).isEqualTo("<paper>\nWe used ERA5.\n</paper>");
        assertThat(kg.values("influencesRegion")).hasSize(1);
    }

    @Test
    void theLastModelCountsAndGoingBackCostsNothing() {
        kg.paper("a", UNCUED);
        kg.build(PROPOSING);

        kg.build("openai:other", Call::agreeably);
        assertThat(kg.values("influencesRegion")).isEmpty();

        kg.build(PROPOSING);
        assertThat(kg.server.calls()).isEmpty();
        assertThat(kg.values("influencesRegion")).hasSize(1);
    }

    @Test
    void removingAPaperDeletesItsReplies() {
        kg.paper("a", UNCUED);
        kg.build(PROPOSING);
        assertThat(kg.store.graph().store().ledger().entries("model/")).isNotEmpty();

        kg.store.graph().remove(List.of("a.md"));

        assertThat(kg.ledger()).doesNotContain("any farmer", "openai:m");
    }
}
