package org.climgraph.extract.mention;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.extract.mention.Modifiers.Part;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/**
 * Finds one paper's names in ordinary words that no list has: "firn temperature", "the width of the jet". The
 * ontology's modifiers make a name at once, and other nouns only if the paper repeats the phrase.
 */
record CommonNames(Schema schema, Naming naming, Modifiers modifiers) {
    private static final int MOST_MODIFIERS = 4;
    private static final int REPEATED = 2;

    private record Option(Hit hit, boolean sure) {}

    void addTo(List<Reading> readings) {
        Map<Reading, List<Option>> found = new LinkedHashMap<>();
        Multiset<String> counts = HashMultiset.create();
        for (Reading reading : readings) {
            List<Option> options = new ArrayList<>();
            for (int last = reading.sentence().tokens().size() - 1; last >= 0; last--) {
                options.addAll(around(reading, last));
            }
            options.forEach(option -> counts.add(Ids.key(option.hit().name())));
            found.put(reading, options);
        }
        // The last head of a phrase is its own, and takes all the modifiers that it can.
        found.forEach((reading, options) -> {
            int free = Integer.MAX_VALUE;
            for (Option option : options) {
                Hit hit = option.hit();
                if (hit.to() <= free && (option.sure() || counts.count(Ids.key(hit.name())) >= REPEATED)) {
                    add(hit, reading);
                    free = hit.from();
                }
            }
        });
    }

    /** The names inside a phrase stay as nested ones; but facts are about an event, so its phrase is the nested one. */
    private void add(Hit phrase, Reading reading) {
        List<Hit> inner = reading.within(phrase.from(), phrase.to());
        if (inner.stream().anyMatch(hit -> schema.isA(hit.type(), Terms.cg("Event")))) {
            reading.nest(phrase);
        } else {
            inner.stream()
                    .filter(hit -> naming.style(hit.type()) != Naming.Style.LISTED)
                    .forEach(reading::nest);
            reading.put(phrase);
        }
    }

    /** The phrases that a token is the head of, the longest first. */
    private List<Option> around(Reading reading, int last) {
        Sentence sentence = reading.sentence();
        String word = Words.singular(sentence.at(last).lower());
        Optional<String> strong = naming.classOfHead(word).filter(type -> naming.style(type) == Naming.Style.COMMON);
        String type = strong.or(() -> naming.classOfWeakHead(word)).orElse(null);
        Hit own = reading.at(last);
        if (type == null
                || (own != null && (own.to() != last + 1 || !own.type().equals(type)))
                || !mayEndAt(sentence, last, type)
                || ProperNames.isCapitalisedAsAName(sentence, own == null ? last : own.from())) {
            return List.of();
        }
        Hit head = own == null ? new Hit(last, last + 1, word, type) : own;
        List<Option> options = compounds(reading, head, strong.isPresent());
        if (options.isEmpty() && own == null && sentence.at(last + 1).is("of")) {
            withComplement(reading, head).ifPresent(hit -> options.add(new Option(hit, false)));
        }
        return options;
    }

    private List<Option> compounds(Reading reading, Hit head, boolean strong) {
        boolean listed = head.equals(reading.at(head.from()));
        // In "vertical temperature profile" it is the profile that is vertical.
        boolean measurable = strong && Words.endsNounPhrase(reading.sentence().at(head.to()));
        List<Part> parts = partsBefore(reading, head.from(), head.type());
        List<Option> options = new ArrayList<>();
        if (restates(reading, parts, head)) {
            return options;
        }
        for (int count = parts.size(); count > 0; count--) {
            List<Part> taken = parts.subList(parts.size() - count, parts.size());
            boolean known = taken.stream().allMatch(Part::known);
            // "Surface precipitation" is the listed thing, and a "vertical gradient" may be of anything.
            boolean telling = taken.stream()
                    .anyMatch(part -> part.known()
                            && !(listed && Words.GENERIC.has(part.name()))
                            && (measurable || !Words.CONTRAST.has(part.name())));
            if (telling ? known || !listed : measurable && !listed) {
                Hit phrase = head.over(taken.get(0).from(), head.to(), name(taken) + " " + head.name());
                options.add(new Option(phrase, known));
            }
        }
        return options;
    }

    /** "Ozone mixing ratio" and "SST anomaly" are the listed ozone and SST. */
    private static boolean restates(Reading reading, List<Part> parts, Hit head) {
        return parts.stream()
                .filter(part -> Words.LIGHT_NOUN.has(head.name()) || part.name().endsWith(head.name()))
                .map(part -> reading.at(part.from()))
                .anyMatch(hit -> hit != null && hit.type().equals(head.type()));
    }

    /** Whether a head ends its phrase, or only a word for its data follows: not "volume" in "volume mixing ratio". */
    private boolean mayEndAt(Sentence sentence, int head, String type) {
        Token next = sentence.at(head + 1);
        // Before an article or a noun, "transports" is a verb.
        if (sentence.joinsAt(head + 1) || Words.DETERMINER.has(next)) {
            return false;
        }
        String word = sentence.at(head).lower();
        return Words.endsNounPhrase(next)
                || next.lower().endsWith("ly")
                || Words.LIGHT_NOUN.has(next)
                || (Words.singular(word).equals(word)
                        && (next.isNumber() || next.lower().endsWith("s") || naming.accompanies(next.lower(), type)));
    }

    /** "The strength of the Gulf Stream" is "Gulf Stream strength". */
    private Optional<Hit> withComplement(Reading reading, Hit head) {
        Sentence sentence = reading.sentence();
        int from = sentence.at(head.to() + 1).is("the") ? head.to() + 2 : head.to() + 1;
        int to = from;
        while (!Words.endsNounPhrase(sentence.at(to)) || sentence.joinsAt(to)) {
            to++;
        }
        String last = sentence.at(to - 1).lower();
        boolean counted = reading.at(to - 1) == null
                && !Words.singular(last).equals(last)
                && head.name().equals("number");
        List<Part> parts = partsBefore(reading, counted ? to - 1 : to, head.type());
        if (parts.isEmpty()
                || parts.get(0).from() != from
                || parts.stream().noneMatch(Part::known)
                || restates(reading, parts, head)) {
            return Optional.empty();
        }
        String name = counted ? head.name() + " of " + name(parts) + " " + last : name(parts) + " " + head.name();
        return Optional.of(head.over(head.from(), to, name));
    }

    private List<Part> partsBefore(Reading reading, int to, String type) {
        List<Part> parts = new ArrayList<>();
        Part part = modifiers.before(reading, to, type);
        while (part != null && parts.size() < MOST_MODIFIERS) {
            parts.add(0, part);
            part = modifiers.before(reading, part.from(), type);
        }
        return parts;
    }

    private static String name(List<Part> parts) {
        return String.join(" ", parts.stream().map(Part::name).toList());
    }
}
