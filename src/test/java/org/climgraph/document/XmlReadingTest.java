package org.climgraph.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlReadingTest {
    private static String jats(String rest) {
        return """
            <article><front><article-meta><article-id pub-id-type="doi">10.1234/Dry</article-id>
            <title-group><article-title>A dry year</article-title></title-group>
            <abstract><p>It was dry.</p></abstract></article-meta></front>%s</article>""".formatted(rest);
    }

    private static Document body(String blocks) {
        return Read.file("a.xml", jats("<body>" + blocks + "</body>"));
    }

    @Test
    void readsThePartsOfAnArticleAndNotItsReviews() {
        Document paper = Read.file("a.NXML", jats("""
            <body><sec><label>2</label><title>Data</title><p>We used ERA5<sup><xref ref-type="bibr">3</xref></sup>
            <fig><label>Fig. 1</label><caption><title>A map.</title><p>Rain.</p></caption></fig>and CO<sub>2</sub>.</p></sec></body>
            <back><ack><p>We thank NASA.</p></ack><notes notes-type="data-availability"><p>See <ext-link
            xlink:href="https://example.org/d"/>.</p></notes>
            <ref-list><ref><element-citation><name><surname>Li</surname></name><year>2020</year></element-citation></ref></ref-list></back>
            <sub-article><body><p>A review.</p></body></sub-article>"""));

        assertThat(paper.doi()).isEqualTo("10.1234/dry");
        assertThat(Read.passages(paper))
                .containsExactly(
                        "TITLE A dry year",
                        "HEADING Abstract",
                        "PARAGRAPH It was dry.",
                        "HEADING 2 Data",
                        "PARAGRAPH We used ERA5 [3] and CO2.",
                        "CAPTION Fig. 1. A map. Rain.",
                        "BACK_MATTER We thank NASA.",
                        "HEADING Data availability",
                        "PARAGRAPH See https://example.org/d.",
                        "REFERENCES References",
                        "REFERENCES Li 2020");
    }

    @Test
    void writesAFormulaOnceAndWithoutItsPreamble() {
        String tex = "<tex-math>\\documentclass{minimal}\\begin{document}$$0.5^{\\circ}$$\\end{document}</tex-math>";
        String mathMl = "<mml:math><mml:msup><mml:mn>10</mml:mn> <mml:mn>6</mml:mn></mml:msup></mml:math>";

        assertThat(body("<p>At " + "<inline-formula>" + tex + "</inline-formula> and <alternatives>" + tex + mathMl
                                + "</alternatives> m.</p>")
                        .text())
                .contains("At 0.5° and 10^6 m.");
    }

    @Test
    void keepsCellsInTheirColumns() {
        Document paper = body("""
            <table-wrap><label>Table 1</label><table><tr><th colspan="2">Source</th><th>Years</th></tr>
            <tr><td rowspan="2">ERA5<xref ref-type="table-fn">a</xref></td><td>rain</td><td>1990</td></tr>
            <tr><td>wind</td><td>2000</td></tr></table></table-wrap>""");

        assertThat(Read.rows(paper)).containsExactly("Source||Years", "ERA5|rain|1990", "ERA5|wind|2000");
        assertThat(Read.caption(paper)).isEqualTo("Table 1");
    }

    @Test
    void readsGrobidsTei() {
        Document paper = Read.file("a.tei.xml", """
            <TEI><teiHeader><fileDesc><titleStmt><title>A dry year</title></titleStmt>
            <sourceDesc><idno type="MD5">1</idno><idno type="DOI">10.1234/dry</idno></sourceDesc></fileDesc></teiHeader>
            <text><body><div><head n="2.">Data</head><p><s>It was dry.</s><s>We used ERA5.</s></p></div>
            <figure type="table"><head>Table 1 .</head><figDesc>Data.</figDesc>
            <table><row><cell cols="2">a</cell><cell>b</cell></row></table></figure></body>
            <back><listBibl><biblStruct><title>Rain</title><idno type="DOI">10.1234/other</idno></biblStruct></listBibl></back></text></TEI>""");

        assertThat(paper.format()).isEqualTo("tei");
        assertThat(paper.doi()).isEqualTo("10.1234/dry");
        assertThat(Read.passages(paper))
                .containsExactly(
                        "TITLE A dry year",
                        "HEADING 2. Data",
                        "PARAGRAPH It was dry. We used ERA5.",
                        "CAPTION Table 1 . Data.",
                        "TABLE a\t\tb",
                        "REFERENCES References",
                        "REFERENCES Rain 10.1234/other");
    }

    @Test
    void loadsNeitherADtdNorAnEntity(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY ndash 'LOADED'>");
        String paper = jats("<body><p>In 1990&ndash;2000.</p></body>");

        assertThat(Read.file("a.xml", "<!DOCTYPE article SYSTEM '" + dtd.toUri() + "'>" + paper)
                        .text())
                .contains("In 1990–2000.");
        assertThat(Read.file(
                                "a.xml",
                                "<!DOCTYPE article SYSTEM 'a' [<!ENTITY % p SYSTEM '" + dtd.toUri() + "'> %p;]>"
                                        + paper)
                        .text())
                .contains("In 1990–2000.");
        assertThatThrownBy(() -> Read.file(
                        "a.xml",
                        "<!DOCTYPE article [<!ENTITY chapter SYSTEM '" + dtd.toUri() + "'>]>"
                                + jats("<body>&chapter;</body>")))
                .hasMessageContaining("&chapter; is outside the file");
    }

    @Test
    void refusesWhatIsCutOffTooDeepOrNotAPaper() {
        assertThatThrownBy(() -> Read.file("a.xml", jats("").substring(0, 150)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("a.xml: the XML is not well-formed at line 2");
        assertThatThrownBy(() -> body("<sec>".repeat(Xml.MAX_DEPTH))).hasMessageContaining("200 levels");
        assertThatThrownBy(() -> Read.file("a.xml", "<project/>")).hasMessageContaining("its root is <project>");
        assertThatThrownBy(() -> Read.file("a.xml", "<set>" + jats("") + jats("") + "</set>"))
                .hasMessageContaining("2 articles");
    }

    @Test
    void anAbstractAloneRanksAfterAFullTextInAWorseFormat() {
        String prose = "It was dry. ".repeat(500);
        int fullText = Documents.rank(Read.file("a.txt", prose));

        assertThat(Documents.rank(body("<p>" + prose + "</p>"))).isLessThan(fullText);
        assertThat(Documents.rank(body(""))).isGreaterThan(fullText);
    }
}
