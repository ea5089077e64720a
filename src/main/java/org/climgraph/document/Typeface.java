package org.climgraph.document;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jspecify.annotations.Nullable;

/** What the character codes of one font in a PDF mean. */
final class Typeface {
    /** One face is often embedded as several subsets, with ligatures in one of their own. */
    private static final Pattern SUBSET = Pattern.compile("^[A-Z]{6}\\+|\\+\\p{XDigit}{2}$");

    private static final String UNKNOWN = "\ufffd";
    private static final int SYMBOL_PAGE = 0xF000;

    private final PDFont font;
    private final String name;
    private final float scale;
    private final Map<Integer, String> texts = new HashMap<>();

    Typeface(PDFont font) {
        this.font = font;
        name = font.getName() == null
                ? "unnamed"
                : SUBSET.matcher(font.getName()).replaceAll("");
        // A Type 3 font has its own unit; a letter is about half an em wide.
        float em = font instanceof PDType3Font
                ? 2 * font.getAverageFontWidth() * font.getFontMatrix().getScaleX()
                : 1;
        scale = em > 2 || (em > 0 && em < 0.5) ? em : 1;
    }

    String name() {
        return name;
    }

    /** The height of the letters for a font size of 1. */
    float scale() {
        return scale;
    }

    /** Never empty. */
    String text(int code) {
        return texts.computeIfAbsent(code, this::decode);
    }

    private String decode(int code) {
        String text = font.toUnicode(code);
        if (text == null && font instanceof PDSimpleFont simple && simple.getEncoding() != null) {
            text = ligature(simple.getEncoding().getName(code));
        }
        if (text == null && font instanceof PDType3Font) {
            text = Character.toString(code);
        }
        if (text != null && text.length() == 1 && (text.charAt(0) & 0xFF00) == SYMBOL_PAGE && name.contains("Symbol")) {
            text = GlyphList.getAdobeGlyphList()
                    .toUnicode(SymbolEncoding.INSTANCE.getName(text.charAt(0) - SYMBOL_PAGE));
        }
        return text == null || text.isEmpty() ? UNKNOWN : text;
    }

    private static @Nullable String ligature(String glyphName) {
        return glyphName.matches("[a-zA-Z](?:_[a-z]){1,2}") ? glyphName.replace("_", "") : null;
    }
}
