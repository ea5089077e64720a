package org.climgraph.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.document.BadInputTest.assertRefused;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.climgraph.model.Span;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final String TEXT = "BT /F 10 Tf 50 700 Td (Rain fell in India.) Tj ET ";
    private static final String FLATE = "/Filter/FlateDecode";

    /** It unpacks to just over half of the limit. */
    private static String half = "";

    private static String bomb = "";

    @BeforeAll
    static void pack() throws IOException {
        half = packed(" ".repeat(1 << 20), 51);
        bomb = packed(" ".repeat(1 << 20), 101);
    }

    private static String packed(String content, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            for (int i = 0; i < times; i++) {
                out.write(content.getBytes(ISO_8859_1));
            }
        }
        return bytes.toString(ISO_8859_1);
    }

    private static String stream(String entries, String content) {
        return "<<" + entries + "/Length " + content.length() + ">>\nstream\n" + content + "\nendstream";
    }

    /** Object 4 is the page's content, and the further ones are numbered from 5. */
    private static byte[] pdf(String fontEntries, String... objects) {
        StringBuilder pdf = new StringBuilder("""
                %%PDF-1.4
                1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
                2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources
                <</XObject<</X 5 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica%s>>>>>>>> endobj
                """.formatted(fontEntries));
        for (int i = 0; i < objects.length; i++) {
            pdf.append(i + 4).append(" 0 obj ").append(objects[i]).append("\nendobj\n");
        }
        return (pdf + "trailer <</Root 1 0 R>>\n%%EOF").getBytes(ISO_8859_1);
    }

    @Test
    void refusesAPdfThatUnpacksTooFarWhereverItDoesSo() throws IOException {
        String limit = "unpacks to more than the limit of 100 MB";
        assertRefused("page.pdf", pdf("", stream(FLATE, bomb)), limit);
        assertRefused("twice.pdf", pdf("", stream("/Filter[/FlateDecode/FlateDecode]", packed(bomb, 1))), limit);
        assertRefused("font.pdf", pdf("/ToUnicode 5 0 R", stream("", TEXT), stream(FLATE, bomb)), limit);
        assertRefused("parts.pdf", pdf("", "[5 0 R 5 0 R]", stream(FLATE, half)), limit);
    }

    @Test
    void aPictureMayBeOfAnySize() {
        byte[] pdf = pdf("", stream("", TEXT + "/X Do"), stream("/Subtype/Image" + FLATE, bomb));
        assertThat(Documents.read("a.pdf", pdf).text()).contains("Rain fell in India.");
    }

    @Test
    void refusesAPdfThatNestsWithoutEnd() {
        assertRefused("form.pdf", pdf("", stream("", "/X Do"), stream("/Subtype/Form", TEXT + "/X Do")), "40 forms");
        assertRefused("states.pdf", pdf("", stream("", "q ".repeat(60_000))), "saved states");
        assertRefused("array.pdf", pdf("", "[4 0 R]"), "nested too deeply");
    }

    @Test
    void refusesAPdfThatAsksForRowsLargerThanTheHeap() throws IOException {
        String rows = FLATE + "/DecodeParms<</Predictor 12/Columns 200000000>>";
        assertRefused("a.pdf", pdf("/ToUnicode 5 0 R", stream("", TEXT), stream(rows, packed("a", 1))), "damaged");
    }

    @Test
    void refusesAMarkdownTableThatShortRowsBlowUp() {
        String table = "|a".repeat(1000) + "|\n" + "|-".repeat(1000) + "|\n" + "|b\n".repeat(1001);
        assertRefused("a.md", table.getBytes(UTF_8), "a million cells");
    }

    @Test
    void readsTheTextOfMarkupThatIsNestedVeryDeeply() {
        assertThat(Documents.read("a.html", ("<div>".repeat(5000) + "Rain.").getBytes(UTF_8))
                        .text())
                .contains("Rain.");
        assertThat(Documents.read("a.md", ("> ".repeat(5000) + "Rain.").getBytes(UTF_8))
                        .text())
                .contains("Rain.");
        assertThat(Documents.read("a.txt", ("1.".repeat(5000) + " Rain.").getBytes(UTF_8))
                        .text())
                .contains("Rain.");
    }

    @Test
    void refusesTablesTooDeepToReadWhole() {
        assertThatThrownBy(() -> Documents.read("a.html", ("<table><tr><td>".repeat(200) + "Rain.").getBytes(UTF_8)))
                .hasMessageContaining("500 levels");
    }

    @Test
    void dividesARunWithNoStopBetweenItsLinesAndNeverWithinACharacter() {
        String rows = "ERA5 and more\n".repeat(2000);
        List<Span> pieces = Sentences.of(rows, new Span(0, rows.length()));
        assertThat(pieces)
                .hasSize(3)
                .allMatch(piece ->
                        piece.of(rows).startsWith("ERA5") && piece.of(rows).endsWith("more"));

        String signs = "a" + "🌧".repeat(Sentences.LONGEST / 2);
        assertThat(Sentences.of(signs, new Span(0, signs.length())))
                .last()
                .satisfies(piece -> assertThat(piece.of(signs)).isEqualTo("🌧"));
    }
}
