package org.climgraph.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts glyphs together into lines, with their spaces, accents and superscripts. Distances are in ems. */
final class Lines {
    private static final float WORD_GAP = 0.1f;
    /** An italic letter leaves some room after it. */
    private static final float GAP_BEFORE_STOP = 0.22f;

    private static final float DRAWN_SPACE_GAP = 0.05f;
    private static final float PIECE_GAP = 0.9f;

    private static final String ACCENTS = "´`ˆ˜¨¸ˇ˘˚¯˙˝~^";
    private static final String COMBINING =
            "\u0301\u0300\u0302\u0303\u0308\u0327\u030c\u0306\u030a\u0304\u0307\u030b\u0303\u0302";
    private static final Pattern AFFILIATION_MARK = Pattern.compile("\\p{Lu}\\p{L}{2}");
    private static final Pattern LABEL = Pattern.compile("[图表]?\\d{1,2}(?:\\.\\d{1,2}){0,3}");

    private Lines() {}

    /** The stretches of text that no wide gap interrupts, in drawing order. */
    static List<Line> pieces(List<Glyph> glyphs, int page) {
        List<Line> pieces = new ArrayList<>();
        List<Glyph> run = new ArrayList<>();
        Glyph last = null;
        for (Glyph glyph : glyphs) {
            if (last != null && !glyph.isSpace()) {
                float em = Math.max(last.size(), glyph.size());
                if (last.text().equals(glyph.text())
                        && Math.abs(glyph.x() - last.x()) < 0.2 * last.width()
                        && Math.abs(glyph.baseline() - last.baseline()) < 0.1 * em) {
                    continue; // Drawn twice to look bold.
                }
                if (Math.abs(glyph.baseline() - last.baseline()) > 0.85 * em
                        || glyph.x() - last.right() > PIECE_GAP * em
                        || glyph.x() < last.x() - 2.5 * Math.min(last.size(), glyph.size())) {
                    add(pieces, run, page);
                    run.clear();
                }
            }
            if (!glyph.isSpace()) {
                last = glyph;
            }
            if (last != null) {
                run.add(glyph);
            }
        }
        add(pieces, run, page);
        return pieces;
    }

    private static void add(List<Line> pieces, List<Glyph> run, int page) {
        if (!run.isEmpty()) {
            Line line = line(withAccents(run), page);
            if (!line.text().isEmpty()) {
                pieces.add(line);
            }
        }
    }

    private static Line line(List<Glyph> glyphs, int page) {
        List<Glyph> ink = glyphs.stream().filter(glyph -> !glyph.isSpace()).toList();
        Glyph main = mainGlyph(ink);
        float tracking = tracking(ink);
        StringBuilder text = new StringBuilder();
        StringBuilder raised = new StringBuilder();
        Map<String, Integer> letters = new LinkedHashMap<>();
        String lead = null;
        float right = ink.get(0).x();
        boolean drawnSpace = false;
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph glyph = glyphs.get(i);
            if (glyph.isSpace()) {
                drawnSpace = true;
                continue;
            }
            float wordGap = ",.;:)".contains(glyph.text()) ? GAP_BEFORE_STOP : WORD_GAP;
            boolean space =
                    glyph.x() - right > (drawnSpace ? DRAWN_SPACE_GAP * main.size() : wordGap * main.size() + tracking);
            space &= drawnSpace || !withinChinese(text, glyph);
            drawnSpace = false;
            right = Math.max(right, glyph.right());
            // A soft hyphen that takes up room is a printed one.
            String character = glyph.text().equals("\u00ad") && isPrinted(glyphs, i) ? "-" : glyph.text();
            (raised.isEmpty() ? text : raised).append(space ? " " : "");
            if (glyph.size() < 0.87 * main.size() && main.baseline() - glyph.baseline() > 0.17 * main.size()) {
                raised.append(character);
                continue;
            }
            if (!raised.isEmpty()) {
                boolean mark = text.isEmpty()
                        && AFFILIATION_MARK.matcher(start(glyphs, i)).lookingAt();
                if (!mark
                        && !space
                        && raised.length() <= 3
                        && Character.isLetter(character.charAt(0))
                        && !text.toString().endsWith("10")) {
                    // Inside a name, as in "C4MIP", or before an element's symbol.
                    text.append(raised);
                    raised.setLength(0);
                }
                lower(text, mark ? raised.append(' ') : raised);
            }
            if (Character.isLetter(character.charAt(0)) && character.charAt(0) < 0x250) {
                letters.merge(glyph.font(), 1, Integer::sum);
                lead = lead == null && letters.size() > 1 ? text.toString() : lead;
            }
            text.append(character);
        }
        lower(text, raised.isEmpty() ? raised : raised.append(' '));
        String words = Characters.tidy(text.toString());
        return new Line(
                words,
                page,
                ink.get(0).x(),
                right,
                main.baseline(),
                main.size(),
                letters.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(""),
                letters.keySet().stream().findFirst().orElse(""),
                lead == null ? words.length() : Characters.tidy(lead).length(),
                List.of());
    }

    /** Chinese is justified by spreading its characters, and is set a little apart from Latin letters and digits. */
    private static boolean withinChinese(StringBuilder before, Glyph glyph) {
        return !before.isEmpty()
                && (Characters.isChinese(before.charAt(before.length() - 1))
                        || Characters.isChinese(glyph.text().charAt(0)))
                && !LABEL.matcher(before).matches();
    }

    private static boolean isPrinted(List<Glyph> glyphs, int index) {
        Glyph glyph = glyphs.get(index);
        return index + 1 == glyphs.size() || glyphs.get(index + 1).x() - glyph.x() > 0.2 * glyph.size();
    }

    private static String start(List<Glyph> glyphs, int from) {
        return String.join(
                "", glyphs.stream().skip(from).limit(3).map(Glyph::text).toList());
    }

    private static void lower(StringBuilder text, StringBuilder raised) {
        if (!raised.isEmpty()) {
            text.append(Superscripts.written(text, raised.toString()));
            raised.setLength(0);
        }
    }

    /** A glyph of the line's own size and baseline, where sub- and superscripts may be in the majority. */
    private static Glyph mainGlyph(List<Glyph> ink) {
        float[] sizes = new float[ink.size()];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = ink.get(i).size();
        }
        Arrays.sort(sizes);
        float size = sizes[sizes.length * 2 / 3];
        List<Glyph> full = ink.stream().filter(glyph -> glyph.size() == size).toList();
        Glyph main = full.get(full.size() / 2);
        // After a run-in heading in larger type, the line belongs to the paragraph.
        Glyph tail = ink.get(Math.max(0, ink.size() - 2));
        return tail.size() > 0.8 * size
                        && tail.size() < size
                        && Math.abs(tail.baseline() - main.baseline()) < 0.05 * size
                ? tail
                : main;
    }

    /** The gap between the letters of a letter-spaced line, in points. */
    private static float tracking(List<Glyph> ink) {
        float least = Float.MAX_VALUE;
        int pairs = 0;
        for (int i = 1; i < ink.size() && least > 0; i++) {
            if (Character.isLetter(ink.get(i).text().charAt(0))
                    && Character.isLetter(ink.get(i - 1).text().charAt(0))) {
                least = Math.min(least, ink.get(i).x() - ink.get(i - 1).right());
                pairs++;
            }
        }
        return pairs >= 5 ? Math.max(0, least) : 0;
    }

    /** TeX draws an accent as a glyph of its own, over the letter before or after it. */
    private static List<Glyph> withAccents(List<Glyph> run) {
        List<Glyph> glyphs = new ArrayList<>(run);
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph accent = glyphs.get(i);
            char c = accent.text().charAt(0);
            int kind = c < '^' ? -1 : Math.max(ACCENTS.indexOf(c), COMBINING.indexOf(c));
            if (kind < 0) {
                continue;
            }
            float middle = accent.x() + accent.width() / 2;
            for (int j = Math.max(0, i - 2); j < Math.min(glyphs.size(), i + 3); j++) {
                Glyph letter = glyphs.get(j);
                if (j != i
                        && Character.isLetter(letter.text().charAt(0))
                        && letter.x() < middle
                        && middle <= letter.right()) {
                    String text = letter.text().replace('ı', 'i') + COMBINING.charAt(kind);
                    glyphs.set(
                            j,
                            new Glyph(
                                    text, letter.x(), letter.baseline(), letter.width(), letter.size(), letter.font()));
                    glyphs.remove(i--);
                    break;
                }
            }
        }
        return glyphs;
    }
}
