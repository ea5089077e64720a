package org.climgraph.document;

import java.util.List;
import org.jsoup.nodes.Element;

/** Writes a formula in MathML, or in Word's OMML, as it would be typed on one line. */
final class MathMl {
    private final StringBuilder out = new StringBuilder();

    private MathMl() {}

    static String text(Element formula) {
        MathMl math = new MathMl();
        math.write(formula);
        return math.out.toString();
    }

    private void write(Element element) {
        List<Element> parts = element.children().stream()
                .filter(child -> !child.normalName().endsWith("pr"))
                .toList();
        switch (element.normalName().replace("mml:", "")) {
            case "annotation", "annotation-xml", "mphantom", "del", "movefrom" -> {}
            case "mi", "mn", "mo", "mtext", "t" ->
                out.append(element.wholeText().replaceAll("(?<!\\s)\\s*\\n\\s*", ""));
            case "mspace" -> out.append(element.attr("width").startsWith("-") ? "" : " ");
            case "msup", "msubsup", "ssup", "ssubsup" -> power(parts);
            case "mfrac", "f" -> join(parts, "", "/", "");
            case "msqrt", "rad" -> join(parts, "√(", "", ")");
            case "mfenced" -> join(parts, attribute(element, "open", "("), ",", attribute(element, "close", ")"));
            case "d" -> join(parts, delimiter(element, "begchr", "("), ",", delimiter(element, "endchr", ")"));
            case "mover", "munder" -> parts.stream().limit(1).forEach(this::write);
            default -> parts.forEach(this::write);
        }
    }

    private void power(List<Element> parts) {
        if (!parts.isEmpty()) {
            parts.subList(0, parts.size() - 1).forEach(this::write);
            String raised = text(parts.get(parts.size() - 1));
            String written = Superscripts.written(out.substring(Math.max(0, out.length() - 8)), raised);
            // Nothing in a formula is a citation.
            out.append(written.startsWith(" [") ? "^" + raised : written);
        }
    }

    private void join(List<Element> parts, String open, String separator, String close) {
        out.append(open);
        for (int i = 0; i < parts.size(); i++) {
            out.append(i == 0 ? "" : separator);
            write(parts.get(i));
        }
        out.append(close);
    }

    private static String attribute(Element element, String name, String usual) {
        return element.hasAttr(name) ? element.attr(name) : usual;
    }

    private static String delimiter(Element fenced, String name, String usual) {
        Element chosen = fenced.selectFirst("> dpr > " + name);
        return chosen == null ? usual : chosen.attr("val");
    }
}
