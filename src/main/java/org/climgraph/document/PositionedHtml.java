package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Reads pdfminer's HTML, which is boxes of lines at places on pages, as the PDF that it was. */
final class PositionedHtml {
    private static final String BOX = "div[style*=textbox]";
    private static final Pattern LENGTH = Pattern.compile("(?<![\\w-])([a-z-]+): ?(-?\\d{1,7})px");
    private static final Pattern FONT = Pattern.compile("font-family: ?([^;]*)");
    /** The boxes do not say whether small type is raised or lowered. After these it is lowered. */
    private static final Pattern MOLECULE = Pattern.compile("(?<![\\p{L}\\d])(?:[CNS]?O|[CN]?H|N|PM)$");

    private record Run(String text, String font, float size) {}

    private PositionedHtml() {}

    static boolean isPositioned(Element body) {
        return body.selectFirst(BOX) != null;
    }

    static Document read(Element body) {
        List<List<Line>> sheets = new ArrayList<>();
        float pageTop = 0;
        for (Element child : body.select("span[style*=gray], " + BOX)) {
            if (sheets.isEmpty() || child.nameIs("span")) {
                sheets.add(new ArrayList<>());
                pageTop = length(child, "top");
            }
            if (child.nameIs("div")) {
                sheets.get(sheets.size() - 1).addAll(lines(child, sheets.size(), pageTop));
            }
        }
        PdfLayout layout = new PdfLayout(new PdfDoi(), "", sheets.size());
        return layout.document(sheets.stream().filter(sheet -> !sheet.isEmpty()).toList(), "html");
    }

    /** A box gives no place for each line, so they are spread evenly and measured by their letters. */
    private static List<Line> lines(Element box, int page, float pageTop) {
        List<List<Run>> rows = rows(box);
        if (rows.size() > 1 && rows.stream().allMatch(row -> text(row).length() < 2)) {
            return List.of(); // Text that runs up the margin.
        }
        List<String> texts = rows.stream().map(PositionedHtml::text).toList();
        int longest = texts.stream().mapToInt(String::length).max().orElse(1);
        float left = length(box, "left");
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            String text = texts.get(i);
            Run main = main(rows.get(i));
            float step = rows.size() == 1 ? 0 : (length(box, "height") - main.size()) / (rows.size() - 1);
            float baseline = length(box, "top") - pageTop + main.size() + i * step;
            float share = text.length() > 0.8 * longest ? 1 : (float) text.length() / longest;
            Run lead = rows.get(i).get(0);
            int leadLength = lead.font().equals(main.font())
                    ? text.length()
                    : Math.min(text.length(), lead.text().length());
            if (!text.isEmpty()) {
                float right = left + share * length(box, "width");
                lines.add(new Line(
                        text,
                        page,
                        left,
                        right,
                        baseline,
                        main.size(),
                        main.font(),
                        lead.font(),
                        leadLength,
                        List.of()));
            }
        }
        return lines;
    }

    private static List<List<Run>> rows(Element box) {
        List<List<Run>> rows = new ArrayList<>(List.of(new ArrayList<>()));
        for (Element span : box.children()) {
            Matcher font = FONT.matcher(span.attr("style"));
            String family = font.find() ? font.group(1) : "";
            for (Node node : span.childNodes()) {
                if (node instanceof TextNode text) {
                    String words = text.getWholeText().replaceAll("[\\r\\n]", "");
                    rows.get(rows.size() - 1).add(new Run(words, family, Math.max(1, length(span, "font-size"))));
                } else {
                    rows.add(new ArrayList<>());
                }
            }
        }
        rows.removeIf(List::isEmpty);
        return rows;
    }

    private static Run main(List<Run> row) {
        return row.stream()
                .max(Comparator.comparingInt(run -> run.text().length()))
                .orElseThrow();
    }

    private static String text(List<Run> row) {
        float size = main(row).size();
        StringBuilder text = new StringBuilder();
        for (Run run : row) {
            String before = text.substring(Math.max(0, text.length() - 30));
            boolean raised =
                    run.size() < 0.8 * size && !MOLECULE.matcher(before).find();
            text.append(raised ? Superscripts.written(before, run.text()) : run.text());
        }
        return Characters.tidy(text.toString());
    }

    private static float length(Element element, String property) {
        return LENGTH.matcher(element.attr("style"))
                .results()
                .filter(found -> found.group(1).equals(property))
                .map(found -> Float.parseFloat(found.group(2)))
                .findFirst()
                .orElse(0f);
    }
}
