package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jsoup.nodes.Element;

/** The words of a Word paragraph with every tracked change accepted, and with fields' results but not their codes. */
final class DocxRuns {
    private final Element line = new Element("p");
    private final List<Element> anchored = new ArrayList<>();
    private boolean bold = true;

    /** Adds the runs in an element. */
    void add(Element parent) {
        for (Element child : parent.children()) {
            switch (child.normalName()) {
                case "del", "movefrom", "ppr", "sdtpr", "fallback" -> {}
                case "omathpara" -> line.appendText(" ");
                case "omath" -> line.appendText(MathMl.text(child));
                case "r" -> run(child);
                default -> add(child);
            }
        }
    }

    String words() {
        return Markup.words(line);
    }

    boolean isBold() {
        return bold;
    }

    /** The text boxes and the references to notes that were met. */
    List<Element> anchored() {
        return anchored;
    }

    private void run(Element run) {
        Element first = run.firstElementChild();
        List<Element> properties = first != null && first.nameIs("rpr") ? first.children() : List.of();
        if (has(properties, "vanish")) {
            return;
        }
        boolean raised =
                properties.stream().anyMatch(property -> property.attr("val").equals("superscript"));
        for (Element child : run.children()) {
            String text = text(child);
            if (!text.isEmpty()) {
                bold &= text.isBlank() || has(properties, "b");
                target(raised).appendText(text);
            }
        }
    }

    private String text(Element part) {
        switch (part.normalName()) {
            case "footnotereference", "endnotereference" -> anchored.add(part);
            case "drawing", "pict", "alternatecontent" -> textBoxes(part);
            default -> {}
        }
        return switch (part.normalName()) {
            case "t" -> part.wholeText();
            case "tab", "br", "cr" -> " ";
            case "nobreakhyphen" -> "-";
            case "sym" -> symbol(part);
            default -> "";
        };
    }

    /** Word stores each box twice, the second time as a fallback. */
    private void textBoxes(Element part) {
        if (part.nameIs("txbxcontent")) {
            anchored.add(part);
        } else if (!part.nameIs("fallback")) {
            part.children().forEach(this::textBoxes);
        }
    }

    /** Word divides text into runs at any place, also within one superscript. */
    private Element target(boolean raised) {
        if (!raised) {
            return line;
        }
        return line.lastChild() instanceof Element last ? last : line.appendElement("sup");
    }

    private static String symbol(Element symbol) {
        String code = symbol.attr("char");
        if (!symbol.attr("font").equals("Symbol") || !code.matches("\\p{XDigit}{2,4}")) {
            return " ";
        }
        String name = SymbolEncoding.INSTANCE.getName(Integer.parseInt(code, 16) & 0xff);
        String text = GlyphList.getAdobeGlyphList().toUnicode(name);
        return text == null ? " " : text;
    }

    private static boolean has(List<Element> properties, String name) {
        return properties.stream()
                .anyMatch(property ->
                        property.nameIs(name) && !property.attr("val").matches("0|false|off"));
    }
}
