package org.climgraph.extract.fact;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Mention;

/** A sentence as the cues see it: each mention is one item, and what stands in brackets is a line of its own. */
record Line(List<Item> items) {
    private static final int DEEPEST = 4;
    private static final Pattern YEARS = Pattern.compile("(19|20)\\d\\d(-\\d+)?");

    Item at(int index) {
        return index >= 0 && index < items.size() ? items.get(index) : Item.EDGE;
    }

    /** The items from one index up to another, for people to read. */
    String words(int from, int to) {
        return items.subList(from, Math.min(to, size())).stream()
                .map(item -> item.mention() == null
                        ? item.word()
                        : item.mention().text().replaceAll("\\s+", " "))
                .collect(Collectors.joining(" "))
                .replaceAll(" (?=,|'s|-\\w)", "");
    }

    boolean endsClause(int index) {
        Item item = at(index);
        return item.is(";")
                || item.is("but")
                || item.is(Words.SUBORDINATOR)
                || (item.is(",") && !at(index - 1).isMention());
    }

    int size() {
        return items.size();
    }

    /**
     * The main line of a sentence, and then its asides.
     *
     * @param mentions by their start
     */
    static List<Line> of(Sentence sentence, Map<Integer, Mention> mentions, Naming naming) {
        List<Line> lines = new ArrayList<>();
        List<Item> main = withoutDates(lift(items(sentence, mentions, naming), lines, naming, 0));
        lines.add(0, new Line(main));
        return lines;
    }

    /** Drops "in May 1999" and "from 2001 to 2010", which may stand anywhere in a cue. */
    private static List<Item> withoutDates(List<Item> items) {
        Line line = new Line(items);
        List<Item> kept = new ArrayList<>();
        for (int at = 0; at < items.size(); at++) {
            int year = line.at(at + 1).is(Words.MONTH) ? at + 2 : at + 1;
            if (line.at(at).is(Words.PREPOSITION)
                    && YEARS.matcher(line.at(year).word()).matches()
                    && !line.at(year + 1).isModifier()) {
                at = year;
            } else {
                kept.add(items.get(at));
            }
        }
        return kept;
    }

    private static List<Item> items(Sentence sentence, Map<Integer, Mention> mentions, Naming naming) {
        List<Item> items = new ArrayList<>();
        int at = 0;
        while (at < sentence.tokens().size()) {
            Token token = sentence.at(at);
            Mention mention = mentions.get(token.span().start());
            if (mention != null) {
                at = sentence.indexAt(mention.span().end());

                String last = sentence.at(at - 1).lower();
                boolean kind = naming.style(mention.type()) == Naming.Style.LISTED
                        && naming.classOfHead(Words.singular(last)).isPresent();
                items.add(kind ? new Item(last, null, mention) : Item.of(mention));
            } else if (token.isApostrophe() && sentence.at(at + 1).is("s")) {
                items.add(new Item("'s", null));
                at += 2;
            } else if (sentence.joinsAt(at)
                    && mentions.containsKey(sentence.at(at + 1).span().start())) {
                items.add(new Item("/", null));
                at++;
            } else {
                StringBuilder word = new StringBuilder();
                if (!sentence.joinsAt(at)) {
                    // Scans have full-width commas and brackets in English text.
                    word.append(Normalizer.normalize(token.lower(), Normalizer.Form.NFKC));
                    at++;
                }
                while (sentence.joinsAt(at)
                        && !mentions.containsKey(sentence.at(at + 1).span().start())) {
                    word.append('-').append(sentence.at(at + 1).lower());
                    at += 2;
                }
                items.add(new Item(word.toString(), null));
            }
        }
        return items;
    }

    /** Takes the brackets out; those that only name what the words before them describe leave their names behind. */
    private static List<Item> lift(List<Item> items, List<Line> asides, Naming naming, int depth) {
        List<Item> kept = new ArrayList<>();
        int at = 0;
        while (at < items.size()) {
            int close = depth < DEEPEST ? closing(items, at) : -1;
            if (close < 0) {
                kept.add(items.get(at++));
                continue;
            }
            List<Item> inside = lift(items.subList(at + 1, close), asides, naming, depth + 1);
            List<Item> names = inside.stream().takeWhile(item -> !item.is(";")).toList();
            if (namesWhatPrecedes(names, kept, naming)) {
                kept.addAll(names);
            } else if (inside.stream().filter(Item::isMention).count() > 1) {
                asides.add(new Line(inside));
            }
            at = close + 1;
        }
        return kept;
    }

    private static int closing(List<Item> items, int open) {
        int depth = 0;
        for (int i = open; i < items.size(); i++) {
            Item item = items.get(i);
            depth += item.is("(") || item.is("[") ? 1 : item.is(")") || item.is("]") ? -1 : 0;
            if (depth <= 0) {
                return i == open ? -1 : i;
            }
        }
        return -1;
    }

    private static boolean namesWhatPrecedes(List<Item> names, List<Item> before, Naming naming) {
        if (names.isEmpty()
                || before.isEmpty()
                || !names.get(0).isMention()
                || !names.stream().allMatch(item -> item.isMention() || item.is(",") || item.is(Words.CONJUNCTION))) {
            return false;
        }
        String type = Objects.requireNonNull(names.get(0).mention()).type();
        Item last = before.get(before.size() - 1);
        boolean described = naming.style(type) == Naming.Style.IDENTIFIER
                ? naming.accompanies(last.word(), type)
                : !last.isMention() && last.isModifier();
        return described
                && before.subList(Math.max(0, before.size() - 4), before.size()).stream()
                        .noneMatch(item ->
                                item.mention() != null && item.mention().type().equals(type));
    }
}
