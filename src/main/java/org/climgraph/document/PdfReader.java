package org.climgraph.document;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;

/** Reads a PDF that has a text layer. */
final class PdfReader {
    static final int MAX_PAGES = 2000;
    private static final int LINE_BYTES = 400;

    static {
        FontMappers.set(new BundledFont());
    }

    private PdfReader() {}

    static Document read(byte[] content) {
        List<List<Line>> sheets = new ArrayList<>();
        PdfLayout layout;
        try (PDDocument pdf = BoundedPdf.open(content)) {
            GlyphCollector collector = new GlyphCollector();
            List<String> damaged = new ArrayList<>();
            int number = 0;
            for (PDPage page : pages(pdf)) {
                number++;
                for (List<Glyph> glyphs : collector.collect(page)) {
                    List<Line> pieces = Lines.pieces(glyphs, number);
                    Allowance.claim((long) LINE_BYTES * pieces.size() + 8L * glyphs.size());
                    sheets.add(pieces);
                }
                if (collector.metDamage()) {
                    damaged.add(Integer.toString(number));
                }
            }
            if (!damaged.isEmpty()) {
                throw new InputException("the PDF is damaged on page" + (damaged.size() > 1 ? "s " : " ")
                        + StringUtils.abbreviate(String.join(", ", damaged), 80) + "; download it again");
            }
            PdfDoi doi = new PdfDoi();
            doi.metadata(pdf);
            layout = new PdfLayout(
                    doi, requireNonNullElse(pdf.getDocumentInformation().getTitle(), ""), number);
        } catch (InvalidPasswordException e) {
            throw new InputException("the PDF is encrypted; save a copy without the password", e);
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // PDFBox reports damage by unchecked exceptions too.
            throw new InputException("the file is damaged or is not a PDF", e);
        }
        return layout.document(sheets, "pdf");
    }

    private static List<PDPage> pages(PDDocument pdf) {
        List<PDPage> pages = new ArrayList<>();
        for (PDPage page : pdf.getPages()) {
            pages.add(page);
            if (pages.size() > MAX_PAGES) {
                throw new InputException("the PDF has more pages than the limit of " + MAX_PAGES);
            }
        }
        if (pages.isEmpty()) {
            throw new InputException("the PDF has no pages");
        }
        return pages;
    }
}
