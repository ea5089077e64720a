package org.climgraph.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.climgraph.model.Document;
import org.junit.jupiter.api.Test;

class HtmlReadingTest {
    @Test
    void readsThePaperAndNotTheSite() {
        Document paper = Read.file("a.htm", """
            <head><title>A dry year | Rain</title><META name="Citation_DOI" content="doi:10.1234/dry"></head>
            <body><nav>Home</nav><script>var a;</script><H1>A dry year</H1><h2>Data</h2>
            <div>We used ERA5<sup><a href="#r2">2</a></sup> over 5 km<sup>2</sup>.<br><br>It was dry.<p>Very dry.</div>
            <table><tr><th>Name<th>Years<tr><td>ERA5<sup>a</sup><td>1990</table><p>Table 1. Our data.
            <ol class="references"><li>Rain.</ol><aside>Most read</aside><footer>Contact us</footer>""");

        assertThat(paper.doi()).isEqualTo("10.1234/dry");
        assertThat(Read.passages(paper))
                .containsExactly(
                        "TITLE A dry year",
                        "HEADING Data",
                        "PARAGRAPH We used ERA5 [2] over 5 km2.",
                        "PARAGRAPH It was dry.",
                        "PARAGRAPH Very dry.",
                        "TABLE Name\tYears\nERA5 [a]\t1990",
                        "CAPTION Table 1. Our data.",
                        "REFERENCES Rain.");
        assertThat(Read.caption(paper)).isEqualTo("Table 1. Our data.");
    }

    @Test
    void followsTheDeclaredEncodingAndNeverGuesses() {
        String page = "<p>El Niño came.";

        assertThat(Documents.read("a.html", ("<meta charset=iso-8859-1>" + page).getBytes(ISO_8859_1))
                        .text())
                .contains("El Niño");
        assertThatThrownBy(() -> Documents.read("a.html", page.getBytes(ISO_8859_1)))
                .hasMessageContaining("not valid UTF-8");
    }

    @Test
    void readsPositionedBoxesByTheirPlace() {
        String box =
                "<div style='position:absolute; border: textbox 1px solid; left:40px; top:%dpx; width:300px; height:%dpx;'>"
                        + "<span style='font-family: Times; font-size:%dpx'>%s<br></span></div>";

        Document paper = Read.file(
                "a.html",
                box.formatted(
                                200,
                                21,
                                10,
                                "We took the rain of each month from a set of<br>gauges that stand in the south of the island.")
                        + box.formatted(100, 20, 20, "A dry year in the south"));

        assertThat(Read.passages(paper))
                .containsExactly(
                        "TITLE A dry year in the south",
                        "PARAGRAPH We took the rain of each month from a set of gauges that stand in the south of the island.");
    }

    @Test
    void keepsTheWordsOfADeeplyNestedPage() {
        assertThat(Read.file("a.html", "<div>".repeat(5000) + "It was dry.").text())
                .contains("It was dry.");
    }
}
