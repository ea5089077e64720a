package org.climgraph.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Words;
import org.climgraph.model.Attribute;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/**
 * Mints events. A named one is the same in every paper. An unnamed one belongs to its paper, and within the paper is told
 * from others of its type by its years and its place.
 */
final class EventLinker {
    private static final String YEARS = "(1[5-9]\\d\\d|20\\d\\d)(?:\\s*(?:[-–—/]|to)\\s*(\\d{4}|\\d\\d))?(?!\\w)";
    private static final Pattern BEFORE =
            Pattern.compile("(?<![\\w–/-])(?<!(?:[Ss]ince|after|before|until|by|from|to|and) )" + YEARS
                    + "(?:\\s+\\p{Lu}[\\p{L}-]+){0,3}\\s+$");
    private static final Pattern AFTER = Pattern.compile(
            "^(?:\\s+events?)?(?:\\s+(?:in|over|across|of|hit|struck|\\w+ed(?:\\s+in)?)(?:\\s+the)?(?:\\s+(?:\\p{Lu}[\\p{L}-]+|\\w+ern|central)){1,3})?\\s+(?:of|in|during|from(?= \\d+ to))\\s+(?:\\p{Lu}\\p{L}+\\s+)?"
                    + YEARS);
    private static final Pattern AND = Pattern.compile(",?\\s+and\\s+(?:(?:in|over)\\s+)?(?:the\\s+)?");
    private static final int PLACE_REACH = 120;

    private final Naming naming;
    private final PlaceLinker placeLinker;
    private final String text;
    private final String paper;
    private final List<Sentence> sentences;
    private final NavigableMap<Integer, Mention> places = new TreeMap<>();

    EventLinker(
            Schema schema,
            Naming naming,
            PlaceLinker placeLinker,
            Document document,
            List<Sentence> sentences,
            List<Mention> mentions) {
        this.placeLinker = placeLinker;

        this.naming = naming;
        this.text = document.text();
        this.paper = document.textHash().substring(0, 16);
        this.sentences = sentences;
        mentions.stream()
                .filter(mention -> schema.isA(mention.type(), Terms.cg("Place")))
                .forEach(place -> places.put(place.span().start(), place));
    }

    Entity link(Mention event) {
        String words = event.text().replaceAll("\\s+", " ");
        if (isNamed(words, event.name())) {
            return new Entity(Ids.mint(Terms.cg("Event"), words), event.type(), List.of(Name.of(words)), List.of());
        }
        Span sentence = Sentence.around(sentences, event.span()).span().union(event.span());
        List<String> particulars = new ArrayList<>();
        List<Attribute> attributes = new ArrayList<>();
        placeOf(event, sentence).ifPresent(place -> particulars.add(labelOfList(place)));
        Matcher before =
                BEFORE.matcher(text).region(sentence.start(), event.span().start());
        Matcher after = AFTER.matcher(text).region(event.span().end(), sentence.end());
        Matcher years = before.find() ? before : after.find() ? after : null;
        if (years != null) {
            int first = Integer.parseInt(years.group(1));
            int last = years.group(2) == null ? first : lastYear(first, Integer.parseInt(years.group(2)));
            particulars.add(first == last ? years.group(1) : first + "–" + last);
            attributes.add(Attribute.text(Terms.cg("period"), first + "/" + last));
            attributes.add(Attribute.integer(Terms.cg("startYear"), first));
            attributes.add(Attribute.integer(Terms.cg("endYear"), last));
        }
        String label = event.name() + (particulars.isEmpty() ? "" : " (" + String.join(", ", particulars) + ")");
        return new Entity("event/" + paper + "/" + Ids.key(label), event.type(), List.of(Name.of(label)), attributes);
    }

    /** Whether the words fit the ontology's pattern for the names of events, and are not just a type in capitals. */
    private boolean isNamed(String words, String type) {
        return !Ids.key(Words.singular(words)).equals(Ids.key(type))
                && naming.patterns().getOrDefault(Terms.cg("Event"), List.of()).stream()
                        .anyMatch(pattern -> pattern.matcher(words).matches());
    }

    private static int lastYear(int first, int written) {
        int last = written >= 100 ? written : first - first % 100 + written + (written < first % 100 ? 100 : 0);
        return Math.max(first, last);
    }

    /** The place under its listed name, however the paper spells it. "Floods in Kenya and Peru" are not those of Kenya. */
    private String labelOfList(Mention place) {
        Entity entity = placeLinker.link(place).entity();
        String label = entity == null ? place.name() : entity.label();
        int end = place.span().end();
        Map.Entry<Integer, Mention> next = places.ceilingEntry(end);
        return next != null && AND.matcher(text).region(end, next.getKey()).matches()
                ? label + " and " + labelOfList(next.getValue())
                : label;
    }

    /** The nearest place in the sentence, with those that follow the event before any comma first. */
    private Optional<Mention> placeOf(Mention event, Span sentence) {
        return places.subMap(sentence.start(), sentence.end()).values().stream()
                .filter(place -> sentence.contains(place.span()))
                .min(Comparator.comparingInt(place -> distance(event.span(), place.span())));
    }

    private int distance(Span event, Span place) {
        if (place.start() >= event.end()) {
            int comma = text.substring(event.end(), place.start()).contains(",") ? 2 * PLACE_REACH : 0;
            return place.start() - event.end() + comma;
        }
        return event.start() - place.end() <= 1 ? 0 : PLACE_REACH + event.start() - place.end();
    }
}
