package org.climgraph.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.List;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.Ids;
import org.climgraph.model.Passage.Kind;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a paper that is saved as a web page, without the site around it. */
final class HtmlReader {
    private static final String SITE = String.join(",", Wording.names("site-furniture"));

    private HtmlReader() {}

    static Document read(byte[] content) {
        org.jsoup.nodes.Document page = parse(content);
        if (PositionedHtml.isPositioned(page.body())) {
            return PositionedHtml.read(page.body());
        }
        String declared = meta(page, "citation_title", "dc.title");
        page.body().select(SITE).stream()
                .filter(part -> part.selectFirst("main, article h1") == null)
                .forEach(part -> {
                    Allowance.check();
                    part.remove();
                });
        Element paper = paper(page.body());
        Element heading = titleHeading(paper, declared.isEmpty() ? page.title() : declared);
        String title = !declared.isEmpty() ? declared : Markup.words(heading);

        DocumentBuilder builder = new DocumentBuilder();
        if (heading != null) {
            heading.remove();
        } else if (title.isEmpty()) {
            title = Characters.tidy(page.title());
        }
        builder.add(Kind.TITLE, title);
        HtmlBlocks.addTo(builder, paper);
        String doi = Dois.first(meta(page, "citation_doi", "prism.doi", "dc.identifier"));
        return doi != null ? builder.build("html", title, doi) : builder.buildWithOwnDoi("html", title);
    }

    private static org.jsoup.nodes.Document parse(byte[] content) {
        org.jsoup.nodes.Document page = Html.parse(content, null);
        if (page.charset().equals(UTF_8)) {
            // jsoup replaces what it cannot decode.
            Documents.decode(content);
        }
        return page;
    }

    private static String meta(Element page, String... names) {
        return List.of(names).stream()
                .flatMap(name -> page.select("meta[name=" + name + "]").stream())
                .map(meta -> Markup.words(Jsoup.parseBodyFragment(meta.attr("content"))))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The innermost article that has the title and most of the words, or else the whole page. */
    private static Element paper(Element body) {
        int length = body.text().length();
        return body.select("article:has(h1), main:has(h1)").stream()
                .limit(20)
                .filter(part -> 2 * part.text().length() > length)
                .reduce(body, (outer, inner) -> inner);
    }

    /** A site may put its own name in the first heading, but names the paper in the page's title. */
    private static @Nullable Element titleHeading(Element paper, String pageTitle) {
        String key = Ids.key(pageTitle);
        List<Element> headings = paper.select("h1").stream()
                .filter(heading -> heading.hasText() && !Outline.isSection(Markup.words(heading)))
                .toList();
        return headings.stream()
                .filter(heading -> key.contains(Ids.key(heading.text())))
                .max(Comparator.comparingInt(heading -> heading.text().length()))
                .or(() -> paper.select("h1").stream()
                        .limit(1)
                        .filter(headings::contains)
                        .findFirst())
                .orElse(null);
    }
}
