package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.document.TestPdf.words;

import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;
import org.climgraph.model.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextReadingTest {
    private static final String WRAPPED = """
            Rainfall over an example basin
            doi:10.5555/Own.2

            1 Introduction
            The basin has grown drier in each of the last decades, as
            CESM2 and the gauges (doi:10.5555/data.1) both show.

            References
            Author, A.: Rain in the hills, 2001.
            """;

    static Document read(String name, String text) {
        return Documents.read(name, text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void leavesTextAsItIsAndFindsItsPassages(String lineEnd) {
        String text = "\ufeff" + WRAPPED.replace("\n", lineEnd);
        Document read = read("PAPER.TXT", text);

        assertThat(read.text()).isEqualTo(text);
        assertThat(read.title()).isEqualTo("Rainfall over an example basin");
        assertThat(read.doi()).isEqualTo("10.5555/own.2");
        assertThat(words(read, Kind.HEADING)).containsExactly("1 Introduction");
        assertThat(words(read, Kind.PARAGRAPH))
                .singleElement()
                .asString()
                .startsWith("The basin")
                .endsWith("both show.");
        assertThat(words(read, Kind.REFERENCES)).hasSize(2);
    }

    @Test
    void takesEachLineOfUnwrappedTextAsAParagraph() {
        String paragraph = "The basin has grown drier in each of the last decades. "
                .repeat(4)
                .strip();

        assertThat(words(read("a.txt", paragraph + "\n" + paragraph), Kind.PARAGRAPH))
                .containsExactly(paragraph, paragraph);
    }

    @Test
    void namesAnUntitledTextAfterItsFile() {
        Document read = read("notes/basin.txt", "CESM2, MIROC6 and CanESM5 ran SSP5-8.5.");

        assertThat(read.title()).isEqualTo("basin");
        assertThat(read.content()).hasSize(1);
    }

    @Test
    void readsTitleAndDoiFromFrontMatterAndDropsMarkup() {
        Document read = read("a.md", """
                ---
                title: "Rainfall: an example"
                doi: https://doi.org/10.5555/Own.2
                ---
                ## Results

                We ran **CESM1**<sup>23</sup> with [CO<sub>2</sub>](https://example.org)
                over 5 km<sup>2</sup>.![a map](map.png)
                """);

        assertThat(read.title()).isEqualTo("Rainfall: an example");
        assertThat(read.doi()).isEqualTo("10.5555/own.2");
        assertThat(words(read, Kind.PARAGRAPH)).containsExactly("We ran CESM1 [23] with CO2 over 5 km2.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| Model | p |\n|---|---|\n| CESM2 | <0.05 |",
                "<table><tr><th>Model</th><th>p</th></tr><tr><td>CESM2</td><td><0.05</td></tr></table>"
            })
    void readsATablesCellsAndCaption(String markup) {
        Document read = read("a.md", "# Rain\n\nTable 1. The models.\n\n" + markup);
        Table table = read.tables().get(0);

        assertThat(table.caption().of(read.text())).isEqualTo("Table 1. The models.");
        assertThat(table.rows().get(1).stream().map(cell -> cell.of(read.text())))
                .containsExactly("CESM2", "<0.05");
    }

    @Test
    void flattensTexButNotMoney() {
        Document read = read(
                "a.md",
                "It costs $5 or $10 to gauge rain.\n\nIt was $3 8 9 . 4 ~ \\mathrm { m m }$ at $3 0 ^ { \\circ }$ N.");

        assertThat(words(read, Kind.PARAGRAPH))
                .containsExactly("It costs $5 or $10 to gauge rain.", "It was 389.4 mm at 30° N.");
    }

    @Test
    void rejoinsAParagraphThatAConverterCut() {
        String start =
                "The basin has grown drier in each of the last decades, and the rivers that feed it now run low in the summer and";

        assertThat(words(read("a.md", start + "\n\nthe autumn."), Kind.PARAGRAPH))
                .containsExactly(start + " the autumn.");
    }

    @Test
    void anOldDoiKeepsThePartInAngleBrackets() {
        Document read =
                read("a.txt", "Rain over the plains\n\ndoi:10.5555/1520-0469(1963)020<0130:ROP>2.0.CO;2\n\nIt rained.");

        assertThat(read.doi()).isEqualTo("10.5555/1520-0469(1963)020<0130:rop>2.0.co;2");
        assertThat(Dois.in("<a>10.5555/own.2</a>")).containsExactly("10.5555/own.2");
    }

    @Test
    void readsTheTitleAfterADoiHeadingAndChineseReferences() {
        Document read = read("a.md", "# doi:10.5555/own.2\n\n# 流域降水变化\n\n降水减少。\n\n参考文献（References）\n[1] 降水, 2001.");

        assertThat(read.title()).isEqualTo("流域降水变化");
        assertThat(read.doi()).isEqualTo("10.5555/own.2");
        assertThat(words(read, Kind.PARAGRAPH)).containsExactly("降水减少。");
    }

    @Test
    void replacesTypesettersCharacters() {
        assertThat(Characters.tidy("\u0007ﬂux at 60◦\u00a0N in ENSO\u2010like sea\u00adsons"))
                .isEqualTo("flux at 60° N in ENSO-like seasons");
    }
}
