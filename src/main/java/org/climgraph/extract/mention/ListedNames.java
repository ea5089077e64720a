package org.climgraph.extract.mention;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Sentence;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/**
 * Matches the vocabulary's names in a sentence, as whole words and in a letter case that suits each name. It remembers
 * what it has looked up, and so serves one paper.
 */
final class ListedNames {
    /** Below this many characters, case and word breaks are all that tell a name from other words. */
    private static final int SHORT = 5;

    /** From this many words, a name needs no capitals. */
    private static final int LONG = 4;

    private final Schema schema;
    private final Vocabulary vocabulary;
    private final Naming naming;
    private final Map<String, Boolean> begun = new HashMap<>();
    private final Map<List<String>, List<Sense>> bySpelling = new HashMap<>();

    /** The tokens up to {@code to} can mean these things, the likeliest first. */
    record Match(int to, List<Sense> senses) {}

    ListedNames(Schema schema, Vocabulary vocabulary, Naming naming) {
        this.naming = naming;
        this.schema = schema;
        this.vocabulary = vocabulary;
    }

    /** The names that begin at a token, the longest first. */
    List<Match> at(Sentence sentence, int from) {
        if (beginsNoName(sentence, from)) {
            return List.of();
        }
        List<Match> matches = new ArrayList<>();
        String key = "";
        for (int i = from; i < sentence.tokens().size(); i++) {
            Token token = sentence.at(i);
            if (!token.isWord()) {
                if (i == from || !mayBeInsideAName(sentence, i)) {
                    break;
                }
                continue;
            }
            boolean goesOn = isBegun(key + token.key());
            if (!goesOn && !(token.text().endsWith("s") && isBegun(key + Words.singular(token.key())))) {
                break;
            }
            List<Sense> senses = senses(key, sentence.tokens().subList(from, i + 1));
            if (!senses.isEmpty()) {
                boolean point = sentence.at(i + 1).is(".")
                        && sentence.at(i - 1).is(".")
                        && token.text().length() == 1;
                boolean bracket = i > from && sentence.at(i - 1).is("(");
                matches.add(0, new Match(point || bracket ? i + 2 : i + 1, senses));
            }
            key += token.key();
            if (!goesOn) {
                break;
            }
        }
        return matches;
    }

    /** "The" is no part of "the Netherlands", and such words are too many to look up. */
    private static boolean beginsNoName(Sentence sentence, int at) {
        String word = sentence.at(at).text();
        return (Words.DETERMINER.has(word) || Words.CONJUNCTION.has(word) || Words.BE.has(word) || word.equals("of"))
                && !sentence.joinsAt(at + 1);
    }

    /** What these words mean as a whole. */
    List<Sense> of(String words) {
        List<Token> tokens = Token.of(words);
        return tokens.isEmpty() ? List.of() : senses(join(tokens.subList(0, tokens.size() - 1), true), tokens);
    }

    private boolean isBegun(String key) {
        return begun.computeIfAbsent(key, vocabulary::hasNameStartingWith);
    }

    private List<Sense> senses(String keyBeforeLast, List<Token> written) {
        return bySpelling.computeIfAbsent(
                List.copyOf(Lists.transform(written, Token::text)), unused -> lookUp(keyBeforeLast, written));
    }

    private List<Sense> lookUp(String keyBeforeLast, List<Token> written) {
        Token last = written.get(written.size() - 1);
        List<Sense> senses = suiting(keyBeforeLast + last.key(), written);
        String singular = Words.singular(last.text());
        if (senses.isEmpty() && !singular.equals(last.text())) {
            List<Token> one = new ArrayList<>(written);
            one.set(one.size() - 1, Token.of(singular).get(0));
            return suiting(join(one, true), one).stream()
                    .filter(this::hasPlural)
                    .toList();
        }
        return senses;
    }

    private boolean hasPlural(Sense sense) {
        String name = sense.name().text();
        return !isPlace(sense)
                && (name.contains(" ") || Token.of(name).stream().allMatch(t -> t.isCode() || !t.isCapitalised()));
    }

    private List<Sense> suiting(String key, List<Token> written) {
        List<Sense> senses = vocabulary.senses(key);
        if (senses.isEmpty()) {
            return senses;
        }
        String letters = join(written, false);
        return senses.stream()
                .filter(sense -> schema.classes().contains(sense.entity().type()) && suits(sense, written, key))
                .sorted(Comparator.comparing((Sense sense) -> sense.name().ambiguous())
                        .thenComparing(sense ->
                                !join(Token.of(sense.name().text()), false).equals(letters))
                        .thenComparing(this::isPlace)
                        .thenComparing(sense ->
                                !sense.name().text().equals(sense.entity().label()))
                        .thenComparing(sense -> sense.entity().id()))
                .toList();
    }

    private boolean suits(Sense sense, List<Token> written, String key) {
        List<Token> name = Token.of(sense.name().text());
        // Many a province is called "Southern", and a paper means the direction.
        if ((has(written, ",") && !has(name, ","))
                || (isPlace(sense)
                        && sense.name().ambiguous()
                        && written.stream().allMatch(t -> !t.isWord() || Words.DIRECTION.has(t)))) {
            return false;
        }
        List<Token> nameWords = name.stream().filter(Token::isWord).toList();
        List<Token> words = written.stream().filter(Token::isWord).toList();
        // A bare quantity such as "100 km" may be a height as well as a resolution, and "2.5 m" is not "25 m".
        if (nameWords.get(0).isNumber()
                && (nameWords.size() <= 2 || !nameWords.get(0).is(words.get(0).lower()))) {
            return false;
        }
        boolean digits = key.chars().anyMatch(Character::isDigit);
        boolean listedCode = sense.entity()
                        .values(Terms.cg("identifier"))
                        .contains(sense.name().text())
                && !nameWords.get(0).isCapitalised();
        // A long code is no phrase, if it is written with hyphens or in capitals: "HIST-NAT", "historical-nat".
        if (listedCode
                && key.length() >= SHORT + 2
                && naming.style(sense.entity().type()) == Naming.Style.IDENTIFIER
                && words.size() > 1
                && written.size() == 2 * words.size() - 1
                && !has(written, "/")) {
            return true;
        }
        if (words.size() != nameWords.size()
                && !digits
                && (key.length() < SHORT + 2
                        || listedCode
                        || (isPlace(sense) && sense.name().ambiguous()))) {
            return false;
        }
        if (join(name, false).equals(join(written, false))) {
            return true;
        }
        boolean code = words.stream().anyMatch(Token::isCode);
        if (nameWords.size() > 2 || (nameWords.size() == 2 && key.length() > 2 * SHORT)) {
            return !(isPlace(sense) || naming.style(sense.entity().type()) == Naming.Style.IDENTIFIER)
                    || !nameWords.get(0).isCapitalised()
                    || words.stream().anyMatch(Token::isCapitalised)
                    || isSpeltOut(sense, words);
        }
        if (nameWords.stream().anyMatch(Token::isCode)) {
            return key.length() >= SHORT && (code || digits);
        }
        if (nameWords.stream().anyMatch(Token::isCapitalised)) {
            return words.get(0).isCapitalised() && key.length() >= SHORT && !(code && isPlace(sense));
        }
        return !code || digits;
    }

    /** Even in lower case, "moderate resolution imaging spectroradiometer" is too long to be a description. */
    private boolean isSpeltOut(Sense sense, List<Token> words) {
        return words.size() >= LONG
                && !words.stream().allMatch(Words.GENERIC::has)
                && naming.classOfHead(words.get(words.size() - 1).lower())
                        .filter(type -> naming.alike(type, sense.entity().type()))
                        .isPresent();
    }

    private boolean isPlace(Sense sense) {
        return schema.isA(sense.entity().type(), Terms.cg("Place"));
    }

    private static boolean mayBeInsideAName(Sentence sentence, int at) {
        Token mark = sentence.at(at);
        // As in "CESM1(BGC)".
        boolean variant = mark.is("(")
                && sentence.at(at - 1).touches(mark)
                && sentence.at(at - 1).hasDigit()
                && sentence.at(at + 2).is(")");
        return variant || mark.isHyphen() || mark.isApostrophe() || "/.,&+×".contains(mark.text());
    }

    private static boolean has(List<Token> tokens, String mark) {
        return tokens.stream().anyMatch(token -> token.is(mark));
    }

    private static String join(List<Token> tokens, boolean asKey) {
        return tokens.stream()
                .filter(Token::isWord)
                .map(token -> asKey ? token.key() : token.text().replace(".", ""))
                .collect(Collectors.joining());
    }
}
