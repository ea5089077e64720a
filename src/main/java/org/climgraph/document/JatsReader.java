package org.climgraph.document;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.climgraph.model.Document;
import org.climgraph.model.Passage.Kind;
import org.jsoup.nodes.Element;

/** Reads a JATS article, as PubMed Central, preprint servers and publishers give it. Reviews appended to it are not read. */
final class JatsReader {
    private static final Set<String> BLOCKS = Wording.names("jats-block");
    private static final Pattern BACK_MATTER = Wording.anyOf("jats-back-matter");
    /** PubMed Central prints some statements twice. A paragraph shorter than this may recur by chance. */
    private static final int REPEATED_STATEMENT = 80;

    private final DocumentBuilder builder = new DocumentBuilder();
    private final Set<String> statements = new HashSet<>();

    private JatsReader() {}

    static Document read(Element article) {
        JatsReader reader = new JatsReader();
        String title = Markup.words(article.selectFirst("> front > article-meta > title-group > article-title"));
        reader.builder.add(Kind.TITLE, title);
        article.select("> front > article-meta").forEach(reader::front);
        article.select("> body, > floats-group, > back, > front > notes")
                .forEach(part -> reader.block(part, Kind.PARAGRAPH));
        for (Element meta : article.select("> front custom-meta:has(meta-name:matches((?i)^data availability))")) {
            reader.builder.add(Kind.HEADING, Markup.words(meta.selectFirst("meta-name")));
            reader.paragraph(Kind.PARAGRAPH, Markup.words(meta.selectFirst("meta-value")));
        }
        String doi = Markup.words(article.selectFirst("> front > article-meta > article-id[pub-id-type=doi]"));
        return reader.builder.build("jats", title, Dois.first(doi));
    }

    private void front(Element meta) {
        builder.add(
                Kind.FRONT_MATTER,
                String.join(
                        ", ",
                        meta.select("contrib name, contrib string-name, contrib > collab").stream()
                                .map(Markup::words)
                                .toList()));
        meta.select("aff").forEach(affiliation -> builder.add(Kind.FRONT_MATTER, Markup.words(affiliation)));
        for (Element summary : meta.select("> abstract, > trans-abstract")) {
            // The journal's editors write the teaser for its web site.
            if (!summary.attr("abstract-type").matches("web-summary|teaser|toc")) {
                headed(summary, "Abstract", Kind.PARAGRAPH);
            }
        }
        for (Element group : meta.select("> kwd-group:not([kwd-group-type=npg-subject]):has(kwd)")) {
            builder.add(
                    Kind.PARAGRAPH,
                    "Keywords: " + String.join("; ", group.select("kwd").eachText()));
        }
    }

    private void block(Element element, Kind around) {
        String type = element.attr("sec-type") + element.attr("notes-type") + element.attr("fn-type");
        Kind kind = BACK_MATTER.matcher(element.normalName()).matches()
                        || BACK_MATTER.matcher(type).matches()
                ? Kind.BACK_MATTER
                : around;
        switch (element.normalName()) {
            case "p", "def-item", "statement", "preformat" -> prose(element, kind);
            case "fig", "fig-group", "supplementary-material", "table-wrap" -> floating(element);
            case "table", "array" -> builder.addTable(Grid.rows(element));
            case "ref-list" -> references(element);
            case "title", "label", "caption", "disp-formula", "media", "graphic" -> {}
            default -> {
                if (type.startsWith("data-availability")) {
                    headed(element, "Data availability", Kind.PARAGRAPH);
                } else {
                    headed(element, "", kind);
                }
            }
        }
    }

    private void headed(Element section, String usualHeading, Kind around) {
        String title = Markup.words(section.selectFirst("> title"));
        Kind kind = Outline.opensContent(title) ? Kind.PARAGRAPH : around;
        String heading = title.isEmpty() ? usualHeading : (Markup.words(section.selectFirst("> label")) + " " + title);
        builder.add(kind == Kind.PARAGRAPH ? Kind.HEADING : kind, heading.strip());
        section.children().forEach(child -> block(child, kind));
    }

    /** Figures, tables and lists may stand in the middle of a paragraph, and are read after it. */
    private void prose(Element element, Kind kind) {
        List<Element> inside = new ArrayList<>();
        paragraph(
                kind,
                Markup.words(element.childNodes(), child -> BLOCKS.contains(child.normalName()) && inside.add(child)));
        inside.forEach(child -> block(child, kind));
    }

    private void paragraph(Kind kind, String words) {
        if (words.length() < REPEATED_STATEMENT || statements.add(words)) {
            builder.add(kind, words);
        }
    }

    private void floating(Element element) {
        String label = Markup.words(element.selectFirst("> label"));
        String caption = Markup.words(element.selectFirst("> caption"));
        paragraph(
                Kind.CAPTION, (label.replaceFirst("(?<=\\w)$", caption.isEmpty() ? "" : ".") + " " + caption).strip());
        element.select("> table, > alternatives > table, > fig").forEach(part -> block(part, Kind.PARAGRAPH));
        element.select("> table-wrap-foot").forEach(foot -> builder.add(Kind.CAPTION, Markup.words(foot)));
    }

    private void references(Element list) {
        if (!list.parents().is("sec[sec-type=ref-list]")) {
            builder.add(Kind.HEADING, "References");
        }
        list.select("ref").forEach(entry -> builder.add(Kind.REFERENCES, Markup.words(entry)));
    }
}
