package org.climgraph.document;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Passage;
import org.climgraph.model.Passage.Kind;
import org.jspecify.annotations.Nullable;

/** Finds DOIs in text. */
public final class Dois {
    /** The bracketed part of a DOI from before about 2005, as in {@code 10.1175/1520-0469(1963)020<0130:DNF>2.0.CO;2}. */
    private static final String SICI = "<[^\\s<>]{1,40}+>\\d\\.\\d\\.(?i:co);\\d";

    private static final Pattern DOI =
            Pattern.compile("(?<![\\d.])10\\.\\d{4,9}/(?:[!#-;=?-{}~&&[^,\\[\\]]]++|" + SICI + ")++");
    private static final Pattern WHOLE = Pattern.compile(
            "(?i)(?:doi:?\\s*|(?:https?://)?(?:dx\\.|www\\.)?doi\\.org/)?(10\\.\\d[\\d.]*/[^\\p{Z}\\p{C}]+)");
    private static final Pattern OWN_LINE =
            Pattern.compile("(?im)^\\W{0,3}(?:doi[:： ]*+)?(?:https?://(?:dx\\.)?doi\\.org/)?10\\.\\d{4,9}/\\S++\\h*+$");
    private static final int HEAD_LENGTH = 6000;

    private Dois() {}

    /** The DOIs in some words, in lower case and without the punctuation that follows them. */
    public static List<String> in(String words) {
        return DOI.matcher(words).results().map(doi -> trim(doi.group())).toList();
    }

    /** The DOI that a field holds, bare or as an address, in lower case; empty if it holds anything else. */
    public static String whole(String field) {
        Matcher doi = WHOLE.matcher(field.strip());
        return doi.matches() ? doi.group(1).toLowerCase(Locale.ROOT) : "";
    }

    static @Nullable String first(String words) {
        return in(words).stream().findFirst().orElse(null);
    }

    /** The DOI that the head of a text gives as its own: in the front matter or on a line to itself. */
    static @Nullable String own(String text, List<Passage> passages) {
        for (Passage passage : passages) {
            if (passage.span().start() > HEAD_LENGTH || passage.kind() == Kind.REFERENCES) {
                break;
            }
            String words = passage.span().of(text);
            Matcher line = OWN_LINE.matcher(words);
            boolean opening = passage.section().isEmpty();
            List<String> found = List.of();
            if (passage.kind() == Kind.FRONT_MATTER && (opening || !line.matches())) {
                found = in(words);
            } else if (opening && line.find() && !continuesSentence(words, line.start())) {
                found = in(line.group());
            }
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        return null;
    }

    /** In hard-wrapped prose a cited DOI can fall on a line of its own. */
    private static boolean continuesSentence(String words, int lineStart) {
        return lineStart > 0 && (words.endsWith(".") || words.endsWith(")"));
    }

    private static String trim(String doi) {
        int unopened = doi.replace("(", "").length() - doi.replace(")", "").length();
        int end = doi.length();
        while (".;:'*".indexOf(doi.charAt(end - 1)) >= 0 || (doi.charAt(end - 1) == ')' && unopened-- > 0)) {
            end--;
        }
        return doi.substring(0, end).toLowerCase(Locale.ROOT);
    }
}
