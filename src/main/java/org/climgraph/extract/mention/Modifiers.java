package org.climgraph.extract.mention;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.jspecify.annotations.Nullable;

/** Tells which words of one paper can stand before the head of a common name. */
final class Modifiers {
    /**
     * One word, compound or name.
     *
     * @param known whether the ontology has it as a modifier; otherwise it is only some noun
     */
    record Part(int from, int to, String name, boolean known) {}

    private final Naming naming;
    private final ListedNames listed;
    private final Glossary glossary;
    /** The words that the paper uses as whole noun phrases, as in "of the lake is". */
    private final Set<String> nouns = new HashSet<>();

    Modifiers(Naming naming, ListedNames listed, Glossary glossary, List<Reading> readings) {
        this.naming = naming;
        this.listed = listed;
        this.glossary = glossary;
        readings.forEach(reading -> noteNouns(reading.sentence()));
    }

    private void noteNouns(Sentence sentence) {
        for (int i = 1; i < sentence.tokens().size(); i++) {
            Token before = sentence.at(i - 1);
            Token next = sentence.at(i + 1);
            if ((before.is("of") || Words.DETERMINER.has(before))
                    && (next.is(".") || next.is("of") || next.is("in") || Words.BE.has(next))) {
                nouns.add(Words.singular(sentence.at(i).lower()));
            }
        }
    }

    /** The modifier for a class that ends at an index, if there is one. */
    @Nullable
    Part before(Reading reading, int to, String type) {
        Sentence sentence = reading.sentence();
        Token token = sentence.at(to - 1);
        Hit hit = reading.at(to - 1);
        if (!token.isWord()) {
            return null;
        }
        if (hit != null) {
            // In a table, a capital begins the next cell.
            boolean cell = naming.style(hit.type()) == Naming.Style.COMMON
                    && ProperNames.isCapitalisedAsAName(sentence, hit.from());
            return !cell
                            && hit.to() == to
                            && !sentence.joinsAt(hit.from() - 1)
                            && naming.membersModify(hit.type(), type)
                    ? new Part(hit.from(), to, spelt(sentence, hit), true)
                    : null;
        }
        int from = sentence.compoundStart(to - 1);
        if (token.isCapitalised() && naming.modifies(token.text(), type)) {
            return new Part(to - 1, to, token.text(), true);
        }
        if (token.isCode()) {
            return glossary.at(sentence, from)
                    .filter(entry -> entry.type() == null
                            && from + 1 == to
                            && entry.words().size() == 1)
                    .map(entry -> new Part(from, to, entry.name(), false))
                    .orElse(null);
        }
        if (ProperNames.isCapitalisedAsAName(sentence, from)) {
            return null;
        }
        List<String> words = words(sentence, from, to);
        String name = String.join("-", words);
        if (naming.modifies(name, type) || words.stream().allMatch(word -> naming.modifies(word, type))) {
            return new Part(from, to, name, true);
        }
        return words.stream().allMatch(word -> isNoun(word) || naming.modifies(word, type))
                ? new Part(from, to, name, false)
                : null;
    }

    /** A name in full, so that "SST gradient" and "sea surface temperature gradient" are one thing. */
    private String spelt(Sentence sentence, Hit hit) {
        if (sentence.tokens().subList(hit.from(), hit.to()).stream().noneMatch(Token::isCode)) {
            return naming.style(hit.type()) == Naming.Style.PROPER
                    ? hit.name()
                    : Words.singular(String.join(" ", words(sentence, hit.from(), hit.to())));
        }
        return listed.of(hit.name()).stream()
                .filter(sense -> sense.entity().type().equals(hit.type()))
                .map(sense -> sense.entity().label())
                .findFirst()
                .orElse(hit.name());
    }

    private static List<String> words(Sentence sentence, int from, int to) {
        return sentence.tokens().subList(from, to).stream()
                .filter(Token::isWord)
                .map(Token::lower)
                .toList();
    }

    private boolean isNoun(String word) {
        return nouns.contains(word)
                && word.length() > 2
                && word.chars().allMatch(Character::isLetter)
                && !Words.isFunctionWord(word)
                && !Words.isVerb(word)
                && !word.endsWith("ing")
                && !Words.QUALIFIER.has(word)
                && !Words.CONTRAST.has(word)
                && !Words.GENERIC.has(word)
                && !Words.DIRECTION.has(word)
                && !Words.LIGHT_NOUN.has(word);
    }
}
