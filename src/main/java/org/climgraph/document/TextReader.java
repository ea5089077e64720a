package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;
import org.climgraph.model.Span;

/** Finds the passages of a plain text, which it leaves exactly as it is. */
final class TextReader {
    private static final Pattern LINE = Pattern.compile("[^\\s\\ufeff](?:[^\\r\\n\\f]*\\S)?");
    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\r\\n|[\\r\\n])\\h*+[\\r\\n]");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?。！？][\"”’)\\]]*$");
    private static final Pattern NUMBERED =
            Pattern.compile("\\d{1,2}(?:\\.\\d{1,2}){0,3}\\.?\\h+[\\p{Lu}\\p{IsHan}].{2,80}");
    private static final Pattern RULE = Pattern.compile("[-=_*]{3,}");
    private static final int WIDEST_WRAP = 135;
    private static final int LINE_BYTES = 50;

    private final String text;
    private final List<Span> lines;
    private final int width;

    private TextReader(String text) {
        this.text = text;
        Allowance.claim(LINE_BYTES
                * text.chars().filter(c -> c == '\n' || c == '\r' || c == '\f').count());
        lines = LINE.matcher(text)
                .results()
                .map(line -> new Span(line.start(), line.end()))
                .toList();
        width = lines.stream()
                .mapToInt(Span::length)
                .sorted()
                .skip(lines.size() * 9L / 10)
                .findFirst()
                .orElse(0);
    }

    static Document read(String text) {
        return new TextReader(text).document();
    }

    private Document document() {
        List<Span> spans = blocks();
        List<Passage> blocks = new ArrayList<>();
        String title = "";
        boolean atHead = true;
        for (Span span : spans) {
            Allowance.claim(DocumentBuilder.PASSAGE_BYTES);
            String words = span.of(text);
            Kind kind = isHeading(words) ? Kind.HEADING : Kind.PARAGRAPH;
            if (atHead && FrontMatter.precedesTitle(words)) {
                kind = Kind.FRONT_MATTER;
            } else if (atHead) {
                atHead = false;
                if (kind == Kind.PARAGRAPH && FrontMatter.mayBeTitle(words)) {
                    kind = Kind.TITLE;
                    title = FrontMatter.withoutTitleLabel(Characters.tidy(words));
                }
            }
            blocks.add(new Passage(span, kind, ""));
        }
        List<Passage> passages = Outline.of(text, blocks);
        return new Document("text", title, Dois.own(text, passages), text, passages, List.of(), List.of());
    }

    private List<Span> blocks() {
        List<Span> blocks = new ArrayList<>();
        Span previous = null;
        for (Span line : lines) {
            Allowance.check();
            if (RULE.matcher(line.of(text)).matches()) {
                previous = null;
                continue;
            }
            if (previous == null || breaksBetween(previous, line)) {
                blocks.add(line);
            } else {
                blocks.add(blocks.remove(blocks.size() - 1).union(line));
            }
            previous = line;
        }
        return blocks;
    }

    private boolean breaksBetween(Span upper, Span lower) {
        String above = upper.of(text);
        String below = lower.of(text);
        if (BLANK_LINE.matcher(text.substring(upper.end(), lower.start())).find() || Outline.isStockHeading(above)) {
            return true;
        }
        if (Outline.opensWithLabel(below) || Outline.isStockHeading(below) || FrontMatter.isImprint(below)) {
            return !Character.isLowerCase(below.charAt(0)) || upper.equals(lines.get(0)) || !FrontMatter.isProse(above);
        }
        if (Character.isLowerCase(below.charAt(0))) {
            return false;
        }
        boolean ended = SENTENCE_END.matcher(above).find() && !above.endsWith(" al.");
        if (width > WIDEST_WRAP || (ended && isHeading(below))) {
            return true;
        }
        // A wrapped line is broken only where the next word did not fit.
        int nextWord = below.indexOf(' ') < 0 ? below.length() : below.indexOf(' ');
        return above.length() + nextWord < width * (ended ? 0.9 : 0.6);
    }

    static boolean isHeading(String words) {
        return Outline.isStockHeading(words)
                || (NUMBERED.matcher(words).matches()
                        && !SENTENCE_END.matcher(words).find()
                        && !FrontMatter.isAffiliation(words));
    }
}
