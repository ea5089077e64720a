package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.climgraph.document.Documents;
import org.jspecify.annotations.Nullable;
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

    @Test
    void aFileWithNoDoiJoinsThePaperWithItsTitleAndWording() {
        StoredFile article = titled("a.xml", "10.1/x", 1, text(1, 0));
        StoredFile page = titled("b.html", null, 0, text(1, 300));

        assertThat(StoredPaper.among(List.of(page, article))).singleElement().satisfies(paper -> {
            assertThat(paper.id()).isEqualTo("https://doi.org/10.1/x");
            assertThat(paper.best()).isEqualTo(page);
            assertThat(paper.paper().doi()).isEqualTo("10.1/x");
        });
        assertThat(StoredPaper.among(List.of(page, titled("c.md", null, 2, text(1, 100)))))
                .hasSize(1);
    }

    @Test
    void aTitleAloneJoinsNothing() {
        StoredFile page = titled("b.html", null, 0, text(1, 0));

        assertThat(StoredPaper.among(List.of(page, titled("a.xml", "10.1/x", 1, text(2, 0)))))
                .hasSize(2);
    }

    @Test
    void aFileThatMatchesTwoDoisStaysApart() {
        assertThat(StoredPaper.among(List.of(
                        titled("a.xml", "10.1/preprint", 1, text(1, 0)),
                        titled("b.xml", "10.1/article", 1, text(1, 10)),
                        titled("c.html", null, 1, text(1, 20)))))
                .hasSize(3);
    }

    private static String text(int seed, int lettersLost) {
        return new Random(seed)
                        .ints(2000, 'a', 'z')
                        .skip(lettersLost)
                        .mapToObj(Character::toString)
                        .collect(joining()) + ".";
    }

    private static StoredFile titled(String name, @Nullable String doi, int rank, String text) {
        String wordprint = Wordprint.of(Documents.read("a.txt", text.getBytes(UTF_8)));
        return new StoredFile(
                name, "/" + name, name, "any", "Annual report on the climate", doi, name, wordprint, 100, rank);
    }

    private static StoredFile file(String name, String title, int rank) {
        return new StoredFile(name, "/" + name, name, "any", title, "10.1/x", name, "", 100, rank);
    }
}
