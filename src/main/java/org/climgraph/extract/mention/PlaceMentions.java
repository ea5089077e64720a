package org.climgraph.extract.mention;

import java.util.List;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** The rules that only places need: parts of places, unlisted places, and names that merely contain one. */
final class PlaceMentions {
    private static final String PLACE = Terms.cg("Place");

    private final Schema schema;

    private final Naming naming;

    PlaceMentions(Schema schema, Naming naming) {
        this.schema = schema;
        this.naming = naming;
    }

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
                && (");.".contains(next.text())
                        || next.text().matches("\\d{5}")
                        || (next.is(",") && sentence.at(to + 1).text().matches("USA?|U|United")));
    }

    void refine(Reading reading, String text) {
        Sentence sentence = reading.sentence();
        List<Hit> hits = reading.main();
        int free = 0;
        for (Hit hit : hits) {
            if (schema.isA(hit.type(), PLACE) && namesSomethingElse(hit, hits, sentence)) {
                reading.remove(hit);
            } else if (schema.isA(hit.type(), PLACE)) {
                Hit whole = withDirection(hit, sentence, free, text);
                int comma = whole.from() - 1;
                int from = ProperNames.runStart(sentence, comma);
                if (isSiteBefore(whole, sentence, from, free)) {
                    reading.put(new Hit(from, comma, sentence.span(from, comma).of(text), PLACE));
                }
                if (!whole.equals(hit)) {
                    reading.put(whole);
                    reading.nest(hit);
                }
            }
            free = hit.to();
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
                        && sentence.at(hit.from() - 3).is("/")
                        && next.is("/"));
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

    /** "Southern Madagascar", but not "south of Madagascar", which lies outside it. */
    private static Hit withDirection(Hit hit, Sentence sentence, int free, String text) {
        int from = hit.from();
        while (from > free && Words.DIRECTION.has(sentence.at(from - 1))) {
            from--;
            if (sentence.joinsAt(from - 1) && Words.DIRECTION.has(sentence.at(from - 2))) {
                from -= 2;
            }
        }
        return from == hit.from()
                ? hit
                : new Hit(
                        from,
                        hit.to(),
                        sentence.span(from, hit.from()).of(text) + " " + hit.name(),
                        Terms.cg("Region"));
    }

    /** "at Kiruna, Sweden" or "(Some Company, Kiruna, Sweden)", as long as the two do not begin a list. */
    private static boolean isSiteBefore(Hit container, Sentence sentence, int from, int free) {
        int comma = container.from() - 1;
        int next = sentence.at(container.to()).is(",") ? container.to() + 1 : container.to();
        boolean country = container.type().equals(Terms.cg("Country"));
        boolean list = (country && sentence.at(next).isCapitalised()) || Words.CONJUNCTION.has(sentence.at(next));
        Token before = sentence.at(from - 1);
        boolean address = before.is(",")
                && from - 1 > free
                && (sentence.at(from - 2).isCapitalised()
                        || sentence.at(from - 2).is("."));
        return sentence.at(comma).is(",")
                && from < comma
                && from >= free
                && !list
                && (country || container.type().equals(Terms.cg("Subdivision")))
                && (address || (Words.LOCATIVE.has(before) && !before.is("of")));
    }
}
