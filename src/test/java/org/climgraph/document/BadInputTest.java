package org.climgraph.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;

class BadInputTest {
    static void assertRefused(String name, byte[] content, String cause) {
        assertThatThrownBy(() -> Documents.read(name, content))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(name + ": ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
    }

    @Test
    void refusesAnEmptyFile() {
        assertRefused("a.pdf", new byte[0], "empty");
        assertRefused("a.txt", " \n\n".getBytes(ISO_8859_1), "no text");
    }

    @Test
    void refusesAnUnknownFormat() {
        assertRefused("a.xls", new byte[1], "unknown format");
    }

    @Test
    void refusesTextThatIsNotUtf8() {
        assertRefused("a.md", "El Niño".getBytes(ISO_8859_1), "UTF-8");
    }

    @Test
    void refusesAFilePastTheSizeLimit() {
        assertRefused("a.pdf", new byte[Documents.MAX_BYTES + 1], "100 MB");
        assertRefused("a.txt", new byte[Documents.MAX_TEXT + 1], "10 MB");
    }

    @Test
    void refusesAnEncryptedPdf() throws IOException {
        assertRefused("a.pdf", new TestPdf().title("Rain").lockedWith("secret").bytes(), "encrypted");
    }

    @Test
    void refusesAScanEvenIfEachPageIsStamped() throws IOException {
        assertRefused("a.pdf", new TestPdf().bytes(), "OCR");
        assertRefused(
                "a.pdf",
                new TestPdf()
                        .small(60, 760, "Example archive")
                        .page()
                        .small(60, 760, "Example archive")
                        .bytes(),
                "OCR");
    }

    @Test
    void refusesABrokenPdf() throws IOException {
        assertRefused("a.pdf", "<html>Please sign in</html>".getBytes(ISO_8859_1), "not a PDF");
        assertRefused("a.pdf", Arrays.copyOf(new TestPdf().title("Rain").bytes(), 60), "damaged");
    }

    @Test
    void refusesTooManyPages() throws IOException {
        TestPdf pdf = new TestPdf();
        for (int i = 0; i < PdfReader.MAX_PAGES; i++) {
            pdf.page();
        }
        assertRefused("a.pdf", pdf.bytes(), "more pages than the limit");
    }
}
