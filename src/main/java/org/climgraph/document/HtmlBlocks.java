package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Passage.Kind;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** Divides HTML into headings, paragraphs, captions and tables. */
final class HtmlBlocks {
    private static final Set<String> BLOCKS = Wording.names("html-block");
    private static final Pattern STRAY_BRACKET = Pattern.compile("<(?!/?[a-zA-Z][^<>]*+>|!--)");
    private static final Pattern REFERENCE_LIST =
            Pattern.compile("(?i)(?<!\\S)(?:references|ref-list|bibliography)(?!\\S)");

    private final DocumentBuilder builder;
    private final List<Node> line = new ArrayList<>();

    private HtmlBlocks(DocumentBuilder builder) {
        this.builder = builder;
    }

    static void addTo(DocumentBuilder builder, Element root) {
        new HtmlBlocks(builder).block(root, Kind.PARAGRAPH);
    }

    /** Adds a block of HTML from Markdown, where converters from PDF leave "&lt;" in cells unescaped. */
    static void addTo(DocumentBuilder builder, String html) {
        addTo(builder, Html.body(STRAY_BRACKET.matcher(html).replaceAll("&lt;")));
    }

    private void block(Element element, Kind around) {
        String name = element.normalName();
        if (name.matches("h[1-6]")) {
            String words = Markup.words(element);
            builder.add(Outline.isCaption(words) ? Kind.CAPTION : Kind.HEADING, words);
        } else if (name.equals("figcaption")) {
            builder.add(Kind.CAPTION, Markup.words(element));
        } else if (name.equals("table") && !laysOutThePage(element)) {
            builder.add(Kind.CAPTION, Markup.words(element.selectFirst("> caption")));
            builder.addTable(Grid.rows(element));
        } else {
            boolean references = name.matches("[ou]l")
                    && REFERENCE_LIST.matcher(element.className()).find();
            Kind kind = references ? Kind.REFERENCES : around;
            children(element, kind);
            endLine(kind);
        }
    }

    private void children(Element parent, Kind kind) {
        for (Node child : parent.childNodes()) {
            Allowance.check();
            if (child instanceof Element element && BLOCKS.contains(element.normalName())) {
                endLine(kind);
                block(element, kind);
            } else if (child instanceof Element element && holdsBlock(element)) {
                children(element, kind);
            } else if (child.nameIs("br") && !line.isEmpty() && endsWithBreak()) {
                endLine(kind);
            } else {
                line.add(child);
            }
        }
    }

    private boolean endsWithBreak() {
        int last = line.size() - 1;
        return line.get(last).nameIs("br")
                || (last > 0
                        && line.get(last - 1).nameIs("br")
                        && line.get(last).outerHtml().isBlank());
    }

    private void endLine(Kind kind) {
        builder.add(kind, Markup.words(line, element -> false));
        line.clear();
    }

    private static boolean holdsBlock(Element element) {
        return element.stream().anyMatch(inner -> BLOCKS.contains(inner.normalName()));
    }

    private static boolean laysOutThePage(Element table) {
        return table.selectFirst("td h1, td h2, td h3, td table") != null
                || table.select("td, th").size() == 1;
    }
}
