package org.climgraph.document;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.apache.pdfbox.util.Matrix;
import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;

/** Sets text on Letter pages, with positions in points from the top left. */
final class TestPdf {
    static final int LEFT = 60;
    static final int RIGHT = 320;

    private record Run(String text, FontName font, float size, Matrix place) {}

    private final List<List<Run>> pages = new ArrayList<>();
    private String password;
    private float end;

    TestPdf() {
        FontMappers.set(new BundledFont());
        page();
    }

    TestPdf page() {
        pages.add(new ArrayList<>());
        return this;
    }

    TestPdf title(String title) {
        return set(FontName.TIMES_BOLD, 17, LEFT, 100, title);
    }

    TestPdf heading(float x, float y, String words) {
        return set(FontName.TIMES_BOLD, 10, x, y, words);
    }

    TestPdf body(float x, float y, String... lines) {
        return set(FontName.TIMES_ROMAN, 10, x, y, lines);
    }

    TestPdf small(float x, float y, String... lines) {
        return set(FontName.TIMES_ROMAN, 8, x, y, lines);
    }

    /** Goes on where the last text ended, in another size or on another baseline. */
    TestPdf then(float size, float y, String words) {
        return set(FontName.TIMES_ROMAN, size, end, y, words);
    }

    /** Draws an accent over the letter that was set last. */
    TestPdf accent(float y, String accent) {
        float letterEnd = end;
        set(FontName.TIMES_ROMAN, 10, end - 4.2f, y, accent);
        end = letterEnd;
        return this;
    }

    TestPdf sideways(String words) {
        return add(new Run(words, FontName.HELVETICA, 6, Matrix.getRotateInstance(Math.PI / 2, 590, 200)));
    }

    TestPdf set(FontName font, float size, float x, float y, String... lines) {
        for (int i = 0; i < lines.length; i++) {
            add(new Run(lines[i], font, size, Matrix.getTranslateInstance(x, 792 - y - 1.2f * size * i)));
        }
        try {
            end = x + size * new PDType1Font(font).getStringWidth(lines[lines.length - 1]) / 1000;
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return this;
    }

    TestPdf lockedWith(String userPassword) {
        password = userPassword;
        return this;
    }

    private TestPdf add(Run run) {
        pages.get(pages.size() - 1).add(run);
        return this;
    }

    byte[] bytes() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            for (List<Run> runs : pages) {
                PDPage page = new PDPage();
                pdf.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
                    for (Run run : runs) {
                        content.beginText();
                        content.setFont(new PDType1Font(run.font()), run.size());
                        content.setTextMatrix(run.place());
                        content.showText(run.text());
                        content.endText();
                    }
                }
            }
            if (password != null) {
                pdf.protect(new StandardProtectionPolicy("owner", password, new AccessPermission()));
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            pdf.save(out);
            return out.toByteArray();
        }
    }

    Document read() throws IOException {
        return Documents.read("paper.pdf", bytes());
    }

    static List<String> words(Document document, Kind kind) {
        return document.passages().stream()
                .filter(passage -> passage.kind() == kind)
                .map(passage -> passage.span().of(document.text()))
                .toList();
    }
}
