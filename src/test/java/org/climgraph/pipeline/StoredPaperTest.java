package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredPaperTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            El Niño and CO₂ over Madagascar | EL NINO AND CO2 OVER MADAGASCAR | true
            Modelling drought over Madagascar | Modeling drought over Madagascar | true
            Modelling drought over Madagascar | Supplement of Modelling drought over Madagascar | true
            Modelling drought over Madagascar, part 1 | Modelling drought over Madagascar, part 2 | false
            Modelling drought over Madagascar | Observing floods in Pakistan | false
            Drought | Drought over Madagascar | false
            """)
    void tellsWhetherTitlesAgree(String a, String b, boolean agree) {
        assertThat(StoredPaper.titlesAgree(a, b)).isEqualTo(agree);
        assertThat(StoredPaper.titlesAgree(b, a)).isEqualTo(agree);
    }

    @Test
    void theBestFileIsReadAndKeepsTheDoiWhileAnotherTitleIsAnotherPaper() {
        StoredFile markdown = file("a.md", "Drought", 1);
        StoredFile other = file("b.md", "Floods", 1);
        StoredFile pdf = file("c.pdf", "Drought", 0);

        List<StoredPaper> papers = StoredPaper.among(List.of(other, markdown, pdf));

        assertThat(papers).extracting(StoredPaper::files).containsExactly(List.of(pdf, markdown), List.of(other));
        assertThat(papers.get(0).id()).isEqualTo("https://doi.org/10.1/x");
        assertThat(papers.get(1).id()).startsWith("paper/");
    }

    private static StoredFile file(String name, String title, int rank) {
        return new StoredFile(name, "/" + name, name, "any", title, "10.1/x", name, 100, rank);
    }
}
