package org.climgraph.document;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the TeX between dollar signs in Markdown as plain text. Converters from PDF put numbers and names there. */
final class InlineMath {
    /** As in Pandoc, "$5 or $10" is money. */
    private static final Pattern FORMULA = Pattern.compile(
            "(?<![\\\\$])\\$(?:([^\\s$](?:[^$\\r\\n]{0,500}[^\\s$\\\\])?)\\$(?![\\d$])|([^$\\r\\n{\\\\]{0,200}+[{\\\\][^$\\r\\n]{1,500}+)\\$)");

    private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]++|.)");
    private static final Pattern RAISED = Pattern.compile("\\^(?:\\{((?:[^{}]|\\{[^{}]*+}){0,80}+)}|([^{]))");
    private static final Pattern STYLE = Pattern.compile(
            "math\\w+|text(?!degree)\\w*|bold\\w+|operatorname|left|right|[bB]igg?[lr]?|rm|bf|it|sf|tt|sc|cal|pmb|\\w+style|!"
                    + "|\\w+size|[lL]arge|small|tiny|smash|bar|dot|(?:wide)?(?:hat|tilde)|(?:over|under)line|stackrel");
    private static final Pattern UNSEEN = Pattern.compile("\\\\(?:[hv]?phantom|begin|end|hspace) ?\\{[^{}]*+}");
    private static final Pattern CIRCLED = Pattern.compile("\\\\textcircled ?\\{ ?([1-9]) ?}");
    private static final Pattern THOUSANDS = Pattern.compile("(?<=(?<![\\d.])\\d{1,3}) (?=\\d{3}(?!\\d))");
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("circ", "°"),
            Map.entry("textdegree", "°"),
            Map.entry("degree", "°"),
            Map.entry("setminus", "、"),
            Map.entry("colon", ":"),
            Map.entry("cdots", "…"),
            Map.entry("ast", "*"),
            Map.entry("mid", "|"),
            Map.entry("vert", "|"),
            Map.entry("langle", "("),
            Map.entry("rangle", ")"),
            Map.entry("bullet", "·"),
            Map.entry("le", "≤"),
            Map.entry("ge", "≥"),
            Map.entry(":", "~"),
            Map.entry("times", "×"),
            Map.entry("sim", "∼"),
            Map.entry("pm", "±"),
            Map.entry("cdot", "·"),
            Map.entry("prime", "′"),
            Map.entry("leq", "≤"),
            Map.entry("geq", "≥"),
            Map.entry("leqslant", "≤"),
            Map.entry("geqslant", "≥"),
            Map.entry("approx", "≈"),
            Map.entry("quad", "~"),
            Map.entry(",", "~"),
            Map.entry(";", "~"),
            Map.entry(" ", "~"));

    private InlineMath() {}

    /** The Markdown with each formula replaced. */
    static String flatten(String markdown) {
        return FORMULA.matcher(markdown)
                .replaceAll(formula ->
                        Matcher.quoteReplacement(html(formula.group(1) != null ? formula.group(1) : formula.group(2))));
    }

    /** A formula as text in which only superscripts are marked up. */
    static String html(String tex) {
        String seen = UNSEEN.matcher(tex).replaceAll("");
        String circled = CIRCLED.matcher(seen)
                .replaceAll(item -> Character.toString('①' + item.group(1).charAt(0) - '1'));
        String signs = COMMAND.matcher(circled).replaceAll(command -> Matcher.quoteReplacement(sign(command.group(1))));
        String bare = signs.replaceAll("\\s", "").replace("<", "&lt;").replace("*", "&ast;");
        String raised = RAISED.matcher(bare).replaceAll(power -> {
            String mark = power.group(1) != null ? power.group(1) : power.group(2);
            return Matcher.quoteReplacement("<sup>" + mark + "</sup>");
        });
        String text = raised.replaceAll("[{}_]", "").replaceAll("~+", " ");
        return THOUSANDS.matcher(text).replaceAll("");
    }

    private static String sign(String command) {
        if (STYLE.matcher(command).matches()) {
            return "";
        }
        // HTML names the Greek letters as TeX does.
        String entity = "&" + command.replaceFirst("^(?:var|up)", "") + ";";
        String letter = StringEscapeUtils.unescapeHtml4(entity);
        return SIGNS.getOrDefault(command, letter.equals(entity) ? command : letter);
    }
}
