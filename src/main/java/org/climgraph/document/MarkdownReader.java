package org.climgraph.document;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Allowance;
import org.climgraph.model.Document;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage.Kind;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterNode;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads CommonMark with GitHub's tables and YAML front matter, and drops the markup. */
final class MarkdownReader {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create(), YamlFrontMatterExtension.create()))
            .build();
    private static final Pattern SUPERSCRIPT = Pattern.compile("<sup>([^<]{1,40})</sup>");
    private static final Pattern BREAK = Pattern.compile("(?i)<br\\s*/?>");
    private static final Pattern CUT =
            Pattern.compile("[\\p{L}\\d,;]\\n[a-z]{2}|[a-z,;]\\n\\d{4}|[\\p{IsHan}，、]\\n\\p{IsHan}");
    private static final Pattern RUNNING_HEAD = Wording.anyOf("running-head");
    /** Each of these can make a node of the parser's tree. */
    private static final CharMatcher MARKS = CharMatcher.anyOf("\n\r|*_[]`<>&\\");

    private static final int NODE_BYTES = 200;
    private static final int SHORTEST_CUT = 100;
    private static final int HEAD_LENGTH = 1000;

    private final DocumentBuilder builder = new DocumentBuilder();
    private String title = "";
    private boolean pastTitle;
    private int length;
    private @Nullable String doi;

    private MarkdownReader() {}

    static Document read(String markdown) {
        MarkdownReader reader = new MarkdownReader();
        String text = markdown.startsWith("\ufeff") ? markdown.substring(1) : markdown;
        Allowance.claim(8L * text.length() + (long) NODE_BYTES * MARKS.countIn(text));
        // Pasted from a web page, the space after a heading's marks may be a no-break one.
        reader.block(parse(InlineMath.flatten(text.replace("#\u00a0", "# "))));
        return reader.doi != null
                ? reader.builder.build("markdown", reader.title, reader.doi)
                : reader.builder.buildWithOwnDoi("markdown", reader.title);
    }

    private static Node parse(String markdown) {
        try {
            return PARSER.parse(markdown);
        } catch (IllegalArgumentException e) {
            throw new InputException("its tables have more than the limit of a million cells", e);
        }
    }

    private void block(Node node) {
        Allowance.check();
        if (node instanceof YamlFrontMatterNode field) {
            field(field.getKey().toLowerCase(Locale.ROOT), Characters.tidy(String.join(" ", field.getValues())));
        } else if (node instanceof Heading heading) {
            String words = words(heading);
            if (!RUNNING_HEAD.matcher(words).matches()) {
                heading(words, heading.getLevel());
            }
        } else if (node instanceof Paragraph) {
            String words = words(node);
            length += words.length();
            if (!words.startsWith("$$")) {
                paragraph(words, node.getParent() instanceof ListItem);
            }
        } else if (node instanceof TableBlock) {
            builder.addTable(children(node).stream()
                    .flatMap(part -> children(part).stream())
                    .map(row ->
                            children(row).stream().map(MarkdownReader::words).toList())
                    .toList());
        } else if (node instanceof HtmlBlock html) {
            HtmlBlocks.addTo(builder, Misreadings.mended(html.getLiteral()));
        } else {
            children(node).forEach(this::block);
        }
    }

    /** Converters from PDF end a paragraph wherever a column ends. */
    private void paragraph(String words, boolean listItem) {
        String before = builder.openParagraph();
        boolean cut = !listItem
                && before.length() > SHORTEST_CUT
                && !words.isEmpty()
                && !Outline.isCaption(before)
                && CUT.matcher(before.substring(before.length() - 1) + "\n" + words)
                        .lookingAt()
                && !Outline.isCaption(words)
                && !Outline.opensWithLabel(words)
                && !FrontMatter.isImprint(words)
                && FrontMatter.isProse(before);
        if (cut) {
            builder.extend(Character.isIdeographic(words.charAt(0)) ? words : " " + words);
        } else {
            builder.add(Kind.PARAGRAPH, words);
        }
    }

    private void field(String key, String value) {
        if (key.equals("title") && title.isEmpty()) {
            title = value;
            builder.add(Kind.TITLE, value);
        } else if (key.equals("doi")) {
            doi = Dois.first(value);
        } else if (key.equals("abstract")) {
            builder.add(Kind.PARAGRAPH, value);
        }
    }

    private void heading(String words, int level) {
        if (pastTitle) {
            builder.add(Outline.isCaption(words) ? Kind.PARAGRAPH : Kind.HEADING, words);
        } else if (FrontMatter.precedesTitle(words)) {
            builder.add(Kind.FRONT_MATTER, words);
        } else {
            pastTitle = true;
            if (title.isEmpty() && !Outline.isSection(words) && (level == 1 || length < HEAD_LENGTH)) {
                title = words;
                builder.add(Kind.TITLE, words);
            } else if (!words.equals(title)) {
                builder.add(Kind.HEADING, words);
            }
        }
    }

    private static String words(Node node) {
        StringBuilder out = new StringBuilder();
        inline(node, out);
        String words = out.toString();
        return Misreadings.mended(Characters.tidy(SUPERSCRIPT
                .matcher(words)
                .replaceAll(raised -> Matcher.quoteReplacement(Superscripts.written(
                        words.substring(Math.max(0, raised.start() - 30), raised.start()), raised.group(1))))
                .replace("<sup>", "")
                .replace("</sup>", "")));
    }

    private static void inline(Node node, StringBuilder out) {
        if (node instanceof Text text) {
            out.append(text.getLiteral());
        } else if (node instanceof Code code) {
            out.append(code.getLiteral());
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            out.append(' ');
        } else if (node instanceof HtmlInline html) {
            String tag = html.getLiteral();
            out.append(
                    tag.equals("<sup>") || tag.equals("</sup>")
                            ? tag
                            : BREAK.matcher(tag).matches() ? " " : "");
        } else if (!(node instanceof Image)) {
            children(node).forEach(child -> inline(child, out));
        }
    }

    private static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>();
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }
}
