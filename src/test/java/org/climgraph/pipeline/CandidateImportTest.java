package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.pipeline.ModelStore.UNCUED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.model.Verdict;
import org.climgraph.pipeline.impact.Impact;
import org.climgraph.rdf.Samples;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CandidateImportTest {
    @AutoClose
    private ModelStore kg;

    @BeforeEach
    void open(@TempDir Path dir) throws IOException {
        kg = new ModelStore(dir);
    }

    private static final String STATED = "ENSO influences Africa.";
    private static final String PUBLISHED = """
            {"uri": "https://example.org/1", "title": "Example a", "doi": "https://doi.org/10.5555/A",
             "kg_extraction_triplets": [
              {"source_entity_instance": "ENSO", "source_entity_type": "Teleconnection", "relation": "INFLUENCES_REGION",
               "target_entity_instance": "Madagascar", "target_entity_type": "No_Country_Region", "paragraph": "%s", "valid": true},
              {"source_entity_instance": "ABC2", "source_entity_type": "Source", "relation": "HAS_SOURCE_COMPONENT",
               "target_entity_instance": "XYZ1", "target_entity_type": "SourceComponent", "paragraph": "Table 1", "valid": true}]}
            """.formatted(UNCUED);

    @TempDir
    Path files;

    private CandidateReport importFile(String name, String content) throws IOException {
        return kg.store
                .graph()
                .importCandidates(List.of(Files.writeString(files.resolve(name), content)), null, Progress.NONE);
    }

    @Test
    void candidatesWaitUnverifiedForTheirPaperAndThenForAJudge() throws IOException {
        assertThat(importFile("a.json", PUBLISHED).waiting()).isEqualTo(2);
        assertThat(kg.values("unverified")).containsExactly("true");
        assertThat(kg.values("reason")).containsExactly("the paper's text is not at hand");
        kg.assertValid();

        kg.store.build(kg.paper("a", UNCUED));
        assertThat(kg.values("influencesRegion")).isEmpty();
        assertThat(kg.values("reason"))
                .contains("no cue states it, and no model has judged it", "the quotation is not in the paper")
                .doesNotContain("the paper's text is not at hand");

        kg.build(Call::agreeably);
        assertThat(kg.values("influencesRegion")).containsExactly(Samples.MADAGASCAR.id());

        kg.store.graph().remove(List.of("a.md"));
        assertThat(kg.ledger()).doesNotContain("any farmer");
    }

    @Test
    void readsCsvAndJsonLinesWithOrWithoutTypesAndNamesEachBadRow() throws IOException {
        kg.store.build(kg.paper("a", STATED));

        CandidateReport csv = importFile(
                "a.csv",
                "My triples\r\nFile;Subject;Predicate;Object;Evidence\r\na.md;ENSO;influences region;Africa;" + STATED
                        + "\r\n;ENSO;influencesRegion;Africa;x\r\n");
        CandidateReport lines = importFile("a.jsonl", """
                not JSON
                {"title": "example A", "subject": "ENSO", "subjectType": "Teleconnection", "relation": "influencesRegion", \
                "object": "Africa", "objectType": "Continent", "quotation": "%s"}
                """.formatted(STATED));

        assertThat(csv.papers().failures()).singleElement().asString().contains("a.csv", "4", "no paper is named");
        assertThat(lines.papers().failures()).singleElement().asString().contains("a.jsonl", "not JSON");
        assertThat(lines.papers().tally().after(Verdict.Stage.LINKING)).isEqualTo(3);
        assertThat(lines.papers().tally().claims()).isEqualTo(1);
    }

    @Test
    void aFileReplacesWhatItBroughtBeforeAndCanBeRemoved() throws IOException {
        List<String> empty = kg.store.export();
        importFile("a.json", PUBLISHED);
        importFile("a.json", "[" + PUBLISHED.replace("ABC2", "ABC3").replace("10.5555/A", "10.5555/B") + "]");
        assertThat(kg.values("subjectText")).containsExactly("ABC3", "ENSO");
        assertThatThrownBy(() -> importFile("a.json", PUBLISHED.substring(0, 200)))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> importFile("a.json", "")).hasMessageContaining("holds no candidate");

        assertThat(kg.store
                        .graph()
                        .remove(List.of(files.resolve("a.json").toString()))
                        .failures())
                .isEmpty();
        assertThat(kg.store.export()).isEqualTo(empty);
    }

    @Test
    void aDiffListsWhatANewLicenceLeavesToAModelsVerdict() throws IOException {
        String sentence = "Ask any farmer in Madagascar, and ERA5 gets the blame.";
        kg.store.build(kg.paper("a", sentence));
        importFile(
                "a.csv",
                "doi,subject,subject_type,relation,object,quotation\n10.5555/a,ERA5,Dataset,influencesRegion,Madagascar,\""
                        + sentence + "\"");
        Map<String, String> schema = new TreeMap<>(SchemaFiles.builtIn().contents());
        schema.merge("shapes/licences.ttl", """
                [] a sh:NodeShape ; sh:targetClass cg:Dataset ;
                    sh:property [ sh:path cg:influencesRegion ; sh:class cg:Place ; cg:widens true ] .""", String::concat);

        Impact impact = kg.store.graph().evolution().diff(Schema.of(new SchemaFiles(schema)), false, Progress.NONE);

        assertThat(impact.facts().gained()).isEmpty();
        assertThat(impact.breaks()).isFalse();
        assertThat(impact.text())
                .containsSubsequence(
                        "Facts that still need a model's verdict (1)",
                        "ERA5 influencesRegion Madagascar [Example a]",
                        sentence,
                        "Now: no cue states it, and no model has judged it");
    }
}
