package org.climgraph.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.climgraph.corpus.Screening.Decision;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleScreenTest {
    static final Screen SCREEN = new RuleScreen(Schema.builtIn(), Vocabulary.starter());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            article | The monsoon | We ran MPI-ESM1.2-LR. | KEPT | model: "MPI-ESM1.2-LR"
            article | The monsoon | It is weaker in ERA5. | KEPT | dataset: "ERA5"
            article | Arctic summers | They are warmer by 1.5 °C. | KEPT | result: "1.5 °C"
            article | Response to warming in an Earth-system model | '' | KEPT | model: "Earth-system model"
            article | Ozone | Unlike a peer review, we use radiosondes. | KEPT | dataset: "radiosondes"
            review | Climate models | We ran CESM2. | DROPPED | its type is review
            article | Drought: a review | Rain fell by 5%. | DROPPED | review or opinion
            article | Comment on "Drought" | Rain fell by 5%. | DROPPED | review or opinion
            article | Drought | Here we review climate models. | DROPPED | "we review"
            article | Climate justice | In 2015 the debate changed. | DROPPED | no model, dataset or quantitative
            article | Bank lending | Our dataset shows a fall of 5%. | DROPPED | not about climate
            article | Sahel drought | '' | UNDECIDED | no abstract
            """)
    void decidesAndSaysWhy(String type, String title, String summary, Decision decision, String reason) {
        Work work = WorkRecord.read(FakeOpenAlex.work(1, title, summary).put("type", type));

        Screening screening = SCREEN.screen(List.of(work)).get("W1");

        assertThat(screening.reason()).contains(reason);
        assertThat(screening.decision()).isEqualTo(decision);
    }
}
