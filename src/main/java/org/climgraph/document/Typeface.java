package org.climgraph.document;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/** What the character codes of one font in a PDF mean. */
final class Typeface {
    /** One face is often embedded as several subsets, with ligatures in one of their own. */
    private static final Pattern SUBSET = Pattern.compile("^[A-Z]{6}\\+|\\+\\p{XDigit}{2}$");

    static final String UNKNOWN = "\ufffd";
    private static final int SYMBOL_PAGE = 0xF000;
    private static final GlyphList GLYPH_NAMES = glyphNames();

    /** The symbol fonts of one widely used typesetting system name their signs as letters. */
    private static final Pattern MISNAMED = Pattern.compile("Adv(?:P4C4E74|MacMthSy|MT_SY).*");

    private static final Map<String, String> SIGNS = Map.of(
            "onequarter",
            "=",
            "thorn",
            "+",
            "eth",
            "(",
            "Thorn",
            ")",
            "C0",
            "−",
            "C2",
            "×",
            "C6",
            "±",
            "C14",
            "°",
            "C24",
            "∼");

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
        String glyphName = font instanceof PDSimpleFont simple && simple.getEncoding() != null
                ? simple.getEncoding().getName(code)
                : "";
        if (MISNAMED.matcher(name).matches() && SIGNS.containsKey(glyphName)) {
            return SIGNS.get(glyphName);
        }
        String text = font.toUnicode(code, GLYPH_NAMES);
        if (text == null && glyphName.matches("[a-zA-Z](?:_[a-z]){1,2}")) {
            text = glyphName.replace("_", "");
        } else if (text == null && font instanceof PDType3Font) {
            text = Character.toString(code);
        } else if (text != null
                && text.length() == 1
                && (text.charAt(0) & 0xFF00) == SYMBOL_PAGE
                && name.contains("Symbol")) {
            text = GLYPH_NAMES.toUnicode(SymbolEncoding.INSTANCE.getName(text.charAt(0) - SYMBOL_PAGE));
        }
        return text == null || text.isEmpty() ? UNKNOWN : text;
    }

    /** Adobe's names for glyphs, and TeX's. */
    private static GlyphList glyphNames() {
        try (InputStream in =
                GlyphList.class.getResourceAsStream("/org/apache/pdfbox/resources/glyphlist/additional.txt")) {
            return new GlyphList(GlyphList.getAdobeGlyphList(), in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
