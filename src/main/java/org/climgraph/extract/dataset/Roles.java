package org.climgraph.extract.dataset;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.stream.DoubleStream;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;
import org.climgraph.model.Terms;

/** Tells used from produced from merely mentioned. */
final class Roles {
    /** The weight of one plain statement of use; lesser signs add up to it. */
    static final double STATED = 3;

    private static final double IN_FIGURE = 1.5;
    private static final int REACH_OF_VERB = 3;

    private static final CharMatcher COMMA = CharMatcher.anyOf(",，;；");

    private Roles() {}

    static Role of(List<Reference> references) {
        if (references.stream().anyMatch(Roles::isProduced)) {
            return Role.OUTPUT;
        }
        // A campaign or programme is named for much else than its data, so lesser signs do not add up.
        DoubleStream weights = references.stream().mapToDouble(Roles::weight);
        double weight = references.get(0).name().type().equals(Terms.cg("Project"))
                ? weights.max().orElseThrow()
                : weights.sum();
        return weight >= STATED ? Role.SOURCE : Role.MENTIONED;
    }

    static boolean isProduced(Reference reference) {
        Clause clause = reference.clause();
        boolean deposited =
                clause.has(Wording.DEPOSITED) || (clause.has(Wording.REPOSITORY) && clause.has(Wording.OF_THIS_PAPER));
        return (clause.zone() == Zone.AVAILABILITY && deposited && !clause.has(Wording.FETCHED))
                || (reference.form() != Form.BY_ORIGIN && isProduced(clause, reference.phrase()));
    }

    static boolean isProduced(Clause clause, Span phrase) {
        if (clause.all(Wording.OWN_DATA).stream().anyMatch(phrase::overlaps)) {
            return true;
        }
        String words = clause.words(phrase);
        return (Wording.FIRM_HEAD.isIn(words) || words.endsWith("record"))
                && clause.all(Wording.PRODUCED).stream().anyMatch(verb -> leadsTo(verb, phrase, clause))
                && !clause.has(Wording.OTHERS)
                && (!clause.isChinese() || clause.has(Wording.OWN) || clause.zone() == Zone.OPENING);
    }

    /** Only further adjectives may stand between the verb and what it makes. */
    private static boolean leadsTo(Span verb, Span phrase, Clause clause) {
        String gap = clause.between(verb.end(), phrase.start());
        return verb.start() < phrase.start()
                && (gap.length() <= REACH_OF_VERB || gap.matches("(?: [\\w-]+,)+ |[\\d—–\\-年的\\s]+"));
    }

    /** Whether the words around a name, from comma to comma, only tell of its release. */
    private static boolean isHistory(Reference reference) {
        Clause clause = reference.clause();
        Span name = reference.name().span();
        return clause.all(Wording.RELEASE).stream()
                .map(verb -> verb.union(name))
                .anyMatch(both -> COMMA.matchesNoneOf(clause.words(both)) && !Wording.USED.isIn(clause.words(both)));
    }

    /** How strongly one reference shows that the paper uses the dataset. */
    static double weight(Reference reference) {
        Clause clause = reference.clause();
        if (reference.form() == Form.DESCRIBED || isProduced(reference)) {
            return STATED;
        }
        boolean own = clause.has(Wording.OWN);
        boolean ingredient = !own
                && clause.all(Wording.INGREDIENTS).stream()
                        .anyMatch(verb -> verb.end() <= reference.name().span().start());
        if (ingredient
                || isHistory(reference)
                || clause.has(Wording.OTHERS)
                || (clause.zone() == Zone.AVAILABILITY && clause.has(Wording.NOT_A_SOURCE))) {
            return 0;
        }
        Zone zone = clause.zone();
        Passage.Kind kind = clause.sentence().passage().kind();
        boolean named = reference.form() == Form.NAMED;
        double weight = zone.weight();
        if (kind == Passage.Kind.CAPTION || kind == Passage.Kind.HEADING) {
            weight = Math.max(weight, named ? STATED : IN_FIGURE);
        }
        boolean acts = clause.acquires() || clause.has(Wording.USED) || (named && clause.has(Wording.ACQUIRED));
        if (acts && weight < STATED && (own || zone != Zone.INTRODUCTION)) {
            weight = own || clause.acquires() || zone != Zone.BODY ? STATED : 2;
        }
        return reference.bare() ? weight / 2 : weight;
    }
}
