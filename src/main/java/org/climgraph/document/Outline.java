package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;

/** Gives each block its section, and tells front matter, back matter and references from content by their words. */
final class Outline {
    private static final String NUMBER = "(?:(?:\\d{1,2}(?:\\.\\d{1,2})*|[IVX]{1,4}(?=\\.))[.、]?\\s*(?:\\| )?)?";
    private static final String LABEL_END = "\\s*(?:[.:：—]|$)";
    private static final Pattern REFERENCES = Wording.anyOf(NUMBER, "references", "\\s*[.:：]?\\s*$");
    private static final Pattern BACK_MATTER = Wording.anyOf(NUMBER + "(?!\\p{Ll})(", "back-matter", ")" + LABEL_END);
    private static final Pattern CONTENT = Wording.anyOf(NUMBER + "(?!\\p{Ll})(", "content", ")" + LABEL_END);
    private static final Pattern CAPTION = Pattern.compile(
            "(?:(?:Supplementary|Extended Data) )?(?:Fig(?:ure)?\\.?|FIG(?:URE)?\\.?|Table|TABLE|Plate)\\s*[A-Z]?\\.?"
                    + "(?:\\d++(?:\\.\\d++)?|[IVX]++)(?:\\s*[.:|—](?!\\d)|\\s*$|\\s+(?:\\p{Lu}|\\(?[a-z]\\)? \\p{Lu}|\\([Cc]ont))"
                    + "|[图表]\\s*\\d++(?:\\s|[.:：]|(?![^。]*。))");
    private static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d[a-z]?\\b");
    /** Authors and affiliations are not looked for past this offset. */
    private static final int FRONT_LENGTH = 12_000;

    private final String text;
    private Kind zone = Kind.FRONT_MATTER;
    private String section = "";
    private boolean afterTitle;

    private Outline(String text) {
        this.text = text;
    }

    /** The blocks of a text, as a reader saw them, with their final kinds and sections. */
    static List<Passage> of(String text, List<Passage> blocks) {
        Outline outline = new Outline(text);
        List<Passage> passages = new ArrayList<>();
        for (Passage block : blocks) {
            Kind kind = outline.classify(block);
            passages.add(new Passage(block.span(), kind, outline.section));
        }
        return passages;
    }

    /** Whether the words are a heading that most papers have, such as "References", and nothing more. */
    static boolean isStockHeading(String words) {
        return REFERENCES.matcher(words).matches()
                || BACK_MATTER.matcher(words).matches()
                || CONTENT.matcher(words).matches();
    }

    /** Whether the words open with such a heading, as in "Acknowledgements. We thank". */
    static boolean opensWithLabel(String words) {
        return BACK_MATTER.matcher(words).lookingAt() || CONTENT.matcher(words).lookingAt();
    }

    static boolean isCaption(String words) {
        return CAPTION.matcher(words).lookingAt();
    }

    private Kind classify(Passage block) {
        String words = block.span().of(text);
        if (zone == Kind.FRONT_MATTER && block.span().start() > FRONT_LENGTH) {
            zone = Kind.PARAGRAPH;
        }
        afterTitle |= block.kind() == Kind.TITLE;
        return switch (block.kind()) {
            case HEADING -> heading(words);
            case PARAGRAPH -> isStockHeading(words) ? heading(words) : paragraph(words);
            default -> block.kind();
        };
    }

    private Kind heading(String words) {
        boolean stock = isStockHeading(words);
        if (!stock && (FrontMatter.isImprint(words) || (zone == Kind.FRONT_MATTER && FrontMatter.isByline(words)))) {
            return Kind.FRONT_MATTER;
        }
        if (!stock && zone == Kind.REFERENCES && YEAR.matcher(words).find()) {
            return zone;
        }
        section = words.replaceAll("\\s+", " ");
        if (REFERENCES.matcher(words).matches()) {
            zone = Kind.REFERENCES;
        } else if (BACK_MATTER.matcher(words).matches()) {
            zone = Kind.BACK_MATTER;
        } else {
            zone = Kind.PARAGRAPH;
        }
        return zone == Kind.PARAGRAPH ? Kind.HEADING : zone;
    }

    private Kind paragraph(String words) {
        if (isCaption(words)) {
            return Kind.CAPTION;
        }
        if (FrontMatter.isImprint(words)) {
            return zone == Kind.PARAGRAPH ? Kind.FRONT_MATTER : zone;
        }
        Matcher back = BACK_MATTER.matcher(words);
        Matcher content = CONTENT.matcher(words);
        if (back.lookingAt()) {
            // A funding note on the first page does not end the paper.
            if (zone == Kind.FRONT_MATTER) {
                return Kind.BACK_MATTER;
            }
            zone = Kind.BACK_MATTER;
            section = back.group(1);
        } else if (content.lookingAt()) {
            zone = Kind.PARAGRAPH;
            section = content.group(1);
        }
        if (zone != Kind.FRONT_MATTER) {
            return zone;
        }
        return afterTitle && (FrontMatter.isByline(words) || FrontMatter.isAffiliation(words))
                ? Kind.FRONT_MATTER
                : Kind.PARAGRAPH;
    }
}
