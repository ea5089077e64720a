package org.climgraph.document;

import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;
import org.jsoup.nodes.Element;

/** Reads the TEI that GROBID makes of a PDF. */
final class TeiReader {
    private final DocumentBuilder builder = new DocumentBuilder();

    private TeiReader() {}

    static Document read(Element tei) {
        TeiReader reader = new TeiReader();
        String title = Markup.words(tei.selectFirst("> teiheader titlestmt > title"));
        reader.builder.add(Kind.TITLE, title);
        tei.select("> teiheader sourcedesc author")
                .forEach(author -> reader.builder.add(Kind.FRONT_MATTER, Markup.words(author)));
        for (Element summary : tei.select("> teiheader abstract:has(p)")) {
            reader.builder.add(Kind.HEADING, "Abstract");
            reader.block(summary, Kind.PARAGRAPH);
        }
        tei.select("> text").forEach(text -> reader.block(text, Kind.PARAGRAPH));
        String doi = Markup.words(tei.selectFirst("> teiheader sourcedesc idno[type=doi]"));
        return reader.builder.build("tei", title, Dois.first(doi));
    }

    private void block(Element element, Kind kind) {
        switch (element.normalName()) {
            case "head" ->
                builder.add(
                        kind == Kind.PARAGRAPH ? Kind.HEADING : kind,
                        (element.attr("n") + " " + Markup.words(element)).strip());
            case "p", "item" -> builder.add(kind, Markup.words(element));
            case "note" -> note(Markup.words(element), kind);
            case "figure" -> figure(element);
            case "table" -> builder.addTable(Grid.rows(element));
            case "listbibl" -> {
                builder.add(Kind.HEADING, "References");
                element.children().forEach(entry -> builder.add(Kind.REFERENCES, Markup.words(entry)));
            }
            case "formula", "listorg" -> {}
            default -> {
                Kind inner = element.attr("type").matches("acknowledge?ment|funding") ? Kind.BACK_MATTER : kind;
                element.children().forEach(child -> block(child, inner));
            }
        }
    }

    /** GROBID files running heads among the footnotes. */
    private void note(String words, Kind kind) {
        builder.add(FrontMatter.isProse(words) || words.contains("http") ? kind : Kind.FRONT_MATTER, words);
    }

    private void figure(Element figure) {
        String head = Markup.words(figure.selectFirst("> head"));
        String description = Markup.words(figure.selectFirst("> figdesc"));
        builder.add(Kind.CAPTION, Outline.isCaption(description) ? description : (head + " " + description).strip());
        figure.select("> table").forEach(table -> builder.addTable(Grid.rows(table)));
        figure.select("> note").forEach(note -> builder.add(Kind.CAPTION, Markup.words(note)));
    }
}
