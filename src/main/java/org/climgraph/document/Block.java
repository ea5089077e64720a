package org.climgraph.document;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Passage.Kind;

/**
 * Lines that belong together on one page of a PDF.
 *
 * @param indented whether its first line starts to the right of the next
 * @param full whether its last line runs to the edge of the column
 */
record Block(Kind kind, List<Line> lines, boolean indented, boolean full) {
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<! al| [Ff]igs?| e\\.g| i\\.e| Sect| Eq)[.!?。！？][\"”’)\\]]*+(?: \\[[^\\]]*+])?$");

    Block as(Kind other) {
        return new Block(other, lines, indented, full);
    }

    Line first() {
        return lines.get(0);
    }

    Line last() {
        return lines.get(lines.size() - 1);
    }

    /** The line that best shows the block's font and size. */
    Line typical() {
        Line middle = lines.get(lines.size() / 2);
        return middle.font().isEmpty()
                        || middle.text().length() < first().text().length() / 2
                ? first()
                : middle;
    }

    /** Its words, with line ends as they are printed. */
    String text() {
        return lines.stream().map(line -> line.text().replace('\t', ' ')).collect(joining(" "));
    }

    float left() {
        float left = first().left();
        for (Line line : lines) {
            left = Math.min(left, line.left());
        }
        return left;
    }

    float right() {
        float right = first().right();
        for (Line line : lines) {
            right = Math.max(right, line.right());
        }
        return right;
    }

    float top() {
        return first().baseline() - 0.7f * first().size();
    }

    float bottom() {
        return last().baseline();
    }

    boolean sharesColumnWith(Block other) {
        return left() < other.right() && other.left() < right();
    }

    boolean hasCells() {
        return 2 * lines.stream().filter(Line::hasCells).count() > lines.size();
    }

    boolean isFinished() {
        return endsSentence(last());
    }

    static boolean endsSentence(Line line) {
        return SENTENCE_END.matcher(line.text()).find(Math.max(0, line.text().length() - 40));
    }
}
