package org.climgraph.extract.fact;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Words;
import org.climgraph.model.Mention;

/**
 * A mention, or a list of like ones such as "A, B and C".
 *
 * @param places the index in the line of each member
 */
record Phrase(Line line, List<Integer> places) {
    private static final int LONGEST_GAP = 9;

    int from() {
        return places.get(0);
    }

    int to() {
        return places.get(places.size() - 1) + 1;
    }

    List<Mention> members() {
        return places.stream().map(place -> mentionAt(line, place)).toList();
    }

    String type() {
        return mentionAt(line, from()).type();
    }

    boolean isList() {
        return places.size() > 1;
    }

    Phrase first() {
        return new Phrase(line, places.subList(0, 1));
    }

    Phrase last() {
        return new Phrase(line, places.subList(places.size() - 1, places.size()));
    }

    Phrase withoutLast() {
        return new Phrase(line, places.subList(0, places.size() - 1));
    }

    static List<Phrase> in(Line line, Naming naming) {
        List<Phrase> phrases = new ArrayList<>();
        int at = 0;
        while (at < line.size()) {
            if (line.at(at).isMention()) {
                phrases.add(new Phrase(line, listFrom(line, at, naming)));
                at = phrases.get(phrases.size() - 1).to();
            } else if (line.at(at).kind() != null) {
                phrases.add(new Phrase(line, List.of(at++)));
            } else {
                at++;
            }
        }
        return phrases;
    }

    /** The members as far as the last "and" or "or"; commas alone make a list only of three or more. */
    private static List<Integer> listFrom(Line line, int first, Naming naming) {
        List<Integer> places = new ArrayList<>(List.of(first));
        String type = mentionAt(line, first).type();
        int closed = 1;
        while (true) {
            int previous = places.get(places.size() - 1);
            int next = previous + 1;
            while (next < line.size() && (!line.at(next).isMention() || describes(line, next, type, naming))) {
                next++;
            }
            if (next == line.size()
                    || next - previous > LONGEST_GAP
                    || !naming.alike(type, mentionAt(line, next).type())) {
                break;
            }
            // In "in Oregon and in Idaho" the second "in" only repeats the first.
            boolean repeated = line.at(next - 1).is(Words.PREPOSITION)
                    && line.at(next - 1).equals(line.at(first - 1))
                    && line.at(next - 2).is("and");
            List<Item> gap = line.items().subList(previous + 1, repeated ? next - 1 : next);
            boolean conjunction = gap.stream().anyMatch(item -> item.is(Words.CONJUNCTION));
            boolean comma = gap.stream().anyMatch(item -> item.is(","));
            // "A, and B" with nothing listed before it joins two clauses.
            if (!separates(gap, type, naming)
                    || (comma && conjunction && gap.get(0).is(",") && gap.get(1).is("and") && places.size() == 1)
                    || (closed > 1 && !conjunction)) {
                break;
            }
            places.add(next);
            if (conjunction) {
                closed = places.size();
            }
        }
        return closed == 1 && places.size() > 2 ? places : places.subList(0, closed);
    }

    private static boolean describes(Line line, int place, String type, Naming naming) {
        return line.at(place).isDescription()
                && !naming.alike(type, mentionAt(line, place).type())
                && naming.accompanies(line.at(place + 1).word(), type);
    }

    /** Whether the words between two mentions are only a separator, with at most a few words that belong to either. */
    private static boolean separates(List<Item> gap, String type, Naming naming) {
        int separator = 0;
        while (separator < gap.size() && gap.get(separator).isModifier()) {
            separator++;
        }
        if (separator == gap.size()
                || (separator > 0
                        && !gap.get(separator - 1).is(Words.LIGHT_NOUN)
                        && !naming.accompanies(gap.get(separator - 1).word(), type))) {
            return false;
        }

        List<Item> rest = gap.subList(separator, gap.size());
        return !rest.get(0).is(Words.DETERMINER)
                && rest.stream().noneMatch(item -> item.is("but") || item.is("nor") || item.isCode())
                && rest.stream()
                        .allMatch(item -> item.is(",")
                                || item.is(Words.CONJUNCTION)
                                || item.is(Words.DETERMINER)
                                || (item.isModifier() && !item.isVerbal()));
    }

    private static Mention mentionAt(Line line, int place) {
        Item item = line.at(place);
        return Objects.requireNonNull(item.isMention() ? item.mention() : item.kind());
    }
}
