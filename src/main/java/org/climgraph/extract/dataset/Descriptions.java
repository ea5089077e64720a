package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.climgraph.extract.Token;
import org.climgraph.extract.Words;
import org.climgraph.extract.dataset.NounPhrases.Phrase;
import org.climgraph.extract.normal.Period;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Span;

/** Phrases that say what data hold. Beside a name they describe that dataset, and alone they stand for one. */
final class Descriptions {
    private static final List<Pattern> TOPICS = Arrays.stream(
                    Wording.entry("topics").split(";"))
            .map(topic -> Pattern.compile("(?<![a-z])(?:" + topic + ")(?![a-z])", Pattern.CASE_INSENSITIVE))
            .toList();
    private static final Pattern WITH_SOURCE =
            Pattern.compile(" (?:\\([^)]*\\) )?(?:from|provided|collected|recorded|measured|at \\d+)");
    private static final int LONGEST_CELL = 60;
    private static final int REACH_OF_VERB = 130;
    private static final int REACH_OF_PERIOD = 70;

    private Descriptions() {}

    static List<Reference> addTo(List<Reference> references, Clause clause, List<Phrase> phrases) {
        List<Reference> all = new ArrayList<>(references);
        boolean named = references.stream().anyMatch(reference -> !reference.bare());
        for (Phrase phrase : phrases) {
            Span span = phrase.span();
            if (gist(clause.words(span)).isEmpty()) {
                continue;
            }
            if (named && !isAnotherInList(phrase, references, clause)) {
                Reference nearest = all.stream()
                        .min(Comparator.comparingInt(r -> r.distanceTo(span)))
                        .orElseThrow();
                all.set(all.indexOf(nearest), nearest.describedAs(span));
            } else if (named || standsAlone(phrase, clause)) {
                add(described(span, clause), all);
            }
        }
        if (all.isEmpty() && clause.isRow()) {
            firstCell(clause).ifPresent(cell -> all.add(described(cell, clause)));
        } else if (all.isEmpty() && (!clause.addresses().isEmpty() || clause.has(Wording.REPOSITORY))) {
            ownData(clause, phrases).ifPresent(span -> all.add(described(span, clause)));
        }
        all.sort(Comparator.comparing(Reference::phrase));
        return all;
    }

    /** "… from HadISST and the Institute of Atmospheric Physics analysis dataset". */
    private static boolean isAnotherInList(Phrase phrase, List<Reference> references, Clause clause) {
        Reference described = described(phrase.span(), clause);
        return clause.acquires()
                && Wording.FIRM_HEAD.isIn(clause.words(phrase.head()))
                && references.stream().noneMatch(r -> r.distanceTo(phrase.span()) < 3)
                && references.stream()
                        .anyMatch(r -> r.phrase().end() < phrase.span().start() && r.isListedWith(described));
    }

    /** The paper's own data, for which it has no name. */
    private static Optional<Span> ownData(Clause clause, List<Phrase> phrases) {
        Stream<Span> deposited = phrases.stream()
                .limit(1)
                .flatMap(phrase -> clause.all(Wording.OF_THIS_PAPER).stream().map(phrase.span()::union))
                .filter(span -> span.length() < LONGEST_CELL && Roles.isProduced(described(span, clause)));
        return Stream.concat(clause.all(Wording.OWN_DATA).stream(), deposited).findFirst();
    }

    /** A row that names a source lists data, whatever its first cell calls them. */
    private static Optional<Span> firstCell(Clause row) {
        String cell = row.words(row.span()).split("\t", 2)[0];
        boolean sourced = !row.addresses().isEmpty() || !Providers.in(row).isEmpty();
        return sourced && cell.length() < LONGEST_CELL && !gist(cell).isEmpty()
                ? Optional.of(new Span(row.span().start(), row.span().start() + cell.length()))
                : Optional.empty();
    }

    private static Reference described(Span span, Clause clause) {
        return Reference.to(clause, span, Form.DESCRIBED, Reference.name(span, clause.text()))
                .describedAs(span);
    }

    /** A second description in a clause is another dataset only as the next member of a list. */
    private static void add(Reference described, List<Reference> all) {
        int last = all.size() - 1;
        if (last < 0
                || all.get(last).form() != Form.DESCRIBED
                || (all.get(last).isListedWith(described) && !described.clause().isRow())) {
            all.add(described);
        } else {
            all.set(last, all.get(last).describedAs(described.phrase()));
        }
    }

    private static boolean standsAlone(Phrase phrase, Clause clause) {
        Span span = phrase.span();
        if (Wording.LOOSE_HEAD.isAllOf(clause.words(phrase.head()))
                || clause.has(Wording.NOT_A_SOURCE)
                || clause.has(Wording.OTHERS)) {
            return false;
        }
        if (clause.isRow() || Roles.isProduced(clause, span)) {
            return true;
        }
        boolean inPlace = clause.isAboutData();
        boolean sourced = clause.acquires()
                && clause.all(Wording.ACQUIRED).stream()
                        .anyMatch(verb -> Math.abs(verb.start() - span.end()) < REACH_OF_VERB
                                && (verb.start() >= span.end() || clause.isChinese()));
        if (sourced) {
            return (inPlace && clause.has(Wording.FETCHED) && (clause.isChinese() || isFollowedBySource(span, clause)))
                    || !Providers.in(clause).isEmpty()
                    || !clause.addresses().isEmpty();
        }
        boolean used =
                clause.all(Wording.USED).stream().anyMatch(verb -> verb.end() <= span.start() || !clause.isChinese());
        boolean pinned = (WITH_SOURCE.matcher(clause.after(span, 40)).lookingAt() && isFollowedBySource(span, clause))
                || Period.in(clause.text(), clause.span()).stream()
                        .anyMatch(period -> period.value().isRange()
                                && (clause.isChinese()
                                        || described(span, clause).distanceTo(period.span()) < REACH_OF_PERIOD));
        return used && pinned && clause.isRetrieved() && (inPlace || clause.has(Wording.OWN));
    }

    /** "From the grid value" tells of a step in the work; a source has a name or an address, or is a set of stations. */
    private static boolean isFollowedBySource(Span phrase, Clause clause) {
        return clause.has(Wording.STATION)
                || !clause.addresses().isEmpty()
                || clause.properRuns().stream().anyMatch(run -> run.start() >= phrase.end());
    }

    /** What tells a description from others: its topics, or else the stems of its less vague words. */
    static Set<String> gist(String description) {
        Set<String> gist = new TreeSet<>();
        for (int i = 0; i < TOPICS.size(); i++) {
            if (TOPICS.get(i).matcher(description).find()) {
                gist.add("#" + i);
            }
        }
        if (gist.isEmpty()) {
            String telling = Wording.VAGUE.removedFrom(
                    Wording.HEAD.removedFrom(description).replace(" ", "-"));
            Token.of(telling).stream()
                    .filter(token -> token.isWord() && !token.isNumber() && !Words.isFunctionWord(token.lower()))
                    .forEach(token -> gist.add(Words.singular(token.key())));
        }
        return gist.size() == 1 && gist.iterator().next().length() == 1 ? Set.of() : gist;
    }

    /** "LULC data" are described, not named. */
    static boolean isTopic(String word) {
        return TOPICS.stream().anyMatch(topic -> topic.matcher(word).matches());
    }

    static boolean isTopical(Set<String> gist) {
        return gist.stream().anyMatch(part -> part.startsWith("#"));
    }

    /** Weather, but not from satellites or a reanalysis: papers often have both a named grid and unnamed stations. */
    static boolean isOfWeather(Set<String> gist) {
        return gist.contains("#0") && !gist.contains("#3") && !gist.contains("#8");
    }

    /** The fourth topic and no other: "satellite images" adds nothing to the sensors that a paper names. */
    static boolean isOfImagery(Set<String> gist) {
        return gist.equals(Set.of("#3"));
    }
}
