package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.Span;

/** The English and Chinese expressions that the rules look for, listed and explained in {@code wording.properties}. */
enum Wording {
    INTRODUCTION,
    METHODS,
    DATA_HEADING,
    AVAILABILITY,
    FINDINGS,
    SUMMARY,
    SOURCE_COLUMN,
    HEAD,
    FIRM_HEAD,
    LOOSE_HEAD,
    NOT_A_RESOURCE,
    NOT_A_DATASET,
    ADJECTIVAL,
    VAGUE,
    ACQUIRED,
    COMPUTED,
    FETCHED,
    AND,
    USED,
    OWN,
    OTHERS,
    INGREDIENTS,
    RELEASE,

    PRODUCED,
    OWN_DATA,
    DEPOSITED,
    REPOSITORY,
    OF_THIS_PAPER,
    NOT_A_SOURCE,
    ORGANISATION,
    PORTAL,
    LOCATED,
    STATION,
    SPACING,
    NOT_SPACING,
    NOT_THE_PERIOD,
    BEFORE_YEAR,
    EACH_IN_TURN,
    CARRIES_ON,
    FREQUENCY,
    LIST_GAP,
    NEW_SUBJECT,
    BOUNDARY;

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable, but not marked so.
    private final Pattern pattern = compile(name().toLowerCase(Locale.ROOT));

    static String entry(String key) {
        ResourceBundle entries = ResourceBundle.getBundle(Wording.class.getPackageName() + ".wording", Locale.ROOT);
        return entries.containsKey(key) ? entries.getString(key) : "";
    }

    boolean isIn(String words) {
        return pattern.matcher(words).find();
    }

    boolean isAllOf(String words) {
        return pattern.matcher(words).matches();
    }

    boolean begins(String words) {
        return pattern.matcher(words).lookingAt();
    }

    String removedFrom(String words) {
        return pattern.matcher(words).replaceAll("");
    }

    List<Span> in(String text, Span within) {
        List<Span> spans = new ArrayList<>();
        Matcher matcher = pattern.matcher(text).region(within.start(), within.end());
        while (matcher.find()) {
            spans.add(new Span(matcher.start(), matcher.end()));
        }
        return spans;
    }

    private static Pattern compile(String key) {
        List<String> languages = new ArrayList<>();
        if (!entry(key).isEmpty()) {
            languages.add("(?<![a-z])(?![^\\x00-\\xff，、和及与以])(?:" + entry(key) + ")(?![a-z])");
        }
        if (!entry(key + ".zh").isEmpty()) {
            languages.add("(?![b-z])(?:" + entry(key + ".zh") + ")");
        }
        return Pattern.compile(String.join("|", languages), Pattern.CASE_INSENSITIVE);
    }
}
