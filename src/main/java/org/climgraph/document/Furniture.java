package org.climgraph.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Knows what is printed on a page but is not the paper: running heads, page and line numbers, panels and stamps. */
final class Furniture {
    private static final Pattern DIGITS = Pattern.compile("[\\d\\s]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern STAMP = Wording.anyOf("stamp");
    /** How far heads and feet reach from the topmost and the lowest text of a page, in points. */
    private static final float MARGIN = 26;

    private record Place(String words, int height) {}

    private final Map<Place, Set<Integer>> pagesByPlace = new HashMap<>();
    private final int pageCount;

    Furniture(List<List<Line>> sheets, int pageCount) {
        this.pageCount = pageCount;
        for (List<Line> sheet : sheets) {
            for (Line line : sheet) {
                Place place = placeOf(line);
                for (int near = -1; near <= 1; near++) {
                    pagesByPlace
                            .computeIfAbsent(new Place(place.words(), place.height() + near), key -> new HashSet<>())
                            .add(line.page());
                }
            }
        }
    }

    /** The pieces of one page that are furniture. */
    Set<Line> on(List<Line> sheet) {
        double top = sheet.stream().mapToDouble(Line::baseline).min().orElse(0);
        double bottom = sheet.stream().mapToDouble(Line::baseline).max().orElse(0);
        Set<Line> furniture = new HashSet<>(lineNumbers(sheet));
        for (Line line : sheet) {
            Place place = placeOf(line);
            int pages = pagesByPlace.getOrDefault(place, Set.of()).size();
            boolean atEdge = line.baseline() < top + MARGIN || line.baseline() > bottom - MARGIN;
            boolean outermost = line.baseline() < top + 3 || line.baseline() > bottom - 3;
            boolean running = pages >= Math.max(2, Math.min(3, pageCount / 2))
                    && (place.words().length() > 3 ? atEdge : outermost);
            boolean panel =
                    pages >= 3 && pages > 0.6 * pageCount && !place.words().isEmpty();
            if (((running || panel) && !Outline.isCaption(line.text()))
                    || STAMP.matcher(line.text()).lookingAt()) {
                furniture.add(line);
            }
        }
        return furniture;
    }

    private static Place placeOf(Line line) {
        return new Place(DIGITS.matcher(line.text()).replaceAll(""), Math.round(line.baseline() / 2));
    }

    /** Bare numbers that rise in even steps down a margin, outside all the long lines. */
    private static List<Line> lineNumbers(List<Line> sheet) {
        Map<Integer, List<Line>> columns = new TreeMap<>();
        List<Line> text =
                sheet.stream().filter(line -> line.text().length() > 40).toList();
        for (Line line : sheet) {
            if (NUMBER.matcher(line.text()).matches()) {
                int key = columns.keySet().stream()
                        .filter(x -> Math.abs(x - line.left()) < 12)
                        .findFirst()
                        .orElse((int) line.left());
                columns.computeIfAbsent(key, x -> new ArrayList<>()).add(line);
            }
        }
        List<Line> numbers = new ArrayList<>();
        for (List<Line> column : columns.values()) {
            column.sort(Comparator.comparingDouble(Line::baseline));
            Line first = column.get(0);
            long crossing = text.stream()
                    .filter(line -> line.left() < first.right() && first.left() < line.right())
                    .count();
            if (crossing <= Math.max(2, text.size() / 5) && crossing < text.size() && counts(column)) {
                numbers.addAll(column);
            }
        }
        return numbers;
    }

    private static boolean counts(List<Line> column) {
        int[] values =
                column.stream().mapToInt(line -> Integer.parseInt(line.text())).toArray();
        int steps = 0;
        for (int i = 1; i < values.length; i++) {
            int step = values[i] - values[i - 1];
            steps += step == 1 || step == 5 ? 1 : 0;
        }
        return values.length == 1 ? values[0] % 5 == 0 : steps >= 0.7 * (values.length - 1);
    }
}
