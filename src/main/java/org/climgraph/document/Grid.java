package org.climgraph.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jsoup.nodes.Element;

/**
 * Puts the cells of an HTML, JATS or TEI table into columns. A cell that spans rows is repeated in each, so that a row
 * can be read alone; one that spans columns stands in the first.
 */
final class Grid {
    private static final Set<String> CELLS = Set.of("td", "th", "cell", "entry");
    private static final int WIDEST_SPAN = 100;

    private record Spanning(String words, int lastRow) {}

    private final List<List<String>> rows = new ArrayList<>();
    private final Map<Integer, Spanning> above = new HashMap<>();
    private long size;

    private Grid() {}

    static List<List<String>> rows(Element table) {
        Grid grid = new Grid();
        grid.addRowsIn(table);
        return grid.rows;
    }

    private void addRowsIn(Element parent) {
        for (Element child : parent.children()) {
            if (child.nameIs("tr") || child.nameIs("row")) {
                addRow(child);
            } else {
                addRowsIn(child);
                above.clear();
            }
        }
    }

    private void addRow(Element row) {
        Allowance.check();
        List<String> cells = new ArrayList<>();
        for (Element cell : row.children()) {
            if (CELLS.contains(cell.normalName())) {
                fillFromAbove(cells);
                String words = Markup.words(cell);
                int more = Math.max(span(cell, "rowspan", "rows") - 1, NumberUtils.toInt(cell.attr("morerows")));
                for (int i = 0; i < Math.min(WIDEST_SPAN, span(cell, "colspan", "cols")); i++) {
                    above.put(cells.size(), new Spanning(i == 0 ? words : "", rows.size() + more));
                    add(cells, i == 0 ? words : "");
                }
            }
        }
        fillFromAbove(cells);
        rows.add(cells);
    }

    private void fillFromAbove(List<String> cells) {
        for (Spanning cell = above.get(cells.size());
                cell != null && cell.lastRow() >= rows.size();
                cell = above.get(cells.size())) {
            add(cells, cell.words());
        }
    }

    private void add(List<String> cells, String words) {
        // An empty cell costs memory too.
        size += words.length() + 8;
        if (size > Documents.MAX_TEXT) {
            throw new InputException("a table holds more than the limit of " + Documents.MAX_TEXT + " characters");
        }
        cells.add(words);
    }

    private static int span(Element cell, String htmlName, String teiName) {
        return Math.max(1, NumberUtils.toInt((cell.attr(htmlName) + cell.attr(teiName)).strip()));
    }
}
