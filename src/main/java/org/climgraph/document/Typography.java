package org.climgraph.document;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How one paper sets its running text, against which headings, notes and the words in figures stand out. */
final class Typography {
    private static final Pattern BOLD = Pattern.compile("(?i)bold|black|heavy|demi|medi|[.-]BI?$|-Bd|CMBX|SFBX");
    private static final Pattern THREE_WORDS = Pattern.compile(" \\p{Ll}++ \\p{Ll}++ \\p{Ll}|\\p{IsHan}{12}");
    private static final int LINES_OF_A_TEXT_STYLE = 6;

    private record Style(String font, int halfPoints) {
        static Style of(Line line) {
            return new Style(line.font(), Math.round(2 * line.size()));
        }
    }

    private final Set<Style> textStyles = new HashSet<>();
    private final Line body;
    private final float leading;

    /** Takes at least one line. */
    Typography(List<Line> lines) {
        List<Line> prose = lines.stream().filter(Typography::isProse).toList();
        Map<Style, List<Line>> byStyle =
                (prose.isEmpty() ? lines : prose).stream().collect(groupingBy(Style::of, LinkedHashMap::new, toList()));
        List<Line> most = byStyle.values().stream()
                .max(Comparator.comparingInt(set ->
                        set.stream().mapToInt(line -> line.text().length()).sum()))
                .orElseThrow();
        body = most.stream()
                .sorted(Comparator.comparingDouble(Line::width))
                .toList()
                .get(most.size() / 2);
        byStyle.forEach((style, set) -> {
            if (set.size() >= Math.min(most.size(), LINES_OF_A_TEXT_STYLE)) {
                textStyles.add(style);
            }
        });
        double[] steps = IntStream.range(1, most.size())
                .mapToDouble(i -> (most.get(i).baseline() - most.get(i - 1).baseline()) / body.size())
                .filter(step -> step > 0.9 && step < 2.6)
                .sorted()
                .toArray();
        leading = steps.length < 3 ? 1.3f : (float) steps[steps.length / 3];
    }

    /** A usual line of the running text. */
    Line body() {
        return body;
    }

    /** The distance between its baselines, in ems. */
    float leading() {
        return leading;
    }

    boolean isBody(Line line) {
        return line.font().equals(body.font()) && line.hasSizeOf(body);
    }

    /** Whether the paper sets paragraphs in this line's font and size. */
    boolean isText(Line line) {
        return textStyles.contains(Style.of(line));
    }

    /** Whether the line is larger than the running text, or in a font of its own and not much smaller. */
    boolean standsOut(Line line) {
        return line.size() > 1.08 * body.size()
                || (!line.font().equals(body.font()) && line.size() > 0.78 * body.size());
    }

    static boolean isBold(String font) {
        return BOLD.matcher(font).find();
    }

    static boolean isProse(Line line) {
        return line.text().length() >= 25
                && !line.hasCells()
                && THREE_WORDS.matcher(line.text()).find();
    }
}
