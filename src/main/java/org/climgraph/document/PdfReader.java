package org.climgraph.document;

import java.io.IOException;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage.Kind;

/** Reads a PDF that has a text layer. */
final class PdfReader {
    private PdfReader() {}

    static Document read(byte[] content) {
        try (PDDocument pdf = Loader.loadPDF(content)) {
            DocumentBuilder builder = new DocumentBuilder();
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setParagraphEnd("\f");
            for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
                stripper.setStartPage(page);
                stripper.setEndPage(page);
                builder.startPage(page, 0);
                for (String block : stripper.getText(pdf).split("\f", -1)) {
                    builder.add(Kind.PARAGRAPH, Characters.tidy(block.replaceAll("(?<=\\p{Ll})-\\R(?=\\p{Ll})", "")));
                }
            }
            return builder.build(
                    "pdf", "", Dois.in(builder.text()).stream().findFirst().orElse(null));
        } catch (IOException e) {
            throw new InputException("the PDF is damaged and cannot be read", e);
        }
    }
}
