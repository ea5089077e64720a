package org.climgraph.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.document.TestPdf.LEFT;
import static org.climgraph.document.TestPdf.RIGHT;
import static org.climgraph.document.TestPdf.words;

import java.io.IOException;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;
import org.junit.jupiter.api.Test;

class PdfReadingTest {
    private static final String TITLE = "Rainfall over an example basin in two models";
    private static final String[] OPENING = {
        "The basin has grown drier in each of the last decades,",
        "and the rivers that feed it now run low in the summer.",
        "We compare the rainfall that the gauges record with"
    };
    private static final String[] CLOSING = {
        "that of two models, which share the same ocean but", "differ in their clouds."
    };
    private static final String WHOLE = String.join(" ", OPENING) + " " + String.join(" ", CLOSING);

    private static TestPdf paper() {
        return new TestPdf().title(TITLE);
    }

    private static int pageOf(Document document, String words) {
        assertThat(document.text()).contains(words);
        return document.pageAt(document.text().indexOf(words)).orElseThrow();
    }

    @Test
    void readsDownTheColumnsWhateverTheDrawingOrder() throws IOException {
        TestPdf pdf = paper().body(RIGHT, 200, CLOSING[0])
                .body(LEFT, 200, OPENING[0])
                .body(RIGHT, 212, CLOSING[1])
                .body(LEFT, 212, OPENING[1], OPENING[2]);

        assertThat(words(pdf.read(), Kind.PARAGRAPH)).containsExactly(WHOLE);
    }

    @Test
    void joinsASentenceAroundAFootnoteAndACaption() throws IOException {
        Document read = paper().body(LEFT, 600, OPENING)
                .small(LEFT, 700, "1 The gauges are read by hand on each morning.")
                .page()
                .small(LEFT, 300, "Figure 1. Rainfall in the basin.")
                .body(LEFT, 340, CLOSING)
                .read();

        assertThat(words(read, Kind.PARAGRAPH)).contains(WHOLE);
        assertThat(words(read, Kind.CAPTION)).containsExactly("Figure 1. Rainfall in the basin.");
        assertThat(pageOf(read, "by hand")).isEqualTo(1);
        assertThat(pageOf(read, "gauges record")).isEqualTo(1);
        assertThat(pageOf(read, "that of two")).isEqualTo(2);
        assertThat(pageOf(read, "Figure 1")).isEqualTo(2);
    }

    @Test
    void keepsASentenceWholeAcrossAPageOfFigures() throws IOException {
        Document read = paper().body(LEFT, 600, OPENING)
                .page()
                .small(LEFT, 650, "Figure 1. Rainfall in the basin.")
                .page()
                .body(LEFT, 100, CLOSING[0], CLOSING[1] + " Both of them are too wet.")
                .read();

        assertThat(words(read, Kind.PARAGRAPH)).containsExactly(WHOLE, "Both of them are too wet.");
        assertThat(pageOf(read, "We compare")).isEqualTo(1);
        assertThat(pageOf(read, "Figure 1")).isEqualTo(2);
        assertThat(pageOf(read, "Both of them")).isEqualTo(3);
    }

    @Test
    void leavesOutRunningHeadsLineNumbersStampsAndFigureLabels() throws IOException {
        TestPdf pdf = paper().body(LEFT, 40, "Example Journal, volume 7")
                .body(300, 760, "101")
                .body(30, 200, "1", "2", "3")
                .body(LEFT, 200, OPENING)
                .sideways("Licensed to an example library")
                .page()
                .body(LEFT, 40, "Example Journal, volume 7")
                .body(300, 760, "102")
                .set(FontName.HELVETICA, 7, 120, 120, "Atlantic Ocean")
                .body(30, 300, "4", "5")
                .body(LEFT, 300, CLOSING)
                .body(LEFT, 700, "Downloaded from https://example.org on 3 May 2020");

        assertThat(pdf.read().text()).isEqualTo(TITLE + "\n\n" + WHOLE + "\n\n");
    }

    @Test
    void readsADoubleSpacedManuscriptInOneSize() throws IOException {
        String[] lines = {
            TITLE,
            "First Author and Second Author",
            "Introduction",
            OPENING[0],
            OPENING[1],
            OPENING[2],
            CLOSING[0],
            CLOSING[1]
        };
        TestPdf pdf = new TestPdf();
        for (int i = 0; i < lines.length; i++) {
            pdf.set(FontName.TIMES_ROMAN, 12, 30, 100 + 27 * i, String.valueOf(i + 1));
            pdf.set(i == 0 || i == 2 ? FontName.TIMES_BOLD : FontName.TIMES_ROMAN, 12, LEFT, 100 + 27 * i, lines[i]);
        }
        Document read = pdf.read();

        assertThat(read.content().stream().map(passage -> passage.span().of(read.text())))
                .containsExactly(TITLE, "Introduction", WHOLE);
    }

    @Test
    void keepsProseThatLooksLikeAStamp() throws IOException {
        Document read = paper().body(
                        LEFT,
                        200,
                        "The monthly fields that we use in this study were",
                        "downloaded from https://example.org on 3 May 2020.")
                .read();

        assertThat(read.text()).contains("study were downloaded from https://example.org");
    }

    @Test
    void passesOverACoverPage() throws IOException {
        Document read = new TestPdf()
                .set(FontName.HELVETICA, 22, LEFT, 100, "You may also like")
                .body(LEFT, 140, "Storms of another ocean")
                .page()
                .title(TITLE)
                .body(LEFT, 200, OPENING)
                .read();

        assertThat(read.title()).isEqualTo(TITLE);
        assertThat(read.text()).doesNotContain("Storms");
        assertThat(pageOf(read, "The basin")).isEqualTo(2);
    }

    @Test
    void tellsContentFromFrontMatterBackMatterAndReferences() throws IOException {
        Document read = paper().set(FontName.TIMES_ROMAN, 11, LEFT, 125, "First Author and Second Author")
                .small(LEFT, 145, "Department of Examples, Victoria, Canada")
                .heading(LEFT, 180, "1 Introduction")
                .body(LEFT, 200, OPENING)
                .body(LEFT, 236, CLOSING)
                .heading(LEFT, 280, "Acknowledgements")
                .body(LEFT, 300, "We thank those who read the gauges.")
                .heading(LEFT, 330, "References")
                .small(LEFT, 350, "Author, A.: Rain in the hills, Example Journal, 2001.")
                .heading(LEFT, 380, "Methods")
                .body(LEFT, 400, "The gauges were read on each morning.")
                .read();

        assertThat(read.content().stream().map(passage -> passage.span().of(read.text())))
                .containsExactly(TITLE, "1 Introduction", WHOLE, "Methods", "The gauges were read on each morning.");
        assertThat(words(read, Kind.FRONT_MATTER)).hasSize(2);
        assertThat(words(read, Kind.BACK_MATTER)).contains("We thank those who read the gauges.");
        assertThat(words(read, Kind.REFERENCES)).hasSize(2);
        assertThat(read.passageAt(read.text().indexOf("The basin"))
                        .orElseThrow()
                        .section())
                .isEqualTo("1 Introduction");
    }

    @Test
    void keepsATableOutOfTheProse() throws IOException {
        Document read = paper().body(LEFT, 200, OPENING)
                .small(LEFT, 270, "Table 1. The models.")
                .small(LEFT, 290, "Model", "CESM2", "MIROC6")
                .small(160, 290, "Levels", "32", "81")
                .body(LEFT, 350, CLOSING)
                .read();

        assertThat(words(read, Kind.TABLE)).containsExactly("Model\tLevels\nCESM2\t32\nMIROC6\t81");
        assertThat(words(read, Kind.PARAGRAPH)).containsExactly(WHOLE);
    }

    @Test
    void setsCitationNumbersApartAndJoinsSubscriptsExponentsAndAccents() throws IOException {
        Document read = paper().body(LEFT, 200, "In the runs of CESM1")
                .then(7, 196, "23")
                .then(10, 200, " the CO")
                .then(7, 202, "2")
                .then(10, 200, " per km")
                .then(7, 196, "2")
                .then(10, 200, " rises with El Nin")
                .accent(200, "˜")
                .then(10, 200, "o.")
                .read();

        assertThat(words(read, Kind.PARAGRAPH))
                .containsExactly("In the runs of CESM1 [23] the CO2 per km2 rises with El Niño.");
    }

    @Test
    void takesThePapersOwnDoiAndNotThatOfItsData() throws IOException {
        TestPdf pdf = paper().body(
                        LEFT,
                        200,
                        "The records of all the gauges are published at",
                        "https://doi.org/10.5555/data.1 for anyone to use.");

        assertThat(pdf.read().doi()).isNull();
        assertThat(pdf.small(LEFT, 740, "https://doi.org/10.5555/Own.2").read().doi())
                .isEqualTo("10.5555/own.2");
    }

    @Test
    void prefersTheSignedTitleToALargerJournalName() throws IOException {
        Document read = paper().set(FontName.HELVETICA_BOLD, 20, LEFT, 50, "Example Research Letters")
                .set(FontName.TIMES_ROMAN, 11, LEFT, 125, "First Author and Second Author")
                .body(LEFT, 200, OPENING)
                .read();

        assertThat(read.title()).isEqualTo(TITLE);
    }

    @Test
    void ranksASupplementAfterEveryRenditionOfItsArticle() throws IOException {
        Document supplement = paper().body(LEFT, 70, "Supplement of")
                .small(LEFT, 40, "doi:10.5555/own.2-supplement")
                .body(LEFT, 200, OPENING)
                .read();
        Document text = TextReadingTest.read("paper.txt", TITLE + "\n\n" + WHOLE);

        assertThat(supplement.doi()).isEqualTo("10.5555/own.2");
        assertThat(Documents.rank(supplement)).isGreaterThan(Documents.rank(text));
        assertThat(Documents.rank(text))
                .isGreaterThan(Documents.rank(paper().body(LEFT, 200, OPENING).read()));
    }

    @Test
    void opensAPdfThatOnlyRestrictsEditing() throws IOException {
        assertThat(paper().body(LEFT, 200, OPENING).lockedWith("").read().title())
                .isEqualTo(TITLE);
    }
}
