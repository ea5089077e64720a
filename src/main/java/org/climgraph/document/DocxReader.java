package org.climgraph.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a Word manuscript, whether its headings are set by styles or by hand. */
final class DocxReader {
    private static final int LONGEST_BOLD_HEADING = 120;

    private final DocumentBuilder builder = new DocumentBuilder();
    private final Map<String, String> styleNames = new HashMap<>();
    private final Map<String, Element> notes = new HashMap<>();
    private DocxRuns runs = new DocxRuns();
    private String title = "";
    private boolean titleToCome = true;
    private boolean hasTitleStyle;

    private DocxReader() {}

    static Document read(byte[] content) {
        Map<String, Element> parts = DocxParts.of(content);
        DocxReader reader = new DocxReader();
        parts.values().forEach(part -> part.children().forEach(reader::define));
        Element document = requireNonNull(parts.get("document"));
        reader.hasTitleStyle = document.select("body > p").stream()
                .limit(20)
                .anyMatch(paragraph ->
                        paragraph.hasText() && reader.style(paragraph).equals("title"));
        reader.blocks(document);
        reader.endParagraph("");
        return reader.builder.buildWithOwnDoi("docx", reader.title);
    }

    /** A style's id is in the language of the Word that wrote it, and its name is in English. */
    private void define(Element element) {
        if (element.nameIs("style")) {
            boolean outlined = value(element.selectFirst("> ppr > outlinelvl")).matches("[0-8]");
            String name = value(element.selectFirst("> name")).toLowerCase(Locale.ROOT);
            styleNames.put(element.attr("styleid"), outlined && !name.equals("title") ? "heading" : name);
        } else if (element.nameIs("footnote") || element.nameIs("endnote")) {
            notes.put(element.normalName() + "reference" + element.attr("id"), element);
        }
    }

    private void blocks(Element parent) {
        for (Element child : parent.children()) {
            switch (child.normalName()) {
                case "p" -> paragraph(child);
                case "tbl" -> {
                    endParagraph("");
                    builder.addTable(Grid.rows(table(child)));
                }
                case "del", "movefrom" -> {}
                default -> blocks(child);
            }
        }
    }

    /** A paragraph whose mark was deleted runs on into the next. */
    private void paragraph(Element paragraph) {
        runs.add(paragraph);
        if (paragraph.selectFirst("> ppr > rpr > del, > ppr > rpr > movefrom") == null) {
            endParagraph(style(paragraph));
        }
    }

    private void endParagraph(String style) {
        DocxRuns ended = runs;
        runs = new DocxRuns();
        String words = ended.words();
        if (!words.isEmpty() && !style.matches("toc \\d|table of figures")) {
            add(kind(style, words, ended.isBold()), words, style);
        }
        for (Element anchor : ended.anchored()) {
            Element inner =
                    anchor.nameIs("txbxcontent") ? anchor : notes.remove(anchor.normalName() + anchor.attr("id"));
            if (inner != null) {
                blocks(inner);
            }
        }
    }

    private void add(Kind kind, String words, String style) {
        if (!titleToCome) {
            builder.add(kind, words);
        } else if (hasTitleStyle ? !style.equals("title") : FrontMatter.precedesTitle(words)) {
            builder.add(Kind.FRONT_MATTER, words);
        } else {
            titleToCome = false;
            boolean isTitle = hasTitleStyle || (FrontMatter.mayBeTitle(words) && !Outline.isSection(words));
            title = isTitle ? FrontMatter.withoutTitleLabel(words) : "";
            builder.add(isTitle ? Kind.TITLE : kind, words);
        }
    }

    private static Kind kind(String style, String words, boolean bold) {
        if (style.contains("bibliography") && !Outline.isStockHeading(words)) {
            return Kind.REFERENCES;
        }
        if (style.contains("caption") || Outline.isCaption(words)) {
            return Kind.CAPTION;
        }
        if (style.matches("author|affiliation|date")) {
            return Kind.FRONT_MATTER;
        }
        boolean byHand = (bold && words.length() < LONGEST_BOLD_HEADING && FrontMatter.mayBeTitle(words))
                || TextReader.isHeading(words);
        return style.startsWith("heading") || byHand ? Kind.HEADING : Kind.PARAGRAPH;
    }

    private String style(Element paragraph) {
        if (value(paragraph.selectFirst("> ppr > outlinelvl")).matches("[0-8]")) {
            return "heading";
        }
        String id = value(paragraph.selectFirst("> ppr > pstyle"));
        return styleNames.getOrDefault(id, id.toLowerCase(Locale.ROOT));
    }

    /** The table as HTML would have it. Word marks the cells that continue the one above, where HTML counts rows. */
    private static Element table(Element source) {
        Element table = new Element("table");
        Map<Integer, Element> above = new HashMap<>();
        for (Element sourceRow : within(source, "tr")) {
            if (sourceRow.selectFirst("> trpr > del") != null) {
                continue;
            }
            Element row = table.appendElement("tr");
            int column = 0;
            for (Element sourceCell : within(sourceRow, "tc")) {
                Element merge = sourceCell.selectFirst("> tcpr > vmerge");
                Element upper = above.get(column);
                int width = Math.max(1, NumberUtils.toInt(value(sourceCell.selectFirst("> tcpr > gridspan"))));
                if (merge != null && !value(merge).equals("restart") && upper != null) {
                    upper.attr("rowspan", Integer.toString(NumberUtils.toInt(upper.attr("rowspan"), 1) + 1));
                } else {
                    above.put(
                            column,
                            row.appendElement("td")
                                    .attr("colspan", Integer.toString(width))
                                    .text(words(sourceCell)));
                }
                column += width;
            }
        }
        return table;
    }

    private static String words(Element cell) {
        List<String> paragraphs = new ArrayList<>();
        for (Element paragraph : within(cell, "p")) {
            DocxRuns runs = new DocxRuns();
            runs.add(paragraph);
            paragraphs.add(runs.words());
        }
        return String.join(" ", paragraphs);
    }

    /** The outermost elements of a name, which content controls may wrap. */
    private static List<Element> within(Element parent, String name) {
        return parent.children().stream()
                .flatMap(child -> (child.nameIs(name) ? List.of(child) : within(child, name)).stream())
                .toList();
    }

    private static String value(@Nullable Element property) {
        return property == null ? "" : property.attr("val");
    }
}
