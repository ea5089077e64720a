package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage.Kind;

/** Makes a document of the text on a PDF's pages. A sheet is the text of one page that runs in one direction. */
final class PdfLayout {
    private final PdfDoi doi;
    private final String declaredTitle;
    private final int pageCount;

    PdfLayout(PdfDoi doi, String declaredTitle, int pageCount) {
        this.doi = doi;
        this.declaredTitle = declaredTitle;
        this.pageCount = pageCount;
    }

    Document document(List<List<Line>> pieces, String format) {
        List<List<Line>> sheets = withoutFurniture(pieces);
        List<Line> lines = sheets.stream().flatMap(List::stream).toList();
        requireText(lines);
        Typography typography = new Typography(lines);
        Paragraphs paragraphs = new Paragraphs(typography);
        TableAreas tables = new TableAreas(typography);
        List<List<Block>> pages = sheets.stream()
                .map(sheet -> ReadingOrder.of(tables.gather(paragraphs.of(sheet))))
                .toList();
        Spellings spellings = new Spellings(pages.stream()
                .flatMap(List::stream)
                .flatMap(block -> block.lines().stream())
                .map(Line::text)
                .toList());
        List<Block> blocks = blocks(pages, typography, spellings);
        requireText(blocks.stream().map(Block::first).toList());

        DocumentBuilder builder = new DocumentBuilder();
        Pagination.write(Flow.of(blocks, typography), spellings, builder);
        builder.startPage(pageCount, 0);
        String title = blocks.get(0).kind() == Kind.TITLE ? Pagination.text(blocks.get(0), spellings) : "";
        String bare = FrontMatter.withoutTitleLabel(title).replaceFirst("(?: \\[[\\d,a-h]+]|\\s*[*†☆]+)$", "");
        return builder.build(format, bare, doi.best());
    }

    private List<List<Line>> withoutFurniture(List<List<Line>> pieces) {
        Furniture furniture = new Furniture(pieces, pageCount);
        List<List<Line>> sheets = new ArrayList<>();
        for (List<Line> sheet : pieces) {
            Set<Line> dropped = furniture.on(sheet);
            sheet.stream().filter(dropped::contains).forEach(line -> doi.runningHead(line.text()));
            List<Line> kept = sheet.stream()
                    .filter(line -> !dropped.contains(line))
                    .distinct()
                    .toList();
            if (!kept.isEmpty()) {
                sheets.add(Rows.lines(kept));
            }
        }
        return sheets;
    }

    private List<Block> blocks(List<List<Block>> pages, Typography typography, Spellings spellings) {
        Headings headings = new Headings(typography);
        List<Block> blocks = new ArrayList<>();
        for (List<Block> page : pages) {
            int number = page.get(0).first().page();
            if (pageCount > 1 && (number == 1 || number == pageCount) && TitlePage.isCover(page)) {
                page.forEach(block -> doi.cover(Pagination.text(block, spellings)));
            } else if (blocks.isEmpty()) {
                List<Block> marked = TitlePage.markSidebar(TitlePage.mark(page, declaredTitle, typography), typography);
                marked.forEach(
                        block -> doi.front(Pagination.text(block, spellings), block.kind() == Kind.FRONT_MATTER));
                blocks.addAll(headings.mark(marked));
            } else {
                page.stream()
                        .filter(block -> FrontMatter.isImprint(block.first().text()))
                        .forEach(block -> doi.back(Pagination.text(block, spellings)));
                boolean second = number == blocks.get(0).first().page() + 1;
                blocks.addAll(headings.mark(second ? TitlePage.markSidebar(page, typography) : page));
            }
        }
        return blocks;
    }

    /** A scan may have a typed cover or stamp, but most of its pages have no text. */
    private void requireText(List<Line> lines) {
        if (5 * lines.stream().mapToInt(Line::page).distinct().count() < pageCount) {
            throw new InputException("the PDF has no text to read; if it is a scan, run OCR on it first");
        }
    }
}
