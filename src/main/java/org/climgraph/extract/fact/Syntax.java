package org.climgraph.extract.fact;

import java.util.BitSet;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Words;
import org.climgraph.model.Terms;

/** The little English grammar that cues rely on: where a noun phrase ends, and whose verb a verb is. */
final class Syntax {
    private static final String PLACE = Terms.cg("Place");
    private static final int MOST_MODIFIERS = 5;
    private static final int LONGEST_INSERT = 25;

    private final Line line;
    private final Naming naming;

    Syntax(Line line, Naming naming) {
        this.line = line;
        this.naming = naming;
    }

    Line line() {
        return line;
    }

    /** Whether the word at an index only restates a phrase, as "model" and "output" do in "CESM2 model output". */
    boolean restates(int index, Phrase phrase) {
        // "The Greenland simulation" is not Greenland.
        return (line.at(index).is(Words.LIGHT_NOUN) && !naming.alike(phrase.type(), PLACE))
                || naming.accompanies(line.at(index).word(), phrase.type());
    }

    /** The indexes at which the noun phrase that a phrase heads may end. */
    BitSet ends(Phrase phrase) {
        BitSet ends = new BitSet();
        ends.set(phrase.to());
        for (int i = phrase.to(); i < phrase.to() + MOST_MODIFIERS && continuesNoun(i, phrase); i++) {
            boolean version = line.at(i).word().matches("v?\\d[\\d.]*x?")
                    && (line.at(i).word().startsWith("v") || line.at(i - 1).is("version"));
            if (restates(i, phrase) || version || line.at(i).isMention()) {
                ends.set(i + 1);
            }
        }
        return ends;
    }

    private boolean continuesNoun(int index, Phrase phrase) {
        Item item = line.at(index);
        return restates(index, phrase)
                || item.is("/")
                || (item.isMention() && line.at(index - 1).is("/"))
                || (item.isModifier()
                        && !item.isMention()
                        && !item.is("'s")
                        && !item.word().startsWith("-")
                        && (!item.isVerbal() || item.is("coupled") || item.is("gridded")));
    }

    /** Whether a phrase is the head of its noun phrase, and no mere modifier as in "ozone loss". */
    boolean standsAlone(Phrase phrase) {
        int end = ends(phrase).length() - 1;
        Item next = line.at(end);
        Item after = line.at(end + 1);
        if (next.word().endsWith("ed")) {
            return !after.isMention();
        }
        // A word that an article follows is a verb, though no list has it.
        return !next.isModifier()
                || next.isAdverb()
                || (!next.isMention() && after.is(Words.DETERMINER))
                || (next.word().endsWith("ing") && after.isMention());
    }

    /** Whether the items from an index up to a phrase only lead in to it: "the latest version of", "gases such as". */
    boolean leadsTo(int from, Phrase phrase) {
        int at = skipModifiers(from, phrase.from());
        for (int steps = 0; at < phrase.from() && steps < 2; steps++) {
            if (line.at(at).is("of") && at > from && restates(at - 1, phrase)) {
                at++;
            } else {
                int word = line.at(at).is(",") ? at + 1 : at;
                boolean suchAs = line.at(word).is("as") && line.at(word - 1).is("such");
                if (line.at(word).is("such") && line.at(word + 1).is("as")) {
                    word++;
                } else if (at == from || !(suchAs || line.at(word).is(Words.EXAMPLE))) {
                    return false;
                }
                at = word + 1;
            }
            at = skipModifiers(at, phrase.from());
        }
        return at == phrase.from();
    }

    private int skipModifiers(int from, int limit) {
        int at = from;
        while (at < limit
                && (line.at(at).is(Words.DETERMINER)
                        || line.at(at).isAdverb()
                        || line.at(at).is(Words.NEGATION))) {
            at++;
        }
        int first = at;
        while (at < limit && at - first < MOST_MODIFIERS && isModifierAt(at)) {
            at++;
        }
        return at;
    }

    /** "Stratospheric and mesospheric" are modifiers both; a participle is one only before other nouns begin. */
    private boolean isModifierAt(int index) {
        Item item = line.at(index);
        if (item.is("and")) {
            return line.at(index - 1).word().endsWith("ic")
                    || line.at(index - 1).word().endsWith("al");
        }
        return item.isModifier()
                && !(item.isVerbal()
                        && (line.at(index - 1).isMention() || line.at(index - 1).is(Words.LIGHT_NOUN)));
    }

    /** Whether no preposition or verb governs a phrase, so that it can be the subject of a clause. */
    boolean isUngoverned(Phrase phrase) {
        boolean coordinated = false;
        for (int at = phrase.from() - 1; at >= 0; at--) {
            Item item = line.at(at);
            if (item.is("of") && line.at(at - 1).is(Words.LIGHT_NOUN)) {
                at--;
            } else if (item.is(Words.PREPOSITION)) {
                return false;
            } else if (item.isVerbal()) {
                if (!item.isModifier() || !(line.at(at - 1).is(Words.DETERMINER) || at == 0)) {
                    return coordinated;
                }
            } else if (item.is(Words.CONJUNCTION)) {
                coordinated = true;
            } else if (!item.isModifier() && !item.is(Words.DETERMINER) && !item.isAdverb()) {
                return true;
            }
        }
        return true;
    }

    /** Whether a phrase opens the sentence as its subject, after at most one short introductory phrase. */
    boolean opensSentence(Phrase phrase) {
        return phrase.from() <= 2 * MOST_MODIFIERS
                && isUngoverned(phrase)
                && !has(0, phrase.from(), Words.PRONOUN)
                && line.items().subList(0, phrase.from()).stream()
                        .noneMatch(item -> item.isVerbal() && !item.isModifier())
                && !has(0, phrase.from(), Words.SUBORDINATOR);
    }

    /** The index at which the auxiliaries, adverbs and "shown to" before a verb begin. */
    int verbGroupStart(int verb) {
        int at = verb;
        while (true) {
            Item before = line.at(at - 1);
            if (before.is("to") && line.at(at - 2).is(Words.CONTROL)) {
                at -= 2;
            } else if (before.is(Words.BE) || before.is(Words.AUXILIARY) || before.isAdverb()) {
                at--;
            } else {
                return at;
            }
        }
    }

    /** Whether the verb's form shows that its subject is one thing. */
    boolean isSingular(int verb) {
        return line.items().subList(verbGroupStart(verb), verb + 1).stream()
                .anyMatch(item -> !item.isAdverb() && item.word().endsWith("s"));
    }

    /** Whether a phrase is the subject of a verb, which with {@code participle} need not be finite. */
    boolean isSubject(Phrase phrase, int verb, boolean participle) {
        int start = verbGroupStart(verb);
        boolean relative = line.at(start - 1).is(Words.RELATIVE);
        boolean finite = !participle || has(start, verb, Words.BE) || has(start, verb, Words.AUXILIARY);
        if (relative || !finite) {
            int end = relative || line.at(start - 1).is("as") ? start - 1 : start;
            boolean comma = line.at(end - 1).is(",");
            // In "A is part of B, having...", it is A that has.
            boolean loose = comma
                    && !relative
                    && line.at(verb).word().endsWith("ing")
                    && !line.at(verb).is(Words.EXAMPLE);
            return isHeadOf(phrase, comma ? end - 1 : end)
                    && (!loose || isUngoverned(phrase))
                    && !(comma && !relative && isPartOf(phrase));
        }
        BitSet ends = ends(phrase);
        int end = ends.length() - 1;
        if (ends.get(start) || (line.at(end).is(Words.PREPOSITION) && isNominal(end, start))) {
            return isUngoverned(phrase);
        }
        if (end >= start
                || start - end > LONGEST_INSERT
                || !opensSentence(phrase)
                || has(end, start, Words.SUBORDINATOR)
                || has(end, start, Words.PRONOUN)) {
            return false;
        }
        if (line.at(start - 1).is("and")) {
            return isSingular(verb)
                    && !phrase.isList()
                    && (line.at(end).isVerbal() || line.at(end).isAdverb())
                    && !has(end, start, Words.RELATIVE);
        }
        int insert = end;
        while (insert < start && !line.at(insert).is(",")) {
            insert++;
        }
        return line.at(start - 1).is(",")
                && insert < start - 1
                && (insert == end || (line.at(end).is(Words.PREPOSITION) && isNominal(end, insert)));
    }

    /** In "the ocean component of A, based on B", it need not be A that is based on B. */
    private boolean isPartOf(Phrase phrase) {
        int of = line.at(phrase.from() - 1).is(Words.DETERMINER) ? phrase.from() - 2 : phrase.from() - 1;
        return line.at(of).is("of") && !line.at(of - 1).is(Words.LIGHT_NOUN);
    }

    /** Whether the noun phrase that ends at an index is the phrase, or describes it: "MLS is a limb sounder". */
    boolean isHeadOf(Phrase phrase, int end) {
        BitSet ends = ends(phrase);
        if (end < 0 || ends.get(end)) {
            return end >= 0;
        }
        int link = ends.length() - 1;
        boolean described = line.at(link).is(",")
                ? !phrase.isList()
                        && (line.at(link + 1).is("a") || line.at(link + 1).is("an"))
                : line.at(link).is(Words.BE) && line.at(link + 1).is(Words.DETERMINER) && isUngoverned(phrase);
        return described
                && end > link + 2
                && end - link < 2 * MOST_MODIFIERS
                && restates(end - 1, phrase)
                && line.items().subList(link + 2, end).stream()
                        .allMatch(item -> item.isModifier() || item.is("of") || item.isAdverb());
    }

    private boolean isNominal(int from, int to) {
        return from < to
                && to - from < 3 * MOST_MODIFIERS
                && line.items().subList(from, to).stream()
                        .allMatch(item -> (item.isModifier() && !item.isVerbal())
                                || item.is(Words.PREPOSITION)
                                || item.is(Words.DETERMINER))
                && !line.at(to - 1).is(Words.PREPOSITION)
                && !line.at(to - 1).is(Words.DETERMINER);
    }

    boolean has(int from, int to, Words kind) {
        return from < to && line.items().subList(from, to).stream().anyMatch(item -> item.is(kind));
    }
}
