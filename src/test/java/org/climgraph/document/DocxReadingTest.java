package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.climgraph.model.Document;
import org.junit.jupiter.api.Test;

class DocxReadingTest {
    private static final String STYLES =
            "<w:styles><w:style w:styleId='1'><w:name w:val='heading 1'/></w:style></w:styles>";
    private static final String NOTES =
            "<w:footnotes><w:footnote w:id='2'>" + paragraph(run("It is free.")) + "</w:footnote></w:footnotes>";

    private static Document read(String body) throws IOException {
        String document =
                "<w:document><w:body>" + paragraph(run("Title: A dry year")) + body + "</w:body></w:document>";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : Map.of("document", document, "styles", STYLES, "footnotes", NOTES)
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry("word/" + part.getKey() + ".xml"));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return Documents.read("a.docx", bytes.toByteArray());
    }

    private static String paragraph(String... runs) {
        return "<w:p>" + String.join("", runs) + "</w:p>";
    }

    private static String run(String text) {
        return run("", text);
    }

    private static String run(String properties, String text) {
        return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>";
    }

    private static String cell(String properties, String text) {
        return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + paragraph(run(text)) + "</w:tc>";
    }

    @Test
    void findsTheTitleHeadingsAndNotes() throws IOException {
        Document paper = read(paragraph("<w:pPr><w:pStyle w:val='1'/></w:pPr>", run("数据来源"))
                + paragraph(run("We used ERA5."), "<w:r><w:footnoteReference w:id='2'/></w:r>")
                + paragraph(run("<w:b/>", "Study area")));

        assertThat(paper.title()).isEqualTo("A dry year");
        assertThat(Read.passages(paper))
                .endsWith("HEADING 数据来源", "PARAGRAPH We used ERA5.", "PARAGRAPH It is free.", "HEADING Study area");
    }

    @Test
    void acceptsTrackedChanges() throws IOException {
        Document paper = read(paragraph(
                        "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>",
                        run("We used "),
                        "<w:del><w:r><w:delText>MERRA</w:delText></w:r></w:del>",
                        "<w:moveFrom>" + run("JRA-55") + "</w:moveFrom>",
                        "<w:ins>" + run("ERA5") + "</w:ins>")
                + paragraph(run("<w:vanish/>", "hidden"), run(" for rain.")));

        assertThat(Read.passages(paper)).endsWith("PARAGRAPH We used ERA5 for rain.");
    }

    @Test
    void readsFormulasSymbolsAndTheResultsOfFields() throws IOException {
        String raised = "<w:vertAlign w:val='superscript'/>";
        Document paper = read(paragraph(
                "<m:oMath><m:sSub><m:e><m:r><m:t>CO</m:t></m:r></m:e><m:sub><m:r><m:t>2</m:t></m:r></m:sub></m:sSub></m:oMath>",
                run(" at 1"),
                "<w:r><w:sym w:font='Symbol' w:char='F0B0'/></w:r>",
                run(" from ERA5"),
                "<w:r><w:instrText>ADDIN EN.CITE MERRA</w:instrText></w:r>",
                run(raised, "1"),
                run(raised, "2"),
                run(".")));

        assertThat(paper.text()).contains("CO2 at 1° from ERA5 [12].");
    }

    @Test
    void readsMergedCellsAndNotDeletedRows() throws IOException {
        Document paper = read("<w:tbl><w:tr>" + cell("<w:gridSpan w:val='2'/>", "Data") + "</w:tr><w:tr>"
                + cell("<w:vMerge w:val='restart'/>", "ERA5") + cell("", "rain") + "</w:tr><w:tr>"
                + cell("<w:vMerge/>", "") + cell("", "wind") + "</w:tr><w:tr><w:trPr><w:del/></w:trPr>"
                + cell("", "MERRA") + "</w:tr></w:tbl>");

        assertThat(Read.rows(paper)).containsExactly("Data|", "ERA5|rain", "ERA5|wind");
    }

    @Test
    void refusesWhatIsNotWordOrUnpacksTooFar() {
        assertThatThrownBy(() -> Read.file("a.docx", "plain words")).hasMessageContaining("is not a .docx");
        assertThatThrownBy(() -> read(" ".repeat(Documents.MAX_MARKUP))).hasMessageContaining("limit of 50 MB");
    }
}
