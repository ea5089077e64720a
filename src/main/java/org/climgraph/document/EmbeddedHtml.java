package org.climgraph.document;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.climgraph.model.Passage.Kind;

/** Reads a block of HTML in Markdown, where converters from PDF put tables and leave "&lt;" in cells unescaped. */
final class EmbeddedHtml {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|$)");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]*+>");
    private static final Pattern INLINE_TAG = Pattern.compile("(?i)</?(?:sub|i|b|em|strong)>");
    private static final Pattern ROW = Pattern.compile("(?i)<tr\\b[^<>]*+>");
    private static final Pattern CELL = Pattern.compile("(?i)<t[dh]\\b[^<>]*+>");

    private EmbeddedHtml() {}

    static void addTo(DocumentBuilder builder, String block) {
        String[] rows = ROW.split(COMMENT.matcher(block).replaceAll(""), -1);
        builder.add(Kind.PARAGRAPH, words(rows[0]));
        builder.addTable(Arrays.stream(rows).skip(1).map(EmbeddedHtml::cells).toList());
    }

    private static List<String> cells(String row) {
        return Arrays.stream(CELL.split(row, -1))
                .skip(1)
                .map(EmbeddedHtml::words)
                .toList();
    }

    private static String words(String html) {
        String bare = TAG.matcher(INLINE_TAG.matcher(html).replaceAll("")).replaceAll(" ");
        return Characters.tidy(StringEscapeUtils.unescapeHtml4(bare));
    }
}
