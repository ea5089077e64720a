package org.climgraph.document;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Writes running text that is marked up in HTML, JATS, TEI or MathML on one line. */
final class Markup {
    private static final Pattern TEX_WRAPPER =
            Pattern.compile("(?s)^.*?\\\\begin\\{document}|\\\\end\\{document}.*|\\$");
    private static final Set<String> SILENT = Wording.names("silent-element");
    private static final Set<String> SEPARATE = Wording.names("separate-element");
    private static final Set<String> NOTE_LINKS = Set.of("fn", "table-fn", "aff", "corresp", "author-notes", "foot");
    private static final int LOOK_BACK = 30;

    private final StringBuilder out = new StringBuilder();
    private final Predicate<Element> leftOut;
    private boolean atBoundary;

    private Markup(Predicate<Element> leftOut) {
        this.leftOut = leftOut;
    }

    static String words(@Nullable Element element) {
        return element == null ? "" : words(element.childNodes(), other -> false);
    }

    /** The words of some nodes. The test is asked once about each element that is met, in order. */
    static String words(List<? extends Node> nodes, Predicate<Element> leftOut) {
        Markup markup = new Markup(leftOut);
        nodes.forEach(markup::write);
        return Characters.tidy(markup.out.toString());
    }

    private void write(Node node) {
        Allowance.check();
        if (node instanceof TextNode text) {
            append(text.getWholeText());
        } else if (node instanceof Element element) {
            boolean separate = SEPARATE.contains(element.normalName());
            atBoundary |= separate;
            if (!leftOut.test(element) && !SILENT.contains(element.normalName())) {
                element(element);
            }
            atBoundary |= separate;
        }
    }

    private void element(Element element) {
        switch (element.normalName()) {
            case "sup" -> raised(element);
            case "math", "mml:math" -> append(MathMl.text(element));
            case "tex-math" -> {
                if (element.siblingElements().stream().noneMatch(other -> other.nameIs("math"))) {
                    String tex = TEX_WRAPPER.matcher(element.wholeText()).replaceAll("");
                    children(Jsoup.parseBodyFragment(InlineMath.html(tex)).body());
                }
            }
            case "citation-alternatives" -> element.children().stream().limit(1).forEach(this::write);
            case "ext-link", "uri", "ptr" -> link(element);
            case "xref", "ref" -> {
                if (!NOTE_LINKS.contains(element.attr("ref-type") + element.attr("type"))) {
                    children(element);
                }
            }
            default -> {
                if (element.nameIs("hi") && element.attr("rend").startsWith("sup")) {
                    raised(element);
                } else {
                    children(element);
                }
            }
        }
    }

    private void children(Element element) {
        element.childNodes().forEach(this::write);
    }

    /** A link with no words of its own is printed as its address. */
    private void link(Element link) {
        String address = link.attr("href") + link.attr("target");
        if (link.childNodeSize() == 0 && address.startsWith("http")) {
            atBoundary = true;
            append(address);
        }
        children(link);
    }

    private void raised(Element element) {
        String mark = words(element);
        Allowance.check();
        boolean citation = element.children().stream()
                        .anyMatch(child -> child.attr("ref-type").equals("bibr")
                                || child.attr("href").contains("#"))
                && mark.matches("\\d[\\d,–\\- ]*");
        out.append(
                citation
                        ? " [" + mark + "]"
                        : Superscripts.written(out.substring(Math.max(0, out.length() - LOOK_BACK)), mark));
        if (element.wholeText().endsWith(" ")) {
            out.append(' ');
        }
    }

    private void append(String text) {
        if (text.isEmpty()) {
            return;
        }
        if (atBoundary
                && !out.isEmpty()
                && "([–".indexOf(out.charAt(out.length() - 1)) < 0
                && ",.;:)]–".indexOf(text.charAt(0)) < 0) {
            out.append(' ');
        }
        atBoundary = false;
        out.append(text);
    }
}
