package org.climgraph.extract.fact;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.climgraph.extract.Words;

/** Decides whether a cue joins two phrases of a line. */
final class CueMatcher {
    private static final int REACH = 12;

    private final Syntax syntax;
    private final Line line;

    /** The members that a cue joins, and the items that it takes up with them. */
    record Match(Phrase left, Phrase right, int from, int to) {}

    CueMatcher(Syntax syntax) {
        this.syntax = syntax;
        this.line = syntax.line();
    }

    /** Whether a telling word of the cue stands between the phrases, whatever the grammar. */
    boolean hints(Cue cue, Phrase left, Phrase right) {
        return right.from() - left.to() <= REACH / 2
                && cue.between().stream()
                        .anyMatch(step -> step.isTelling()
                                && line.items().subList(left.to(), right.from()).stream()
                                        .anyMatch(step::accepts));
    }

    Optional<Match> match(Cue cue, Phrase leftPhrase, Phrase rightPhrase) {
        // In "A and B on C and D" the nearest members are the least likely pair.
        if (cue.left().single()
                && cue.right().single()
                && leftPhrase.isList()
                && rightPhrase.isList()
                && rightPhrase.from() > leftPhrase.to()) {
            return Optional.empty();
        }
        Phrase left = cue.left().single() ? leftPhrase.last() : leftPhrase;
        Phrase right = cue.right().single() ? rightPhrase.first() : rightPhrase;
        if (!cue.hasVerb()) {
            return joins(cue, starts(cue, left, right), right)
                    ? complete(cue, left, hasOwnSource(right) ? right.withoutLast() : right)
                    : Optional.empty();
        }
        for (int verb = left.to(); verb < right.from(); verb++) {
            if (cue.between().get(0).accepts(line.at(verb))) {
                Optional<Match> match = atVerb(cue, left, verb, right);
                if (match.isPresent()) {
                    return match;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Match> atVerb(Cue cue, Phrase left, int verb, Phrase right) {
        String word = line.at(verb).word();
        boolean passive = cue.between().get(0).voice() == Cue.Voice.PASSIVE;
        int start = syntax.verbGroupStart(verb);
        if (!passive && !word.endsWith("ing") && !line.at(verb - 1).is("to") && syntax.has(start, verb, Words.BE)) {
            return Optional.empty();
        }
        // "A uses B and C uses D" has no list, whichever verb is in hand.
        Phrase subject = syntax.isSingular(verb) ? left.last() : left;
        Phrase object = right.isList() && beginsClause(right) && !passive ? right.withoutLast() : right;
        BitSet at = new BitSet();
        at.set(verb + 1);
        List<Cue.Step> rest = cue.between().subList(1, cue.between().size());
        return syntax.isSubject(subject, verb, passive || word.endsWith("ing"))
                        && leads(walk(rest, at, object.from()), object)
                ? complete(cue, subject, object)
                : Optional.empty();
    }

    /** In "EN4 salinity and sea level observed by altimeters", the sea level is not EN4's. */
    private boolean hasOwnSource(Phrase phrase) {
        int end = syntax.ends(phrase).length() - 1;
        return phrase.isList()
                && line.at(line.at(end).word().endsWith("ed") ? end + 1 : end).is(Words.SOURCE);
    }

    private boolean beginsClause(Phrase phrase) {
        Item next = line.at(syntax.ends(phrase).length() - 1);
        return next.isVerbal()
                && (!next.word().endsWith("ed")
                        || line.at(syntax.ends(phrase).length()).is(Words.DETERMINER));
    }

    private BitSet starts(Cue cue, Phrase left, Phrase right) {
        BitSet starts = new BitSet();
        starts.set(left.to());
        if (cue.between().stream().allMatch(Cue.Step::optional)) {
            return starts;
        }
        for (int end = left.to(); end < right.from() && end < left.to() + REACH; end++) {
            starts.set(end, syntax.isHeadOf(left, end));
        }
        return starts;
    }

    /** In a compound such as "MLS ozone data" nothing else may come before the second name. */
    private boolean joins(Cue cue, BitSet starts, Phrase right) {
        BitSet reached = walk(cue.between(), starts, right.from());
        boolean compound = cue.between().stream()
                .allMatch(step -> step.optional() || step.choices().contains("/"));
        return compound ? reached.get(right.from()) : leads(reached, right);
    }

    private boolean leads(BitSet reached, Phrase phrase) {
        return reached.stream().anyMatch(at -> syntax.leadsTo(at, phrase));
    }

    private Optional<Match> complete(Cue cue, Phrase left, Phrase right) {
        int to;
        if (cue.after().isEmpty()) {
            to = syntax.standsAlone(right) ? syntax.ends(right).length() - 1 : -1;
        } else {
            to = walk(cue.after(), syntax.ends(right), line.size() + 1).length() - 1;
        }
        int from = cue.before().isEmpty() ? left.from() : opening(cue, left);
        return from < 0 || to < 0 ? Optional.empty() : Optional.of(new Match(left, right, from, to));
    }

    private int opening(Cue cue, Phrase left) {
        for (int from = left.from() - 1; from >= Math.max(0, left.from() - REACH); from--) {
            BitSet at = new BitSet();
            at.set(from);
            if (leads(walk(cue.before(), at, left.from()), left)) {
                return from;
            }
        }
        return -1;
    }

    /** The indexes that the steps can reach from some others without passing a limit. */
    private BitSet walk(List<Cue.Step> steps, BitSet starts, int limit) {
        BitSet reached = starts;
        for (Cue.Step step : steps) {
            BitSet next = step.optional() ? (BitSet) reached.clone() : new BitSet();
            reached.stream().forEach(start -> advance(step, start, limit, next));
            reached = next;
        }
        return reached;
    }

    private static boolean fills(Cue.Step gap, Item item) {
        return item.is(Words.DETERMINER)
                || item.isAdverb()
                || item.is("no")
                || (item.isModifier() && (!gap.optional() || !item.isMention() || item.isDescription()));
    }

    private void advance(Cue.Step step, int start, int limit, BitSet reached) {
        int at = start;
        if (step.isClause()) {
            reached.set(at);
            while (at < limit && !line.endsClause(at)) {
                reached.set(++at);
            }
            return;
        }
        if (step.choices().isEmpty()) {
            while (at < limit && at - start < (step.optional() ? 4 : 6) && fills(step, line.at(at))) {
                reached.set(++at);
            }
            return;
        }
        while (at < limit
                && !step.accepts(line.at(at))
                && (line.at(at).is(Words.DETERMINER)
                        || line.at(at).isAdverb()
                        || line.at(at).is("no"))) {
            at++;
        }
        if (at < limit && step.accepts(line.at(at))) {
            reached.set(at + 1);
        }
    }
}
