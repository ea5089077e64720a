package org.climgraph.extract.mention;

import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Entity;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** The rules that only places need: parts of places, and names that merely contain one. */
record PlaceMentions(Schema schema, Naming naming, Vocabulary vocabulary, ListedNames listed) {
    private static final String PLACE = Terms.cg("Place");
    private static final String REGION = Terms.cg("Region");

    /** Whether some words stand where a place would: after "in", in a list, or before a container. */
    static boolean standsAsAPlace(Sentence sentence, int from, int to) {
        Token before = sentence.at(from - 1);
        return Words.LOCATIVE.has(before)
                || before.is(",")
                || before.is("and")
                || Words.DIRECTION.has(before)
                || (sentence.at(to).is(",") && sentence.at(to + 1).isCapitalised())
                || (before.is("the") && Words.LOCATIVE.has(sentence.at(from - 2)));
    }

    /** Whether a code of two letters follows a town and ends an address, or comes before its country or postcode. */
    static boolean isStateInAddress(Sentence sentence, int from, int to) {
        Token town = sentence.at(from - 2);
        Token next = sentence.at(to);
        return to == from + 1
                && sentence.at(from).text().matches("[A-Z]{2}")
                && sentence.at(from - 1).is(",")
                && town.isCapitalised()
                && !town.isCode()
                && (");.:".contains(next.text())
                        || next.text().matches("\\d{5}")
                        || (next.is(",") && sentence.at(to + 1).text().matches("USA?|U|United")));
    }

    void refine(Reading reading, String text) {
        Sentence sentence = reading.sentence();
        List<Hit> hits = reading.main();
        for (Hit hit : hits) {
            if (!schema.isA(hit.type(), PLACE)) {
                continue;
            }
            int from = directionsStart(reading, hit);
            if (namesSomethingElse(hit, hits, sentence)) {
                reading.remove(hit);
            } else if (from < hit.from()) {
                reading.put(
                        new Hit(from, hit.to(), sentence.span(from, hit.from()).of(text) + " " + hit.name(), REGION));
                reading.nest(hit);
            } else if (hit.type().equals(REGION)) {
                wholeOf(hit, sentence).ifPresent(reading::nest);
            }
        }
    }

    /** A place can lend its name to an institution, a treaty, a disease or a sample such as "core/Peru/12". */
    private boolean namesSomethingElse(Hit hit, List<Hit> hits, Sentence sentence) {
        if (!sentence.at(hit.from()).isCapitalised()) {
            return false;
        }
        Token next = sentence.at(hit.to());
        boolean inCode = (next.is("/")
                        && (sentence.at(hit.to() + 1).hasDigit()
                                || sentence.at(hit.to() + 3).hasDigit()))
                || (sentence.at(hit.from() - 1).is("/")
                        && next.is("/")
                        && hits.stream().noneMatch(other -> other.to() == hit.from() - 1));
        boolean besideAPlace = hits.stream()
                        .anyMatch(other -> other.type().equals(Terms.cg("Country")) && other.from() == hit.to())
                || (hit.type().equals(Terms.cg("Country"))
                        && hits.stream()
                                .anyMatch(other -> other.to() == hit.from() && schema.isA(other.type(), PLACE)));
        int end = naming.accompanies(next.lower(), PLACE) ? hit.to() + 1 : hit.to();
        return inCode
                || Words.NAMED_AFTER_PLACES.has(next)
                || (!besideAPlace && ProperNames.isPartOfLongerName(sentence, hit.from(), end));
    }

    /** Where the directions of "southern Madagascar" begin; "south of Madagascar" lies outside it, and has none. */
    static int directionsStart(Reading reading, Hit hit) {
        Sentence sentence = reading.sentence();
        int from = hit.from();
        while (reading.at(from - 1) == null && Words.DIRECTION.has(sentence.at(from - 1))) {
            from--;
            if (sentence.joinsAt(from - 1) && Words.DIRECTION.has(sentence.at(from - 2))) {
                from -= 2;
            }
        }
        return from;
    }

    /** The listed place at the end of a region's name, where the region is a part of it: "Northeast China". */
    private Optional<Hit> wholeOf(Hit region, Sentence sentence) {
        for (int at = region.from() + 1; at < region.to(); at++) {
            for (ListedNames.Match match : listed.at(sentence, at)) {
                Sense whole = match.senses().get(0);
                if (match.to() == region.to() && isPart(region, whole.entity(), sentence, at)) {
                    return Optional.of(new Hit(
                            at, match.to(), whole.name().text(), whole.entity().type()));
                }
            }
        }
        return Optional.empty();
    }

    /** A region with a name of its own, such as "Southeast Asia", does not speak of its continent. */
    private boolean isPart(Hit region, Entity whole, Sentence sentence, int start) {
        List<Sense> senses = listed.of(region.name());
        if (senses.isEmpty()) {
            return schema.isA(whole.type(), PLACE)
                    && sentence.tokens().subList(region.from(), start).stream().allMatch(Words.DIRECTION::has);
        }
        return (whole.type().equals(Terms.cg("Country"))
                        || !sentence.at(region.from()).isCapitalised())
                && senses.stream()
                        .anyMatch(sense -> vocabulary.ancestors(sense.entity()).contains(whole));
    }
}
