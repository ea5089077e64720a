package org.climgraph.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.document.TestPdf.LEFT;

import java.io.IOException;
import java.util.Collections;
import org.climgraph.model.Document;
import org.junit.jupiter.api.Test;

class PdfTablesTest {
    private static TestPdf paper() {
        String line = "we took the rain of each month from the gauges that stand in the south";
        return new TestPdf()
                .page()
                .title("A dry year in the south")
                .body(LEFT, 150, Collections.nCopies(8, line).toArray(String[]::new));
    }

    @Test
    void putsCellsInColumnsAndJoinsThoseThatWrap() throws IOException {
        Document paper = paper().small(LEFT, 300, "Table 1. Our data.")
                .small(LEFT, 320, "Name")
                .small(150, 320, "Years")
                .small(220, 320, "Source")
                .small(LEFT, 336, "ERA5")
                .small(220, 336, "European Centre", "at Reading")
                .small(LEFT, 362, "CHIRPS")
                .small(150, 362, "1981")
                .small(220, 362, "UCSB")
                .read();

        assertThat(Read.rows(paper))
                .containsExactly("Name|Years|Source", "ERA5||European Centre at Reading", "CHIRPS|1981|UCSB");
        assertThat(Read.caption(paper)).isEqualTo("Table 1. Our data.");
    }

    @Test
    void keepsLongProseInItsCell() throws IOException {
        String first = "A reanalysis that gives the state of the air for every hour of each day";
        String second = "since the middle of the last century, on a grid that covers the globe.";
        Document paper = paper().small(LEFT, 300, "Table 1. Our data.")
                .body(LEFT, 320, "Name")
                .body(150, 320, "Content")
                .body(LEFT, 340, "ERA5")
                .body(150, 340, first, second)
                .body(LEFT, 385, "Rain in the south was far below its mean in each of the three years.")
                .read();

        assertThat(Read.rows(paper)).containsExactly("Name|Content", "ERA5|" + first + " " + second);
    }

    @Test
    void namesThePageThatIsDamaged() throws IOException {
        byte[] pdf = paper().page()
                .body(LEFT, 100, "Rain in the south was far below its mean.")
                .bytes();
        String raw = new String(pdf, ISO_8859_1);
        pdf[raw.indexOf("endstream", raw.indexOf("endstream") + 1) - 20] ^= 0x55;

        assertThatThrownBy(() -> Documents.read("a.pdf", pdf))
                .hasMessage("a.pdf: the PDF is damaged on page 2; download it again");
    }
}
