package org.climgraph.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.extract.llm.Numeral;
import org.climgraph.extract.llm.TableLine;
import org.climgraph.model.Ids;
import org.climgraph.model.Span;

/** A number in a table, and the names that its row, its column and the caption give it. */
record TableCell(TableLine line, Numeral number) {
    /**
     * Where a name stands that applies to the number. If the table has it for other numbers only, the caption's having it
     * too is not enough.
     */
    Optional<Span> name(String words) {
        if (Ids.key(words).isEmpty()) {
            return Optional.empty();
        }
        Pattern name = pattern(words);
        Optional<Span> own = find(name, labels());
        Span caption = line.table().caption();
        if (own.isPresent()
                || caption == null
                || find(name, List.of(line.table().span())).isPresent()) {
            return own;
        }
        return find(name, List.of(caption));
    }

    /** Whether a unit is printed with the number, in its labels or in the caption. */
    boolean hasUnit(String unit) {
        Pattern spelt = Pattern.compile("(?<![A-Za-z])" + spaced(unit.replaceAll("\\s", ""), "\\s?") + "(?![A-Za-z])");
        Span caption = line.table().caption();
        return find(spelt, labels()).isPresent()
                || (caption != null && find(spelt, List.of(caption)).isPresent());
    }

    /** The cells up to the number's in its row, with an empty one taken from above, and the headings of its column. */
    private List<Span> labels() {
        List<Span> cells = line.cells();
        List<Span> labels = new ArrayList<>();
        int column = 0;
        for (; !cells.get(column).contains(number.span()); column++) {
            int row = line.index();
            while (row > 1 && isBlank(row, column)) {
                row--;
            }
            cell(row, column).ifPresent(labels::add);
        }
        labels.add(cells.get(column));
        for (int row = 0; row < Math.min(line.index(), line.headingRows()); row++) {
            int headed = column;
            while (headed > 1 && row + 1 < line.headingRows() && isBlank(row, headed)) {
                headed--;
            }
            cell(row, headed).ifPresent(labels::add);
        }
        return labels;
    }

    private Optional<Span> cell(int row, int column) {
        return line.table().rows().get(row).stream().skip(column).findFirst();
    }

    private boolean isBlank(int row, int column) {
        return cell(row, column).map(cell -> cell.of(line.text()).isBlank()).orElse(true);
    }

    private Optional<Span> find(Pattern name, List<Span> within) {
        return within.stream()
                .flatMap(span -> name.matcher(line.text())
                        .region(span.start(), span.end())
                        .results())
                .map(match -> new Span(match.start(), match.end()))
                .findFirst();
    }

    /** The name whatever its case and punctuation, but not as a part of a longer code: CESM2 is not CESM2-WACCM. */
    private static Pattern pattern(String words) {
        String letters = spaced(words.replaceAll("[^\\p{L}\\p{N}]", ""), "[^\\p{L}\\p{N}\\n\\t]{0,3}");
        return Pattern.compile("(?iu)(?<![a-z\\d][-._]?)" + letters + "(?![-._]?[a-z\\d])");
    }

    private static String spaced(String characters, String gap) {
        return characters
                .codePoints()
                .mapToObj(c -> Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining(gap));
    }
}
