package org.climgraph.document;

import java.awt.geom.GeneralPath;
import java.util.List;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.afm.FontMetrics;
import org.apache.fontbox.util.BoundingBox;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.jspecify.annotations.Nullable;

/** A font of widths alone. A PDF may leave out the widths of Times and the other standard fonts. */
record StandardMetrics(FontMetrics metrics) implements FontBoxFont {
    static StandardMetrics of(@Nullable String name) {
        return new StandardMetrics(
                Standard14Fonts.getAFM(name != null && Standard14Fonts.containsName(name) ? name : "Helvetica"));
    }

    @Override
    public String getName() {
        return metrics.getFontName();
    }

    @Override
    public BoundingBox getFontBBox() {
        return metrics.getFontBBox();
    }

    @Override
    public List<Number> getFontMatrix() {
        return List.of(0.001f, 0, 0, 0.001f, 0, 0);
    }

    @Override
    public GeneralPath getPath(String glyph) {
        return new GeneralPath();
    }

    @Override
    public float getWidth(String glyph) {
        return metrics.getCharacterWidth(glyph);
    }

    @Override
    public boolean hasGlyph(String glyph) {
        return getWidth(glyph) > 0;
    }
}
