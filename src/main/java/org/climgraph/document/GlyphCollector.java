package org.climgraph.document;

import com.google.common.collect.Sets;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequenceWithProperties;
import org.apache.pdfbox.contentstream.operator.markedcontent.EndMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** Runs only the text operators of a PDF's pages, and passes over figures without parsing them. */
final class GlyphCollector extends PDFStreamEngine {
    private static final int MAX_GLYPHS_ON_PAGE = 1_000_000;
    private static final int MAX_FORMS_ON_PAGE = 1_000_000;
    private static final int MAX_NESTED_FORMS = 40;
    private static final int MAX_SAVED_STATES = 50_000;
    private static final int OPERATORS_PER_CHECK = 256;
    private static final float LEGIBLE = 2;
    /** Turned text shorter than this is an axis label or a stamp, not a table set sideways. */
    private static final int SIDEWAYS_TEXT = 400;
    /** An embedded drawing that covers less of the page than this is a figure, not a wrapped page. */
    private static final double WRAPPED_PAGE = 0.45;
    /** One that is lower than this, in points, is a formula within a line. */
    private static final double INLINE_FORMULA = 20;

    private final IdentityHashMap<COSDictionary, Typeface> typefaces = new IdentityHashMap<>();
    private final Map<Integer, List<Glyph>> byQuarterTurns = new HashMap<>();
    private final Set<COSDictionary> checkedForms = Sets.newIdentityHashSet();
    private PDRectangle box = PDRectangle.A4;
    private boolean damaged;
    private int onPage;
    private int formsOnPage;
    private int total;
    private long operators;
    private @Nullable String actualLetter;

    GlyphCollector() {
        Stream.of(
                        new BeginMarkedContentSequenceWithProperties(this),
                        new EndMarkedContentSequence(this),
                        new BeginText(this),
                        new EndText(this),
                        new Concatenate(this),
                        new DrawObject(this),
                        new Save(this),
                        new Restore(this),
                        new SetMatrix(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new NextLine(this),
                        new SetCharSpacing(this),
                        new SetFontAndSize(this),
                        new SetTextHorizontalScaling(this),
                        new SetTextLeading(this),
                        new SetTextRise(this),
                        new SetWordSpacing(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this))
                .forEach(this::addOperator);
    }

    /** The glyphs of a page in drawing order, in one list for each direction of writing that matters. */
    List<List<Glyph>> collect(PDPage page) throws IOException {
        byQuarterTurns.clear();
        onPage = 0;
        formsOnPage = 0;
        checkedForms.clear();
        box = page.getCropBox();
        COSBase contents = page.getCOSObject().getItem(COSName.CONTENTS);
        damaged = contents != null && PageDamage.isIn(contents);
        if (!damaged) {
            processPage(page);
        }
        int most = byQuarterTurns.values().stream().mapToInt(List::size).max().orElse(0);
        int upright = page.getRotation() / 90;
        List<List<Glyph>> directions = new ArrayList<>();
        for (int turns = 0; turns < 4; turns++) {
            List<Glyph> glyphs = byQuarterTurns.getOrDefault(turns, List.of());
            if (!glyphs.isEmpty() && (turns == upright || glyphs.size() >= Math.min(most, SIDEWAYS_TEXT))) {
                directions.add(glyphs);
            }
        }
        return directions;
    }

    /** Whether the page that was last collected has lost some of its text. */
    boolean metDamage() {
        return damaged;
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        if (++operators % OPERATORS_PER_CHECK == 0) {
            Allowance.check();
        }
        // Deeper than 50 forms, PDFBox would leave the text out and say nothing.
        if (getLevel() > MAX_NESTED_FORMS || getGraphicsStackSize() > MAX_SAVED_STATES) {
            throw new InputException("a page nests more than the limit of " + MAX_NESTED_FORMS + " forms or "
                    + MAX_SAVED_STATES + " saved states");
        }
        super.processOperator(operator, operands);
    }

    /** Where a font maps a capital to a small letter, the page says which was meant. */
    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        actualLetter = properties == null ? null : properties.getString(COSName.ACTUAL_TEXT);
    }

    @Override
    public void endMarkedContentSequence() {
        actualLetter = null;
    }

    @Override
    public void showForm(PDFormXObject form) throws IOException {
        if (holdsText(form)) {
            admit(form);
            super.showForm(form);
        }
    }

    @Override
    public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
        if (holdsText(form)) {
            admit(form);
            super.showTransparencyGroup(form);
        }
    }

    /** A plot draws the form of its marker thousands of times, and forms that draw each other twice never end. */
    private void admit(PDFormXObject form) throws IOException {
        if (++formsOnPage > MAX_FORMS_ON_PAGE) {
            throw new InputException("a page draws more than the limit of " + MAX_FORMS_ON_PAGE + " forms");
        }
        if (checkedForms.add(form.getCOSObject())) {
            damaged |= PageDamage.isIn(form.getCOSObject());
        }
    }

    private boolean holdsText(PDFormXObject form) {
        if (form.getBBox() == null) {
            return true;
        }
        Matrix toPage = form.getMatrix().multiply(getGraphicsState().getCurrentTransformationMatrix());
        Rectangle2D area = form.getBBox().transform(toPage).getBounds2D();
        if (form.getResources() != null
                && !form.getResources().getFontNames().iterator().hasNext()
                && !form.getResources().getXObjectNames().iterator().hasNext()) {
            return false;
        }
        return area.getHeight() < INLINE_FORMULA
                || area.getWidth() * area.getHeight() >= WRAPPED_PAGE * box.getWidth() * box.getHeight();
    }

    @Override
    protected void showGlyph(Matrix matrix, PDFont font, int code, Vector advance) {
        if (++onPage > MAX_GLYPHS_ON_PAGE || ++total > Documents.MAX_TEXT) {
            throw new InputException("the PDF holds more text than the limit of " + Documents.MAX_TEXT
                    + " characters, or " + MAX_GLYPHS_ON_PAGE + " on a page");
        }
        float x = matrix.getTranslateX() - box.getLowerLeftX();
        float y = matrix.getTranslateY() - box.getLowerLeftY();
        float across = matrix.getScaleX();
        float up = matrix.getShearY();
        float scale = Math.max(Math.abs(across), Math.abs(up));
        boolean diagonal = Math.min(Math.abs(across), Math.abs(up)) > 0.1 * scale;
        if (diagonal || x < 0 || y < 0 || x > box.getWidth() || y > box.getHeight()) {
            return;
        }
        Typeface face = typefaces.computeIfAbsent(font.getCOSObject(), key -> new Typeface(font));
        String text = face.text(code);
        if (actualLetter != null
                && (actualLetter.equalsIgnoreCase(text)
                        || (text.equals(Typeface.UNKNOWN) && !actualLetter.isEmpty()))) {
            text = actualLetter;
            actualLetter = null;
        }
        int turns = Math.abs(across) >= Math.abs(up) ? (across > 0 ? 0 : 2) : (up > 0 ? 1 : 3);
        float size = face.scale() * Math.abs(turns % 2 == 0 ? matrix.getScaleY() : matrix.getShearX());
        if (size < LEGIBLE) {
            return;
        }
        byQuarterTurns
                .computeIfAbsent(turns, key -> new ArrayList<>())
                .add(new Glyph(
                        text,
                        along(turns, x, y),
                        along((turns + 3) % 4, x, y),
                        advance.getX() * scale,
                        size,
                        face.name()));
    }

    /** How far a point lies from the page's edge, in the direction of so many quarter turns from the x axis. */
    private float along(int turns, float x, float y) {
        return switch (turns) {
            case 0 -> x;
            case 1 -> y;
            case 2 -> box.getWidth() - x;
            default -> box.getHeight() - y;
        };
    }
}
