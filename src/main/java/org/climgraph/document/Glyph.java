package org.climgraph.document;

/** One drawn character, in points, turned so that x runs along the line and y down the page. */
record Glyph(String text, float x, float baseline, float width, float size, String font) {
    float right() {
        return x + width;
    }

    boolean isSpace() {
        boolean plainInk = !text.isEmpty() && text.charAt(0) > ' ' && text.charAt(0) <= '~';
        return !plainInk && (text.isBlank() || Character.isSpaceChar(text.charAt(0)));
    }
}
