package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/** Decides which of a paper's references mean the same dataset. */
final class Grouping {
    /** In letters; a shorter name may lie in another by chance. */
    private static final int SHORTEST_PART = 12;

    private static final Pattern CODE = Pattern.compile("([A-Z]{3,})\\d\\d");

    private final Attribution attribution;
    private final Kinds kinds;
    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Group> byKey = new HashMap<>();

    private Grouping(Attribution attribution, Kinds kinds) {
        this.kinds = kinds;
        this.attribution = attribution;
    }

    static List<Group> of(List<Reference> references, Attribution attribution, Kinds kinds) {
        Grouping grouping = new Grouping(attribution, kinds);
        references.stream()
                .filter(reference -> reference.form() != Form.DESCRIBED)
                .forEach(grouping::byName);
        grouping.fold(Grouping::isShortFor);
        grouping.fold(grouping::carries);
        grouping.fold(Grouping::isPartOfName);
        grouping.fold(grouping::extendsName);
        new Series(kinds).join(grouping.groups);
        grouping.groups.removeIf(group -> group.isBare() || group.isFlimsy());
        references.stream()
                .filter(reference -> reference.form() == Form.DESCRIBED)
                .sorted(Comparator.comparing(
                                (Reference reference) -> !reference.clause().isAboutData())
                        .thenComparing(reference -> !reference.clause().acquires()))
                .forEach(grouping::byDescription);
        return grouping.groups;
    }

    private void byName(Reference reference) {
        List<String> keys = reference.names().stream()
                .filter(name -> name.type().equals(reference.name().type()))
                .map(Reference::key)
                .toList();
        Optional<Group> known =
                keys.stream().map(byKey::get).filter(Objects::nonNull).findFirst();
        known.ifPresent(group -> group.add(reference));
        Group group = known.orElseGet(() -> open(reference));
        keys.forEach(key -> byKey.putIfAbsent(key, group));
    }

    private Group open(Reference reference) {
        Group group = new Group(reference, attribution);
        groups.add(group);
        return group;
    }

    /** A vaguer name stands for the one exact name that fits it. If several do, it adds no dataset to them. */
    private void fold(BiPredicate<Group, Group> standsFor) {
        for (Group vague : List.copyOf(groups)) {
            List<Group> exact = groups.stream()
                    .filter(other -> !other.equals(vague) && standsFor.test(vague, other))
                    .toList();
            List<Group> used = exact.stream()
                    .filter(group -> group.role() != Role.MENTIONED)
                    .toList();
            if (exact.size() == 1 || used.size() == 1) {
                (exact.size() == 1 ? exact : used).get(0).absorb(vague);
            }
            if (exact.size() == 1 || !used.isEmpty()) {
                groups.remove(vague);
            }
        }
    }

    /** "ERSST" for ERSSTv5; but MERRA is a product beside MERRA-2. */
    private static boolean isShortFor(Group vague, Group exact) {
        Entity entity = vague.name().entity();

        if (entity == null
                && exact.names().stream()
                        .anyMatch(name -> name.entity() != null
                                && (name.text().startsWith(vague.name().text() + "-")
                                        || (name.text().length() > 6
                                                && vague.name().text().startsWith(name.text())
                                                && exact.form() == Form.BY_ORIGIN)))) {
            return true;
        }
        String stem = Ids.key(entity != null ? entity.label() : vague.name().name());
        Entity other = exact.name().entity();
        String full = Ids.key(other != null ? other.label() : exact.name().name());
        return vague.form() == exact.form()
                && (entity == null || entity.values(Terms.cg("inDatasetFamily")).isEmpty())
                && full.startsWith(stem)
                && full.substring(stem.length())
                        .matches(stem.matches(".*\\d") ? "v(?:ersion)?\\d+" : "(?:v|version)?\\d+[a-z]?");
    }

    /** "NOAA Optimum Interpolation" for the Optimum Interpolation Sea Surface Temperature, or "NASS-CDL" for CDL. */
    private static boolean isPartOfName(Group part, Group whole) {
        String words = Ids.key(part.name().text().replaceFirst("^[A-Z]{2,}[ -]", ""));
        return part.name().entity() == null
                && whole.form() == Form.NAMED
                && whole.names().stream()
                        .map(name -> Ids.key(name.text()))
                        .anyMatch(name -> words.length() < SHORTEST_PART ? name.equals(words) : name.contains(words));
    }

    /** "GEBCO_2020Grid" beside GEBCO: an unlisted name that goes on from a listed one with a number. */
    private boolean extendsName(Group longer, Group listed) {
        return !kinds.isListed(longer.name())
                && kinds.isListed(listed.name())
                && listed.form() == Form.NAMED
                && listed.names().stream()
                        .filter(stem -> Reference.key(stem).equals(Reference.key(listed.name())))
                        .map(stem -> Pattern.quote(Ids.key(stem.text())) + "(?<!\\d)v?\\d.*")
                        .anyMatch(pattern -> longer.names().stream()
                                .anyMatch(name -> Ids.key(name.text()).matches(pattern)));
    }

    /** An instrument stands for its product, a platform for its instrument, and a dataset for its version. */
    private boolean carries(Group carrier, Group exact) {
        Entity entity = carrier.name().entity();
        if (entity == null || exact.isBare()) {
            return false;
        }
        if (carrier.form() == Form.NAMED) {
            Entity version = exact.name().entity();
            return version != null && version.values(Terms.SKOS + "broader").contains(entity.id());
        }
        // A product's code often begins as its instrument's name does: MOD11B3.
        Matcher code = CODE.matcher(exact.name().text());
        if (exact.form() == Form.NAMED && code.lookingAt() && entity.label().startsWith(code.group(1))) {
            return true;
        }
        return exact.names().stream()
                .anyMatch(name -> Reference.key(name).equals(entity.id())
                        || kinds.carriers(name).contains(entity.id())
                        || (exact.form() == Form.NAMED
                                && name.text().startsWith(carrier.name().text())));
    }

    private void byDescription(Reference reference) {
        Group alone = new Group(reference, attribution);
        Set<String> gist = alone.gist();
        Optional<Group> namesake = groups.stream()
                .filter(group -> Ids.key(group.name().text())
                        .equals(Ids.key(reference.name().text())))
                .findFirst();
        if (namesake.isPresent()) {
            namesake.get().add(reference);
            return;
        }
        if (Descriptions.isOfImagery(gist) && groups.stream().anyMatch(this::isSensed)) {
            return;
        }
        List<Group> same = groups.stream()
                .filter(group -> group.role() == alone.role())
                .filter(group -> group.form() == Form.DESCRIBED ? repeats(alone, group) : describes(alone, group))
                .toList();
        // With no word on where they are from, these are the data that the paper has listed, in other words.
        boolean sumsUp = !reference.clause().acquires()
                && !(reference.clause().isAboutData() && isIntroduced(reference, alone))
                && alone.role() == Role.SOURCE
                && groups.stream().anyMatch(group -> group.role() == Role.SOURCE);
        if (same.isEmpty()) {
            if (!sumsUp) {
                groups.add(alone);
            }
        } else if (same.size() == 1 || same.get(0).form() == Form.DESCRIBED) {
            same.get(0).add(reference);
        }
    }

    private static boolean isIntroduced(Reference reference, Group alone) {
        return alone.provider().isPresent()
                || reference.clause().has(Wording.OWN)
                || Wording.FIRM_HEAD.isIn(reference.name().text())
                || (alone.isOfStations() && Descriptions.isTopical(alone.gist()));
    }

    private static boolean repeats(Group description, Group earlier) {
        if (description.provider().isEmpty() || earlier.provider().isEmpty()) {
            return isAlike(description.gist(), earlier.gist());
        }
        long sharedWords = description.gist().stream()
                .filter(word -> word.length() > 1 && earlier.gist().contains(word))
                .count();
        return description.provider().equals(earlier.provider())
                && (sharedWords > 1 || isAlike(description.gist(), earlier.gist()));
    }

    private static boolean describes(Group description, Group named) {
        Set<String> gist = description.gist();
        if (!isAlike(gist, named.gist()) && !isAlike(gist, named.listedTopics())) {
            return false;
        }
        // An archive of station records is handed out under the names of several offices.
        if (Descriptions.isOfWeather(gist) && Wording.STATION.isIn(named.name().text())) {
            return true;
        }
        return (named.isOfStations() || !description.isOfStations())
                && (description.provider().isEmpty()
                        || description.provider().equals(named.provider())
                        || (named.provider().isEmpty() && !Descriptions.isOfWeather(gist)));
    }

    private boolean isSensed(Group group) {
        return group.role() == Role.SOURCE
                && (kinds.isSensor(group.name())
                        || !kinds.carriers(group.name()).isEmpty());
    }

    private static boolean isAlike(Set<String> one, Set<String> other) {
        if (one.isEmpty() || other.isEmpty()) {
            return false;
        }
        return Descriptions.isTopical(one)
                ? !Collections.disjoint(one, other)
                : one.containsAll(other) || other.containsAll(one);
    }
}
