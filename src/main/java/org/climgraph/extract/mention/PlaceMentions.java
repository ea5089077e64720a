package org.climgraph.extract.mention;

import java.util.ArrayList;
import java.util.List;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** The rules that only places need: parts of places, unlisted places, and names that merely contain one. */
final class PlaceMentions {
    private static final String PLACE = Terms.cg("Place");

    private final Schema schema;

    PlaceMentions(Schema schema) {
        this.schema = schema;
    }

    /** The hits of a sentence, in order, with those of places refined. */
    List<Hit> refine(List<Hit> hits, Sentence sentence, String text) {
        List<Hit> refined = new ArrayList<>();
        int free = 0;
        for (Hit hit : hits) {
            if (!schema.isA(hit.type(), PLACE)) {
                refined.add(hit);
            } else if (!sentence.at(hit.from()).isCapitalised()
                    || !ProperNames.isPartOfLongerName(sentence, hit.from(), hit.to())) {
                Hit whole = withDirection(hit, sentence, free, text);
                int comma = whole.from() - 1;
                int from = ProperNames.runStart(sentence, comma);
                if (isSiteBefore(whole, sentence, from, free)) {
                    refined.add(new Hit(from, comma, sentence.span(from, comma).of(text), PLACE));
                }
                refined.add(whole);
            }
            free = hit.to();
        }
        return refined;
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

    /** "at Kiruna, Sweden", as long as the two do not begin a list. */
    private boolean isSiteBefore(Hit container, Sentence sentence, int from, int free) {
        int comma = container.from() - 1;
        int next = sentence.at(container.to()).is(",") ? container.to() + 1 : container.to();
        boolean list = sentence.at(next).isCapitalised() || Words.CONJUNCTION.has(sentence.at(next));
        return sentence.at(comma).is(",")
                && from < comma
                && from >= free
                && !list
                && (container.type().equals(Terms.cg("Country"))
                        || container.type().equals(Terms.cg("Subdivision")))
                && Words.LOCATIVE.has(sentence.at(from - 1))
                && !sentence.at(from - 1).is("of");
    }
}
