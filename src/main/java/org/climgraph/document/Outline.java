package org.climgraph.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;

/** Gives each block its section, and tells front matter, back matter and references from content by their words. */
final class Outline {
    private static final String NUMBER = "(?:(?:\\d{1,2}(?:\\.\\d{1,2}){0,9}|[IVX]{1,4}(?=\\.))[.、]?\\s*+(?:\\| )?)?";
    private static final String LABEL_END = "\\s*(?:[.:：—]|$)";
    private static final Pattern REFERENCES = Wording.anyOf(NUMBER, "references", "\\s*+[.:：]?\\s*+$");
    private static final Pattern RUN_IN_REFERENCES =
            Wording.anyOf("(", "references", ")\\s*+[:：]?\\s*+[\\[［]?1[\\]］. ]");
    private static final Pattern BACK_MATTER = Wording.anyOf(NUMBER + "(?!\\p{Ll})(", "back-matter", ")" + LABEL_END);
    private static final Pattern CONTENT = Wording.anyOf(NUMBER + "(?!\\p{Ll})(", "content", ")" + LABEL_END);
    private static final Pattern CAPTION = Pattern.compile(
            "(?:(?:Supplementary|Extended Data) )?(?:Fig(?:ure)?\\.?|FIG(?:URE)?\\.?|Table|TABLE|Tab\\.|Plate)\\s*[A-Z]?\\.?"
                    + "(?:\\d++(?:\\.\\d++)?|[IVX]++)(?:\\s*[.:|—](?!\\d)|\\s*$|\\s+(?:\\p{Lu}|\\(?[a-z]\\)? \\p{Lu}|\\([Cc]ont))"
                    + "|[图表]\\s*\\d++(?:\\s|[.:：]|(?![^。]*。))");
    private static final Pattern CHINESE_ADDRESS = Pattern.compile("\\d\\w{3,5}\\W{1,3}(?:\\w+\\W{1,3})?Chi?na");
    /** Authors and affiliations are not looked for past this offset. */
    private static final int FRONT_LENGTH = 12_000;

    private static final int LOOK_AHEAD = 3;

    private final String text;
    private Kind zone = Kind.FRONT_MATTER;
    private String section = "";
    private boolean afterTitle;
    private boolean inNote;
    private boolean afterCaption;
    private boolean afterProse;
    private boolean pastReferences;

    private Outline(String text) {
        this.text = text;
    }

    /** The blocks of a text, as a reader saw them, with their final kinds and sections. */
    static List<Passage> of(String text, List<Passage> blocks) {
        Outline outline = new Outline(text);
        List<Passage> passages = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            Allowance.check();
            Kind kind =
                    outline.classify(blocks.get(i), blocks.subList(i + 1, Math.min(blocks.size(), i + 1 + LOOK_AHEAD)));
            outline.afterCaption = kind == Kind.CAPTION;
            outline.afterProse = kind == Kind.PARAGRAPH;
            outline.pastReferences |= kind == Kind.REFERENCES;
            passages.add(new Passage(blocks.get(i).span(), kind, outline.section));
        }
        return passages;
    }

    /** Whether the words are a heading that most papers have, such as "References", and nothing more. */
    static boolean isStockHeading(String words) {
        return REFERENCES.matcher(words).matches()
                || BACK_MATTER.matcher(words).matches()
                || CONTENT.matcher(words).matches();
    }

    /** Whether a heading is that of a section, and so cannot be the title. */
    static boolean isSection(String words) {
        return isStockHeading(words) || words.matches("\\d(?:\\.\\d)*\\.? .*");
    }

    /** Whether the words open with such a heading, as in "Acknowledgements. We thank". */
    static boolean opensWithLabel(String words) {
        return BACK_MATTER.matcher(words).lookingAt() || opensContent(words);
    }

    static boolean opensContent(String words) {
        return CONTENT.matcher(words).lookingAt();
    }

    static boolean isCaption(String words) {
        return CAPTION.matcher(words).lookingAt();
    }

    private Kind classify(Passage block, List<Passage> following) {
        String words = block.span().of(text);
        int start = block.span().start();
        if (zone == Kind.FRONT_MATTER && start > FRONT_LENGTH) {
            zone = Kind.PARAGRAPH;
        }
        afterTitle |= block.kind() == Kind.TITLE;

        if (block.kind() == Kind.TABLE && zone == Kind.REFERENCES && words.contains(" et al") && !afterCaption) {
            return zone;
        }
        if (block.kind() != Kind.HEADING && block.kind() != Kind.PARAGRAPH) {
            return block.kind();
        }
        // A funding note near the start does not end the paper.
        boolean noteBody = inNote && block.kind() == Kind.PARAGRAPH;
        inNote = start < text.length() / 4 && BACK_MATTER.matcher(words).matches();
        if (noteBody || (start < text.length() / 4 && BACK_MATTER.matcher(words).lookingAt())) {
            return Kind.BACK_MATTER;
        }
        // Nor does a menu's "References" beside the abstract, which no reference follows.
        if (start < text.length() / 4
                && REFERENCES.matcher(words).matches()
                && following.size() == LOOK_AHEAD
                && entries(following) == 0) {
            return Kind.FRONT_MATTER;
        }
        if (isStockHeading(words)) {
            return heading(words);
        }
        if (block.kind() == Kind.PARAGRAPH) {
            if (zone != Kind.REFERENCES
                    && start > text.length() / 3
                    && References.isEntry(words)
                    && entries(following) == LOOK_AHEAD) {
                zone = Kind.REFERENCES;
                section = "";
            }
            if (zone == Kind.PARAGRAPH && pastReferences && !afterProse && isCredit(words)) {
                return Kind.FRONT_MATTER;
            }
            Kind kind = paragraph(words);
            return kind == Kind.PARAGRAPH && References.hasKindMark(words) && !words.contains("。")
                    ? Kind.REFERENCES
                    : kind;
        }
        if (zone == Kind.REFERENCES && (References.hasYear(words) || entries(following) > 0)) {
            return zone;
        }
        boolean byline =
                zone == Kind.FRONT_MATTER && afterTitle && FrontMatter.isByline(words) && !Headings.isNumbered(words);
        return byline || FrontMatter.isImprint(words) ? Kind.FRONT_MATTER : heading(words);
    }

    /** A Chinese paper ends with its title, authors and abstract in English, often with the spaces lost. */
    private static boolean isCredit(String words) {
        return !words.contains("Abstract") && (CHINESE_ADDRESS.matcher(words).find() || FrontMatter.isByline(words));
    }

    private long entries(List<Passage> blocks) {
        return blocks.stream()
                .filter(block -> References.isEntry(block.span().of(text)))
                .count();
    }

    private Kind heading(String words) {
        section = words.replaceAll("\\s+", " ").replaceFirst("[.:：]$", "");
        if (REFERENCES.matcher(words).matches()) {
            zone = Kind.REFERENCES;
        } else {
            zone = BACK_MATTER.matcher(words).matches() ? Kind.BACK_MATTER : Kind.PARAGRAPH;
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
        Matcher references = RUN_IN_REFERENCES.matcher(words);
        if (references.lookingAt()) {
            zone = Kind.REFERENCES;
            section = references.group(1);
        } else if (back.lookingAt()) {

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
