package org.climgraph.document;

import java.text.Normalizer;

/** Replaces typesetters' characters with those that a person would type. */
final class Characters {
    private static final int WIDE_OFFSET = 'Ａ' - 'A';

    private Characters() {}

    /** The words on one line, with single spaces and composed accents. */
    static String tidy(String words) {
        StringBuilder out = new StringBuilder(words.length());
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                if (!out.isEmpty() && out.charAt(out.length() - 1) != ' ') {
                    out.append(' ');
                }
            } else if (c >= 'ﬀ' && c <= 'ﬆ') {
                out.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC));
            } else if (c == '\u2010' || c == '\u2011') {
                out.append('-');
            } else if (c == '◦' || c == '∘') {
                out.append('°');
            } else if (isWideAscii(words, i)) {
                out.append((char) (c - WIDE_OFFSET));
            } else if (isVisible(c)) {
                out.append(c);
            }
        }
        return Normalizer.normalize(out, Normalizer.Form.NFC).strip();
    }

    static boolean isChinese(char c) {
        return Character.isIdeographic(c) || "，。、；：（）".indexOf(c) >= 0;
    }

    /** Full-width letters, digits and signs. The stops and brackets of Chinese prose stay as they are. */
    private static boolean isWideAscii(String words, int index) {
        char c = words.charAt(index);
        if (c < '！' || c > '～') {
            return false;
        }
        char before = index > 0 ? words.charAt(index - 1) : ' ';
        char after = index + 1 < words.length() ? words.charAt(index + 1) : ' ';
        return switch (c) {
            case '．' -> Character.isLetterOrDigit(before) && !Character.isIdeographic(before);
            case '：' -> after == '/' || after == '／';
            default -> "！（），；？～".indexOf(c) < 0;
        };
    }

    private static boolean isVisible(char c) {
        int type = Character.getType(c);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.PRIVATE_USE && c < '\ufffd';
    }
}
