package org.climgraph.extract.mention;

import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;

/** Learns the names of unlisted places from what is written after them: "at Kiruna, Sweden", "Minqin County". */
record Sites(Schema schema) {
    private static final String PLACE = Terms.cg("Place");
    /** A longer name is a body's, as with "Coastal Air Quality Management District". */
    private static final int LONGEST_DIVISION = 3;

    void learn(Reading reading, Glossary learnt, String text) {
        beforeContainers(reading, learnt, text);
        divisions(reading, learnt, text);
    }

    private static void divisions(Reading reading, Glossary learnt, String text) {
        Sentence sentence = reading.sentence();
        for (int head = 1; head < sentence.tokens().size(); head++) {
            if (Words.DIVISION.has(sentence.at(head)) && ProperNames.isCapitalisedAsAName(sentence, head)) {
                int from = ProperNames.runStart(sentence, head);
                if (from > 0
                        && from < head
                        && head - from <= LONGEST_DIVISION
                        && reading.within(from, head + 1).isEmpty()
                        && !Words.DIRECTION.has(sentence.at(head - 1))
                        && !ProperNames.isNameWord(sentence.at(head + 1))) {
                    String name = sentence.span(from, head + 1).of(text);
                    reading.put(new Hit(from, head + 1, name, PLACE));
                    learnt.add(sentence.span(from, head).of(text), name, PLACE);
                }
            }
        }
    }

    private void beforeContainers(Reading reading, Glossary learnt, String text) {
        Sentence sentence = reading.sentence();
        for (Hit hit : reading.main()) {
            boolean country = hit.type().equals(Terms.cg("Country"));
            int comma = PlaceMentions.directionsStart(reading, hit) - 1;
            if ((country || hit.type().equals(Terms.cg("Subdivision")))
                    && sentence.at(comma).is(",")) {
                int from = ProperNames.runStart(sentence, comma);
                if (from < comma
                        && reading.within(from, comma).isEmpty()
                        && !goesOnAsAList(sentence, hit.to(), country)
                        && !ProperNames.isNameWord(sentence.at(hit.to()))
                        && isPlaced(reading, from)) {
                    String name = sentence.span(from, comma).of(text);
                    reading.put(new Hit(from, comma, name, PLACE));
                    learnt.add(name, name, PLACE);
                }
            }
        }
    }

    private static boolean goesOnAsAList(Sentence sentence, int to, boolean country) {
        Token next = sentence.at(sentence.at(to).is(",") ? to + 1 : to);
        return Words.CONJUNCTION.has(next) || (country && sentence.at(to).is(",") && next.isCapitalised());
    }

    /** After "in" or "at", or after a maker or institution in an address. */
    private boolean isPlaced(Reading reading, int from) {
        Sentence sentence = reading.sentence();
        Token before = sentence.at(from - 1);
        Hit earlier = reading.at(from - 2);
        boolean address = (before.is(",") || before.is(";"))
                && (sentence.at(from - 2).isCapitalised()
                        || sentence.at(from - 2).is(".")
                        || sentence.at(from - 2).is(")"))
                && (earlier == null || !schema.isA(earlier.type(), PLACE));
        return address || (Words.LOCATIVE.has(before) && !before.is("of"));
    }
}
