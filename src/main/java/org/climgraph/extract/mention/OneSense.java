package org.climgraph.extract.mention;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;

/** Carries through a paper what one of its sentences shows some words to mean. */
record OneSense(Schema schema, Naming naming, ListedNames listed, Glossary learnt) {
    /** Adds the ambiguous nouns and codes that a neighbour bore out, as "profile" does for "pressure". */
    void learn(List<Reading> readings, String text) {
        Set<String> seen = new HashSet<>();
        for (Reading reading : readings) {
            for (Hit hit : reading.main()) {
                String words = reading.sentence().span(hit.from(), hit.to()).of(text);
                boolean lasting = naming.style(hit.type()) == Naming.Style.COMMON
                        || (reading.sentence().at(hit.from()).isCode() && !schema.isA(hit.type(), Terms.cg("Place")));
                if (lasting && seen.add(words) && isAmbiguous(words)) {
                    learnt.add(words, hit.name(), hit.type());
                }
            }
        }
    }

    private boolean isAmbiguous(String words) {
        List<Sense> senses = listed.of(words);
        return !senses.isEmpty() && senses.get(0).name().ambiguous();
    }

    void carry(Reading reading) {
        Sentence sentence = reading.sentence();
        for (int at = 0; at < sentence.tokens().size(); at = sentence.compoundEnd(at)) {
            int from = at;
            if (reading.at(from) == null) {
                learnt.at(sentence, from)
                        .map(entry -> new Hit(
                                from, from + entry.words().size(), entry.name(), Objects.requireNonNull(entry.type())))
                        .filter(hit -> fits(hit, sentence))
                        .ifPresent(reading::putIfFree);
            }
        }
    }

    private boolean fits(Hit hit, Sentence sentence) {
        Token first = sentence.at(hit.from());
        Token before = sentence.at(hit.from() - 1);
        if (sentence.joinsAt(hit.to())) {
            return false;
        }
        if (schema.isA(hit.type(), Terms.cg("Place"))) {
            return first.isCapitalised() && !ProperNames.isAuthor(sentence, hit.from(), hit.to(), true);
        }
        // After another noun, as in "grazing pressure", it is another thing.
        return first.isCode()
                || ((Words.endsNounPhrase(before) || Words.QUALIFIER.has(before))
                        && Words.endsNounPhrase(sentence.at(hit.to()))
                        && !sentence.at(hit.to()).is("of")
                        && !ProperNames.isCapitalisedAsAName(sentence, hit.from()));
    }
}
