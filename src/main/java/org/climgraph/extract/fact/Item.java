package org.climgraph.extract.fact;

import org.climgraph.extract.Words;
import org.climgraph.model.Mention;
import org.jspecify.annotations.Nullable;

/** One unit of a {@link Line}: a lower-case word or compound, a mark, or a whole mention, whose word is empty.
 *
 * @param kind a mention such as "global climate model", which can be an end of a fact and is otherwise just its last word
 */
record Item(
        String word, @Nullable Mention mention, @Nullable Mention kind) {
    Item(String word, @Nullable Mention mention) {
        this(word, mention, null);
    }

    static final Item EDGE = new Item(".", null);

    static Item of(Mention mention) {
        return new Item("", mention);
    }

    boolean is(String other) {
        return word.equals(other);
    }

    boolean is(Words kind) {
        return kind.has(word);
    }

    boolean isMention() {
        return mention != null;
    }

    /** Whether it is a mention in ordinary words, which may describe a name: "the sea ice model CICE". */
    boolean isDescription() {
        return mention != null && Character.isLowerCase(mention.text().charAt(0));
    }

    /** Whether it is a name that no rule knows, such as "woa2018". */
    boolean isCode() {
        return word.length() > 3
                && Character.isLetter(word.charAt(0))
                && word.chars().anyMatch(Character::isDigit);
    }

    boolean isAdverb() {
        return is(Words.ADVERB) || (word.length() > 5 && word.endsWith("ly") && !is(Words.LIGHT_NOUN));
    }

    /** Whether it surely is a verb, or is one of the words that go before a verb. */
    boolean isVerbal() {
        return is(Words.BE) || is(Words.AUXILIARY) || (Words.isVerb(word) && !is(Words.LIGHT_NOUN));
    }

    /** Whether it can stand between a determiner and its noun. */
    boolean isModifier() {
        if (isMention() || is("'s") || is("/") || is("°")) {
            return true;
        }
        return word.chars().anyMatch(Character::isLetterOrDigit)
                && !Words.isFunctionWord(word)
                && (!isVerbal() || word.endsWith("ed"));
    }
}
