package org.climgraph.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;

/** What the places right beside a place name say about it. */
final class PlaceContext {
    private static final Pattern QUALIFIES = Pattern.compile("\\s*(?:,|\\(|,?\\s(?:in|of))\\s*(?:the\\s+)?");
    private static final Pattern LISTS = Pattern.compile("\\s*(?:,|,?\\s*(?:and|or))\\s*(?:the\\s+)?");
    private static final Pattern GOES_ON = Pattern.compile("\\s*+,?\\s*+(?:and|or)\\s|\\s*+,\\s*\\p{Lu}");
    private static final int LONGEST_GAP = 14;

    private final Gazetteer gazetteer;
    private final String text;
    private final NavigableMap<Integer, Mention> byStart = new TreeMap<>();

    PlaceContext(Gazetteer gazetteer, String text, List<Mention> places) {
        this.gazetteer = gazetteer;
        this.text = text;
        places.forEach(place -> byStart.put(place.span().start(), place));
    }

    /** Whether the name follows a word such as "in" or "across", or another place. */
    boolean followsLocative(Mention mention) {
        int start = mention.span().start();
        List<Token> before = Token.of(text, new Span(Math.max(0, start - LONGEST_GAP), start));
        return previous(mention, QUALIFIES).isPresent()
                || (!before.isEmpty() && Words.LOCATIVE.has(before.get(before.size() - 1)));
    }

    /** The sense that the neighbours pick out, if they do. */
    Optional<Entity> settle(Mention mention, List<Entity> senses) {
        List<Entity> after = next(mention, QUALIFIES).map(this::sensesOf).orElse(List.of());
        List<Entity> before = previous(mention, QUALIFIES).map(this::sensesOf).orElse(List.of());
        List<Entity> within = senses.stream()
                .filter(sense -> after.stream().anyMatch(outer -> gazetteer.contains(outer, sense)))
                .toList();
        List<Entity> around = senses.stream()
                .filter(sense -> before.stream().anyMatch(inner -> gazetteer.contains(sense, inner)))
                .toList();
        return gazetteer.one(within).or(() -> gazetteer.one(around)).or(() -> amongFellows(mention, senses));
    }

    /** The country or subdivision written after a place as its address, as in "Paris, Texas", and not as next in a list. */
    Optional<Entity> containerOf(Mention mention) {
        return next(mention, QUALIFIES)
                .filter(next -> text.substring(mention.span().end(), next.span().start())
                        .strip()
                        .equals(","))
                .filter(next -> previous(mention, LISTS).isEmpty())
                .flatMap(next -> {
                    List<Entity> senses = sensesOf(next).stream()
                            .filter(s -> !s.type().equals(Terms.cg("City")))
                            .toList();
                    boolean list = GOES_ON.matcher(text)
                            .region(next.span().end(), text.length())
                            .lookingAt();
                    return settle(next, senses)
                            .filter(s -> next(next, QUALIFIES).stream()
                                    .flatMap(n -> sensesOf(n).stream())
                                    .anyMatch(o -> gazetteer.contains(o, s)))
                            .or(() -> list ? Optional.empty() : gazetteer.one(senses));
                })
                .filter(container -> container.type().equals(Terms.cg("Country"))
                        || container.type().equals(Terms.cg("Subdivision")));
    }

    /** In "Victoria, Queensland and Tasmania", the Victoria that is of the same class and country as the others. */
    private Optional<Entity> amongFellows(Mention mention, List<Entity> senses) {
        List<Mention> fellows = new ArrayList<>();
        for (Optional<Mention> m = next(mention, LISTS);
                m.isPresent() && fellows.size() < 5;
                m = next(m.get(), LISTS)) {
            fellows.add(m.get());
        }
        for (Optional<Mention> m = previous(mention, LISTS);
                m.isPresent() && fellows.size() < 10;
                m = previous(m.get(), LISTS)) {
            fellows.add(m.get());
        }
        List<Long> votes = senses.stream()
                .map(sense -> fellows.stream()
                        .filter(fellow -> !fellow.name().equals(mention.name())
                                && leading(sensesOf(fellow)).stream().anyMatch(other -> areFellows(sense, other)))
                        .count())
                .toList();
        long most = votes.stream().max(Long::compare).orElse(0L);
        return most > 0 && Collections.frequency(votes, most) == 1
                ? Optional.of(senses.get(votes.indexOf(most)))
                : Optional.empty();
    }

    /** A fellow that is plainly a country does not vote as the town of that name. */
    private static List<Entity> leading(List<Entity> senses) {
        return senses.stream().anyMatch(Gazetteer::isMajor)
                ? senses.stream().filter(Gazetteer::isMajor).toList()
                : senses;
    }

    private static boolean areFellows(Entity one, Entity other) {
        String country = Terms.GN + "countryCode";
        return one.type().equals(other.type())
                && (Gazetteer.isMajor(one) || one.values(country).equals(other.values(country)));
    }

    private List<Entity> sensesOf(Mention mention) {
        return gazetteer.senses(mention.name());
    }

    private Optional<Mention> next(Mention mention, Pattern gap) {
        return Optional.ofNullable(byStart.ceilingEntry(mention.span().end()))
                .map(Map.Entry::getValue)
                .filter(next -> parts(gap, mention, next));
    }

    private Optional<Mention> previous(Mention mention, Pattern gap) {
        return Optional.ofNullable(byStart.lowerEntry(mention.span().start()))
                .map(Map.Entry::getValue)
                .filter(previous -> parts(gap, previous, mention));
    }

    private boolean parts(Pattern gap, Mention first, Mention second) {
        int from = first.span().end();
        int to = second.span().start();
        return from < to
                && to - from <= LONGEST_GAP
                && gap.matcher(text).region(from, to).matches();
    }
}
