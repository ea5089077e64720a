package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.pipeline.ModelStore.UNCUED;
import static org.climgraph.pipeline.ModelStore.ensoInfluencesMadagascar;
import static org.climgraph.pipeline.ModelStore.giving;
import static org.climgraph.pipeline.ModelStore.triple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.climgraph.document.Documents;
import org.climgraph.llm.Inquiry;
import org.climgraph.llm.ModelServer;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.ModelServer.Response;
import org.climgraph.llm.Models;
import org.climgraph.model.Document;
import org.climgraph.model.Doubt;
import org.climgraph.model.Entity;
import org.climgraph.model.Findings;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.rdf.Samples;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Vocabulary;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of the proposals and verdicts of a scripted model. */
class ModelStagesTest {
    @AutoClose
    private ModelStore kg;

    @BeforeEach
    void open(@TempDir Path dir) throws IOException {
        kg = new ModelStore(dir);
    }

    private static final String TABLE = """
            Table 1. Scores of the models against ERA5.

            | Model | RMSE (K) | Bias (K) |
            |---|---|---|
            | ABC2 | 1.25 | −0.4 |
            | ABC2-HR | 0.9 | 0.1 |
            """;

    private static Map<String, String> result(String model, String metric, String value, String unit, String dataset) {
        return Map.of("model", model, "metric", metric, "value", value, "unit", unit, "dataset", dataset);
    }

    private static Function<Call, Response> judging(String verdict, String source, List<Map<String, String>> triples) {
        return call -> call.list().equals("verdicts")
                ? call.each(question -> Map.of("verdict", verdict, "source", source))
                : giving("triples", triples).apply(call);
    }

    @Test
    void acceptsWhatIsLicensedQuotedAndJudgedAndKeepsTheRestAsRejected() {
        kg.paper("a", "Rain is rare. " + UNCUED);
        Map<String, String> novel = new HashMap<>(triple("Place:Madagascar", "other", "Teleconnection:ENSO", UNCUED));
        novel.put("otherRelation", "lays blame on");

        kg.build(judging(
                "supported",
                "cited",
                List.of(
                        ensoInfluencesMadagascar(UNCUED),
                        triple(
                                "Teleconnection:ENSO",
                                "influencesRegion",
                                "Place:Africa",
                                "ENSO dries out all of Africa."),
                        novel)));

        assertThat(kg.values("influencesRegion")).containsExactly(Samples.MADAGASCAR.id());
        assertThat(kg.values("cited")).containsExactly("true");
        assertThat(kg.values("languageModel")).containsExactly("openai:m");
        assertThat(kg.values("reason")).hasSize(2).contains("the quotation is not in the paper");
        assertThat(kg.values("proposedProperty")).contains(Terms.cg("laysBlameOn"));
        assertThat(kg.server.calls())
                .filteredOn(call -> call.list().equals("verdicts"))
                .singleElement()
                .satisfies(call -> assertThat(call.text()).contains(UNCUED).doesNotContain("Rain is rare"));
        kg.assertValid();
    }

    @Test
    void resolvesAPronounFromTheSentenceBefore() {
        kg.paper("a", "ENSO is a cycle. It gets the blame in Madagascar.");

        kg.build(giving("triples", List.of(ensoInfluencesMadagascar("It gets the blame in Madagascar."))));

        assertThat(kg.store.values(Terms.PROV + "value"))
                .containsExactly("ENSO is a cycle. It gets the blame in Madagascar.");
    }

    @Test
    void aJudgeCanNeitherRemoveWhatACueStatesNorAdmitWhatItNegates() {
        String denial = "ENSO does not influence Madagascar.";
        kg.paper("a", "ENSO influences Africa. " + UNCUED + " " + denial);

        kg.build(judging("unsupported", "own", List.of(ensoInfluencesMadagascar(UNCUED))));
        assertThat(kg.values("influencesRegion")).containsExactly(Samples.AFRICA.id());
        assertThat(kg.values("confidence")).containsExactly("0.5");

        kg.build("openai:other", judging("supported", "own", List.of(ensoInfluencesMadagascar(denial))));
        assertThat(kg.values("influencesRegion")).containsExactly(Samples.AFRICA.id());
    }

    @Test
    void aModelThatInventsMostOfItsQuotationsIsNotBelievedAsAJudge() {
        kg.paper("a", UNCUED + " ENSO influences Africa.");
        List<Map<String, String>> triples = new ArrayList<>(List.of(ensoInfluencesMadagascar(UNCUED)));
        IntStream.range(0, 9).forEach(i -> triples.add(ensoInfluencesMadagascar("Invention number " + i)));

        kg.build(judging("supported", "cited", triples));

        assertThat(kg.values("influencesRegion")).containsExactly(Samples.AFRICA.id());
        assertThat(kg.values("cited")).containsExactly("false");
        assertThat(kg.values("reason")).anyMatch(reason -> reason.contains("is no judge"));
        assertThat(kg.server.calls()).extracting(Call::list).doesNotContain("datasets");
    }

    @Test
    void annotatesWithAModelAndGivesNoLineForAnUnfinishedPaper() {
        List<Path> paper = List.of(kg.paper("a", UNCUED));
        List<String> lines = new ArrayList<>();
        try (Models models = kg.server.models("openai:m", "", ModelServer.limits(Long.MAX_VALUE, 1, 4000))) {
            Annotator annotator = new Annotator(kg.store.graph().setup(), models);
            kg.server.play(call -> call.says("Sorry."));
            assertThat(annotator.annotate(paper, lines::add, Progress.NONE)).isFalse();
            kg.server.play(giving("triples", List.of(ensoInfluencesMadagascar(UNCUED))));
            assertThat(annotator.annotate(paper, lines::add, Progress.NONE)).isTrue();
        }

        assertThat(lines).singleElement().asString().contains("\"accepted\":true");
    }

    @Test
    void aCandidateWithNoVerdictIsUnverified() {
        kg.paper("a", UNCUED);

        Report report = kg.build(call -> call.list().equals("verdicts")
                ? call.rows(List.of())
                : giving("triples", List.of(ensoInfluencesMadagascar(UNCUED))).apply(call));

        assertThat(report.incomplete()).isEqualTo(1);
        assertThat(kg.values("influencesRegion")).isEmpty();
        assertThat(kg.values("unverified")).contains("true");
    }

    @Test
    void summarisesWithEvidenceAndRefusesInventedOrLongEntries() {
        String sentence = "We explain the droughts of Madagascar by quantile mapping.";
        kg.paper("a", sentence);

        kg.build(giving(
                "summary",
                List.of(
                        Map.of("aspect", "Method", "text", "quantile mapping", "quotation", sentence),
                        Map.of("aspect", "Task", "text", "explaining the drought of 1999", "quotation", sentence),
                        Map.of("aspect", "Problem", "text", "drought ".repeat(51), "quotation", sentence),
                        Map.of(
                                "aspect",
                                "Innovation",
                                "text",
                                "a new way to breed crops in salt water",
                                "quotation",
                                sentence),
                        Map.of(
                                "aspect",
                                "Field",
                                "text",
                                "geology",
                                "quotation",
                                "This paper is on the age of rocks."))));

        assertThat(kg.query("summaries")).containsExactly("Example a|usesMethod|quantile mapping|" + sentence);
        assertThat(kg.values("reason")).hasSize(4).anyMatch(reason -> reason.contains("salt water"));
        kg.assertValid();
    }

    @Test
    void takesAResultOnlyFromItsOwnRowAndColumnAndKeepsEqualOnesApart() {
        kg.paper("a", TABLE.replace("ABC2", "CESM2"));
        kg.paper("b", TABLE.replace("ABC2", "CESM2"));

        kg.build(giving(
                "results",
                List.of(
                        result("CESM2", "RMSE", "1.25", "K", "ERA5"),
                        result("CESM2", "Bias", "-0.40", "mm", "GPCP"),
                        result("CESM2", "RMSE", "0.9", "K", "ERA5"),
                        result("CESM2-HR", "RMSE", "0.1", "K", "ERA5"),
                        result("CESM2", "RMSE", "1.2", "K", "ERA5"))));

        assertThat(kg.query("model-results"))
                .extracting(row -> row.replaceAll("\\|+$", ""))
                .containsExactly(
                        "Example a|CESM2||Bias|-0.4",
                        "Example a|CESM2|ERA5|RMSE|1.25|K",
                        "Example b|CESM2||Bias|-0.4",
                        "Example b|CESM2|ERA5|RMSE|1.25|K");
        assertThat(kg.values("hasResult")).hasSize(4);
        assertThat(kg.values("reason"))
                .containsExactly(
                        "the table does not give the value for this model and metric", "the value is not in the table");
        kg.assertValid();
    }

    @Test
    void mintsANewConceptButNotNoiseWhichThenFeedsTheExclusionList() {
        String sentence = "Data of ERA5 owe much to Windy and to Stuff.";
        kg.paper("a", sentence + " We ran the QX7 model.");
        List<Map<String, String>> triples = List.of(
                triple("Dataset:ERA5", "derivedFrom", "Instrument:Windy", sentence),
                triple("Dataset:ERA5", "derivedFrom", "Instrument:Stuff", sentence));

        kg.build(call -> call.list().equals("names")
                ? call.each(question -> Map.of("kind", question.contains("name: Windy") ? "concept" : "noise"))
                : giving("triples", triples).apply(call));

        assertThat(kg.values("derivedFrom")).containsExactly(Ids.DEFAULT_BASE + "instrument/windy");
        assertThat(kg.values("mentions")).contains(Ids.DEFAULT_BASE + "model/qx7");
        List<String> noise = kg.query("noise");
        assertThat(noise).extracting(row -> row.substring(0, row.indexOf('|'))).containsExactly("QX7", "Stuff");

        kg.extendSchema(noise.get(0).substring(noise.get(0).lastIndexOf('|') + 1), "");
        assertThat(kg.values("mentions")).doesNotContain(Ids.DEFAULT_BASE + "model/qx7");
    }

    @Test
    void linksToTheOptionThatTheModelPicksInBothOrders() throws IOException {
        Entity light = new Entity(
                "dataset/gl-light", Terms.cg("Dataset"), List.of(Name.of("Lightning"), Name.of("GLD")), List.of());
        Entity lakes = new Entity(
                "dataset/gl-lakes", Terms.cg("Dataset"), List.of(Name.of("Lakes"), Name.of("GLD")), List.of());
        Analyser analyser = new Analyser(
                Schema.builtIn(),
                Vocabulary.of(List.of(new Source(
                        "two", "1", Samples.SOURCE.licence(), Samples.SOURCE.origin(), List.of(light, lakes)))));
        Document document = Documents.read("a.txt", "An example\n\nWe took shores from GLD.".getBytes(UTF_8));
        Function<Function<String, String>, Findings> choosing = pick -> {
            kg.server.play(call -> call.list().equals("choices")
                    ? call.each(question -> Map.of("option", pick.apply(question)))
                    : call.agreeably());
            try (Models models = kg.server.models("openai:m", "", ModelServer.limits(Long.MAX_VALUE, 1, 4000))) {
                return analyser.analyse(document, List.of(), Inquiry.open(List.of(), models, reply -> {}));
            }
        };

        Findings sure = choosing.apply(question -> question.replaceFirst("(?s).*option (\\d): Lakes.*", "$1"));
        assertThat(sure.mentions()).extracting(Mention::entity).containsExactly(lakes);
        assertThat(sure.doubts()).extracting(Doubt::reason).containsExactly("a language model chose Lakes");
        assertThat(choosing.apply(question -> "1").mentions().get(0).entity()).isNull();
        assertThat(choosing.apply(question -> "2").mentions().get(0).entity()).isNull();
    }
}
