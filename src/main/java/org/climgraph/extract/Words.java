package org.climgraph.extract;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Properties;

/** The classes of English words that the rules tell apart, listed in {@code words.properties}. */
public enum Words {
    DETERMINER,
    PREPOSITION,
    CONJUNCTION,
    SUBORDINATOR,
    PRONOUN,
    RELATIVE,
    BE,
    AUXILIARY,
    ADVERB,
    VERB,
    CONTROL,
    LIGHT_NOUN,
    EXAMPLE,
    NEGATION,
    HEDGE,
    CONDITION,
    OWN_WORK,
    SOURCE,
    LOCATIVE,
    DIRECTION,
    DIVISION,
    GENERIC,
    QUALIFIER,
    MONTH,
    NAMED_AFTER_PLACES,
    NAMED_AFTER_HAZARDS,
    NOT_A_NAME,
    CONTRAST;

    private final ImmutableSet<String> words = ImmutableSet.copyOf(
            Lists.ALL.getProperty(name().toLowerCase(Locale.ROOT), "").split("\\s+"));

    /** Whether a lower-case word is of this class. */
    public boolean has(String word) {
        return words.contains(word);
    }

    public boolean has(Token token) {
        return has(token.lower());
    }

    /** Whether a lower-case word only does grammatical work, and so ends a noun phrase. */
    public static boolean isFunctionWord(String word) {
        return DETERMINER.has(word)
                || PREPOSITION.has(word)
                || CONJUNCTION.has(word)
                || SUBORDINATOR.has(word)
                || PRONOUN.has(word)
                || RELATIVE.has(word)
                || BE.has(word)
                || AUXILIARY.has(word)
                || ADVERB.has(word);
    }

    /** Whether a lower-case word is a form of a listed verb. */
    public static boolean isVerb(String word) {
        return VERB.has(word) || VERB.has(singular(word)) || (word.length() > 4 && word.endsWith("ed"));
    }

    /** Whether a token cannot go on the noun phrase before it. */
    public static boolean endsNounPhrase(Token next) {
        return !next.isWord() || isFunctionWord(next.lower()) || isVerb(next.lower());
    }

    /** A word without its regular plural or third-person ending. */
    public static String singular(String word) {
        int length = word.length();
        if (length < 4 || !word.endsWith("s") || word.endsWith("ss") || word.endsWith("is") || word.endsWith("us")) {
            return word;
        }
        if (word.endsWith("ies")) {
            return word.substring(0, length - 3) + "y";
        }
        boolean sibilant =
                word.endsWith("xes") || word.endsWith("sses") || word.endsWith("ches") || word.endsWith("shes");
        return word.substring(0, length - (sibilant ? 2 : 1));
    }

    private static final class Lists {
        static final Properties ALL = load();

        private static Properties load() {
            try (InputStream in =
                    Resources.getResource(Words.class, "words.properties").openStream()) {
                Properties lists = new Properties();
                lists.load(in);
                return lists;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
