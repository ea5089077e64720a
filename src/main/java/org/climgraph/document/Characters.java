package org.climgraph.document;

import java.text.Normalizer;

/** Replaces typesetters' characters with those that a person would type. */
final class Characters {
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
            } else if (c == '◦') {
                out.append('°');
            } else if (isVisible(c)) {
                out.append(c);
            }
        }
        return Normalizer.normalize(out, Normalizer.Form.NFC).strip();
    }

    private static boolean isVisible(char c) {
        int type = Character.getType(c);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.PRIVATE_USE && c < '\ufffd';
    }
}
