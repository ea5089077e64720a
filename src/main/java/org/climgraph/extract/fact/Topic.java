package org.climgraph.extract.fact;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Words;
import org.climgraph.model.Mention;

/**
 * The named subject of a sentence, which the next one may take up as "It" or "The model".
 *
 * @param sentence where it is named
 * @param age how many sentences have taken it up
 */
record Topic(Mention mention, Sentence sentence, int age) {
    private static final int OLDEST = 2;

    static Optional<Topic> of(Sentence sentence, List<Phrase> phrases, Syntax syntax, Naming naming) {
        return phrases.stream()
                .filter(phrase -> syntax.opensSentence(phrase) && syntax.standsAlone(phrase))
                .findFirst()
                .filter(phrase -> !phrase.isList() && naming.style(phrase.type()) == Naming.Style.IDENTIFIER)
                .map(phrase -> new Topic(phrase.members().get(0), sentence, 0));
    }

    Topic older() {
        return new Topic(mention, sentence, age + 1);
    }

    /** The line with this topic in place of the words that refer back to it, if it opens with such words. */
    Optional<Line> resume(Sentence next, Line line, Naming naming) {
        int length = 0;
        if (line.at(0).is("it") && !line.items().stream().anyMatch(item -> item.is("that"))) {
            length = 1;
        } else if ((line.at(0).is("the") || line.at(0).is("this"))
                && naming.accompanies(line.at(1).word(), mention.type())
                && line.at(1).word().equals(Words.singular(line.at(1).word()))) {
            length = 2;
        }
        Item verb = line.at(length);
        if (length == 0
                || age >= OLDEST
                || !next.passage().equals(sentence.passage())
                || !(verb.isVerbal() || verb.isAdverb())) {
            return Optional.empty();
        }
        List<Item> items = new ArrayList<>(List.of(Item.of(mention)));
        items.addAll(line.items().subList(length, line.size()));
        return Optional.of(new Line(items));
    }
}
