package org.climgraph.extract.dataset;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;

/** Gives each value of a clause to the references that it is about, or to none where that is unclear. */
final class Attribution {
    private static final int NEXT_TO = 25;
    private static final int SENTENCES_CARRIED = 2;

    private final Kinds kinds;
    private final ListMultimap<Reference, Detail> details = ArrayListMultimap.create();
    private List<Reference> previous = List.of();
    private int carried;

    Attribution(Kinds kinds) {
        this.kinds = kinds;
    }

    List<Detail> of(Reference reference) {
        return details.get(reference);
    }

    /** Takes the clauses in order, since "Its resolution is 1 km" goes on from the one before. */
    void read(Clause clause, List<Reference> all) {
        List<Reference> references = all.stream().anyMatch(r -> !r.bare())
                ? all.stream().filter(r -> !r.bare()).toList()
                : all;
        variables(clause, all);
        if (references.isEmpty()) {
            carryOn(clause);
            return;
        }
        previous = references;
        carried = 0;
        if (references.stream().noneMatch(reference -> Roles.weight(reference) >= 1)) {
            return;
        }
        references.forEach(
                reference -> Providers.before(reference).ifPresent(provider -> details.put(reference, provider)));
        for (Detail detail : Details.in(clause, kinds)) {
            owners(detail, references, clause).stream()
                    .filter(owner -> fits(detail, owner) && !isCutOff(detail, owner, references))
                    .forEach(owner -> details.put(owner, detail));
        }
    }

    private void carryOn(Clause clause) {
        boolean goesOn = previous.size() == 1
                && carried++ < SENTENCES_CARRIED
                && clause.isRetrieved()
                && !clause.isRow()
                && previous.get(0)
                        .clause()
                        .sentence()
                        .passage()
                        .equals(clause.sentence().passage())
                && Wording.CARRIES_ON.begins(clause.words(clause.span()).strip());
        if (goesOn) {
            Details.in(clause, kinds).stream()
                    .filter(detail -> detail.aspect() != Aspect.CREATOR && detail.aspect() != Aspect.PLACE)
                    .forEach(detail -> details.put(previous.get(0), detail));
        } else {
            previous = List.of();
        }
    }

    /** In a run of sources, an address or provider belongs to whatever was named last, a reference or not. */
    private static boolean isCutOff(Detail detail, Reference owner, List<Reference> references) {
        Clause clause = owner.clause();
        boolean source =
                detail.aspect() == Aspect.URL || detail.aspect() == Aspect.DOI || detail.aspect() == Aspect.PROVIDER;
        if (!source || clause.isRow()) {
            return source && references.size() > 2;
        }
        if (detail.words().start() < owner.phrase().end()) {
            return !clause.isChinese() && detail.aspect() != Aspect.PROVIDER;
        }
        Span between = owner.phrase().gapTo(detail.words());
        return clause.addresses().stream()
                .anyMatch(address -> between.contains(address.words())
                        && clause.between(address.words().end(), between.end()).length() > NEXT_TO / 2);
    }

    private static boolean fits(Detail detail, Reference owner) {
        int distance = owner.distanceTo(detail.words());
        return switch (detail.aspect()) {
            case CREATOR ->
                distance <= 2
                        && owner.form() == Form.NAMED
                        && detail.words().start() > owner.phrase().start();
            case LEVEL, VERSION -> distance <= NEXT_TO;
            case FREQUENCY ->
                distance <= NEXT_TO || owner.descriptions().stream().anyMatch(detail.words()::overlaps);
            case PLACE, PERIOD ->
                (owner.form() != Form.NAMED || !owner.name().span().contains(detail.words()))
                        && distance <= (detail.aspect() == Aspect.PLACE ? 2 : 6) * NEXT_TO;
            default -> true;
        };
    }

    private static List<Reference> owners(Detail detail, List<Reference> references, Clause clause) {
        if (references.size() == 1 || clause.isRow()) {
            return references;
        }
        Span words = detail.words();
        List<Reference> holding =
                references.stream().filter(r -> r.phrase().contains(words)).toList();
        if (!holding.isEmpty()) {
            return holding;
        }
        List<Reference> earlier = references.stream()
                .filter(r -> r.phrase().start() < words.start())
                .toList();
        if (earlier.isEmpty()) {
            return clause.has(Wording.EACH_IN_TURN) ? List.of() : list(references, 0, 1);
        }
        int index = earlier.size() - 1;
        Reference last = references.get(index);
        boolean more = index + 1 < references.size();
        if (clause.bracketAround(words.start())
                .filter(bracket -> last.distanceTo(bracket) <= 4)
                .isPresent()) {
            return List.of(last);
        }
        if (clause.has(Wording.EACH_IN_TURN)
                || (detail.aspect() == Aspect.PERIOD && clause.isBracketed(words.start()))) {
            return List.of();
        }
        boolean leads = more
                && Wording.AND.isIn(clause.between(last.phrase().end(), words.start()))
                && !Wording.AND.isIn(clause.between(
                        words.end(), references.get(index + 1).phrase().start()));
        if (leads) {
            return List.of(references.get(index + 1));
        }
        boolean shared = detail.aspect() == Aspect.PERIOD || detail.aspect() == Aspect.PLACE || clause.acquires();
        return !more && shared ? list(references, index, -1) : List.of(last);
    }

    /** The members of the list that begins or ends at a reference. */
    private static List<Reference> list(List<Reference> references, int from, int step) {
        List<Reference> members = new ArrayList<>(List.of(references.get(from)));
        for (int at = from + step; at >= 0 && at < references.size(); at += step) {
            if (!references.get(Math.min(at, at - step)).isListedWith(references.get(Math.max(at, at - step)))) {
                break;
            }
            members.add(references.get(at));
        }
        return members;
    }

    /** A variable belongs to the reference beside it, and so does the rest of a list of variables. */
    private void variables(Clause clause, List<Reference> references) {
        List<Mention> variables =
                clause.mentions().stream().filter(m -> kinds.is(m, "Variable")).toList();
        int from = 0;
        while (from < variables.size() && !references.isEmpty()) {
            int to = from + 1;
            while (to < variables.size() && isListGap(clause, variables.get(to - 1), variables.get(to))) {
                to++;
            }
            Span all = variables.get(from).span().union(variables.get(to - 1).span());
            Reference nearest = Collections.min(references, Comparator.comparingInt(r -> r.distanceTo(all)));
            int index = references.indexOf(nearest);
            if (nearest.distanceTo(all) <= (references.size() == 1 ? 2 : 1) * NEXT_TO) {
                List<Reference> owners = list(
                        references, index, all.start() < nearest.name().span().start() ? 1 : -1);
                variables.subList(from, to).stream()
                        .flatMap(variable -> Details.of(
                                Aspect.VARIABLE, variable, clause.sentence().span())
                                .stream())
                        .forEach(detail -> owners.forEach(owner -> details.put(owner, detail)));
            }
            from = to;
        }
    }

    private static boolean isListGap(Clause clause, Mention one, Mention next) {
        return clause.between(one.span().end(), next.span().start()).matches("(?:[\\s,()、和]|and){0,8}");
    }
}
