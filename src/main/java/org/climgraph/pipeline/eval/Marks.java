package org.climgraph.pipeline.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.model.Span;

/** How one labelled document came out. */
final class Marks {
    static final String ALL = "all";
    private static final int CONTEXT = 35;

    private final Map<Measure, Counts> counts = new LinkedHashMap<>();
    private final List<Mistake> mistakes = new ArrayList<>();

    /** A rate is a share of cases, where the others have a precision and a recall. */
    record Measure(String name, String type, boolean rate) {}

    /**
     * Something labelled or found.
     *
     * @param key equal in a label and in the finding that answers it
     * @param type its class, or empty
     */
    record Item(String key, String type, String words, String context) {
        Item(String words, String type) {
            this(words, type, words, "");
        }

        List<String> identity() {
            return List.of(key, type);
        }
    }

    record Mistake(String measure, String kind, Item item) {}

    /** Scores the distinct pairs of key and class. */
    void compare(String measure, List<Item> labelled, List<Item> found) {
        counts.putIfAbsent(new Measure(measure, ALL, false), Counts.NONE);
        Map<List<String>, Item> wanted = distinct(labelled);
        distinct(found).forEach((key, item) -> {
            if (wanted.remove(key) == null) {
                add(measure, false, Counts.EXTRA, item);
                mistakes.add(new Mistake(measure, "extra", item));
            } else {
                add(measure, false, Counts.RIGHT, item);
            }
        });
        for (Item item : wanted.values()) {
            add(measure, false, Counts.MISSED, item);
            mistakes.add(new Mistake(measure, "missed", item));
        }
    }

    /** Counts one case towards a rate, and lists it if it fails. */
    void check(String measure, boolean right, Item item) {
        rate(measure, right, item);
        if (!right) {
            mistakes.add(new Mistake(measure, "wrong", item));
        }
    }

    void rate(String measure, boolean holds, Item item) {
        add(measure, true, holds ? Counts.RIGHT : Counts.MISSED, item);
    }

    Map<Measure, Counts> counts() {
        return counts;
    }

    List<Mistake> mistakes() {
        return mistakes;
    }

    /** The words at a span, in brackets among their neighbours. */
    static String context(String text, Span span) {
        return StringUtils.normalizeSpace(StringUtils.substring(text, Math.max(0, span.start() - CONTEXT), span.start())
                + "[" + StringUtils.substring(text, span.start(), span.end()) + "]"
                + StringUtils.substring(text, span.end(), span.end() + CONTEXT));
    }

    private void add(String measure, boolean rate, Counts more, Item item) {
        counts.merge(new Measure(measure, ALL, rate), more, Counts::plus);
        if (!item.type().isEmpty()) {
            counts.merge(new Measure(measure, item.type(), rate), more, Counts::plus);
        }
    }

    private static Map<List<String>, Item> distinct(List<Item> items) {
        Map<List<String>, Item> distinct = new LinkedHashMap<>();
        items.forEach(item -> distinct.putIfAbsent(item.identity(), item));
        return distinct;
    }
}
