package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.normal.Period;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.DatasetUse.Role;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Proposer;
import org.climgraph.model.Span;
import org.jspecify.annotations.Nullable;

/** All of a paper's references to one dataset. */
final class Group {
    /** The share of the best-attested variable's weight that another needs, as a passing remark names many. */
    private static final double VARIABLE_SHARE = 0.04;

    private final Attribution attribution;
    private final List<Reference> references = new ArrayList<>();
    private final Reference first;
    private @Nullable Entity series;

    Group(Reference first, Attribution attribution) {
        this.first = first;
        this.attribution = attribution;
        references.add(first);
    }

    void add(Reference reference) {
        references.add(reference);
    }

    void absorb(Group other) {
        references.addAll(other.references);
    }

    /** From now on its name means the whole series of satellites. */
    void standFor(Entity series) {
        this.series = series;
    }

    Form form() {
        return first.form();
    }

    Mention name() {
        return first.name();
    }

    /** The paper's usual name for it comes first. */
    List<Mention> names() {
        Map<String, Mention> names = new LinkedHashMap<>();
        Map<String, Long> counts = references.stream()
                .filter(reference -> Reference.key(reference.name()).equals(Reference.key(name())))
                .collect(Collectors.groupingBy(reference -> reference.name().text(), Collectors.counting()));
        references.stream()
                .sorted(Comparator.comparing(
                        reference -> -counts.getOrDefault(reference.name().text(), 0L)))
                .filter(reference -> reference.form() == form())
                .flatMap(reference -> reference.names().stream())
                .forEach(name -> names.putIfAbsent(name.text(), name));
        return List.copyOf(names.values());
    }

    boolean isBare() {
        return references.stream().allMatch(Reference::bare);
    }

    /** An unknown code that is named once, not as a dataset, and of which nothing is said. */
    boolean isFlimsy() {
        return form() == Form.NAMED
                && name().entity() == null
                && references.size() == 1
                && !Wording.FIRM_HEAD.isIn(first.clause().words(first.phrase()))
                && !name().text().contains(" ")
                && attribution.of(first).stream().allMatch(detail -> detail.aspect() == Aspect.VARIABLE);
    }

    Role role() {
        return Roles.of(references);
    }

    /** What the paper says, where it states the use, that the dataset holds. */
    Set<String> gist() {
        Set<String> gist = new TreeSet<>();
        for (Reference reference : references) {
            if (Roles.weight(reference) >= Roles.STATED) {
                reference
                        .descriptions()
                        .forEach(words ->
                                gist.addAll(Descriptions.gist(reference.clause().words(words))));
            }
        }
        return gist;
    }

    /** What the vocabulary's names for it say that it holds. */
    Set<String> listedTopics() {
        return Stream.ofNullable(name().entity())
                .flatMap(entity -> entity.names().stream())
                .map(name -> Descriptions.gist(name.text()))
                .filter(Descriptions::isTopical)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    boolean isOfStations() {
        return references.stream()
                .anyMatch(r -> Roles.weight(r) >= Roles.STATED && r.clause().has(Wording.STATION));
    }

    Optional<String> provider() {
        return best(Aspect.PROVIDER, ranked()).stream().map(Detail::value).findFirst();
    }

    DatasetUse use() {
        Role role = role();
        List<Reference> ranked = ranked();
        List<Detail> details = new ArrayList<>();
        if (role != Role.MENTIONED) {
            for (Aspect aspect : Aspect.values()) {
                details.addAll(aspect == Aspect.VARIABLE ? variables(ranked) : best(aspect, ranked));
            }
            summary(ranked).ifPresent(details::add);
        }
        Span evidence = ranked.get(0).clause().sentence().span();
        List<Mention> names = new ArrayList<>(names());
        if (series != null) {
            names.set(0, names.get(0).linkedTo(series));
        }
        return new DatasetUse(names, form(), role, evidence, details, Proposer.BUILT_IN, null, null);
    }

    /** The plainest statements of use first, and among them those of the data section. */
    private List<Reference> ranked() {
        return references.stream()
                .sorted(Comparator.comparing((Reference r) -> !Roles.isProduced(r))
                        .thenComparingDouble(r -> -Roles.weight(r))
                        .thenComparing(r -> r.clause().zone() != Zone.DATA)
                        .thenComparing(Reference::phrase))
                .toList();
    }

    /** The values from the best reference that has any. A period or place must come with a statement of use. */
    private List<Detail> best(Aspect aspect, List<Reference> ranked) {
        boolean ofUse = aspect == Aspect.PERIOD || aspect == Aspect.PLACE || aspect == Aspect.EXTENT;
        for (Reference reference : ranked) {
            boolean plain = Roles.weight(reference) >= Roles.STATED
                    || reference.clause().zone() == Zone.DATA;
            Map<String, Detail> values = new LinkedHashMap<>();
            attribution.of(reference).stream()
                    .filter(detail -> detail.aspect() == aspect && (plain || !(ofUse || aspect == Aspect.RESOLUTION)))
                    .forEach(detail -> values.putIfAbsent(detail.value(), detail));
            if (!values.isEmpty()) {
                return chosen(List.copyOf(values.values()), reference);
            }
        }
        return List.of();
    }

    /** A list of places or of single years is kept whole; of other values the nearest is meant. */
    private static List<Detail> chosen(List<Detail> values, Reference reference) {
        Aspect aspect = values.get(0).aspect();
        List<Detail> ranges = values.stream()
                .filter(d -> aspect == Aspect.PERIOD && Period.of(d.value()).isRange())
                .toList();
        if (aspect == Aspect.PLACE || (aspect == Aspect.PERIOD && ranges.isEmpty())) {
            return values;
        }
        return (ranges.isEmpty() ? values : ranges)
                .stream().min(Comparator.comparingInt(d -> reference.distanceTo(d.words()))).stream()
                        .toList();
    }

    private List<Detail> variables(List<Reference> ranked) {
        Map<String, Detail> best = new LinkedHashMap<>();
        Map<String, Double> weights = new HashMap<>();
        for (Reference reference : ranked) {
            attribution.of(reference).stream()
                    .filter(detail -> detail.aspect() == Aspect.VARIABLE)
                    .filter(detail -> !reference.name().span().overlaps(detail.words()))
                    .forEach(detail -> {
                        best.putIfAbsent(detail.value(), detail);
                        weights.merge(detail.value(), Roles.weight(reference), Double::sum);
                    });
        }
        double most = weights.values().stream().max(Double::compare).orElse(0.0);
        double needed = Math.max(Math.min(most, Roles.STATED / 2), most * VARIABLE_SHARE);
        return best.values().stream()
                .filter(detail -> most >= 1 && weights.getOrDefault(detail.value(), 0.0) >= needed)
                .toList();
    }

    private static Optional<Detail> summary(List<Reference> ranked) {
        Reference best = ranked.get(0);
        return best.descriptions().stream()
                .max(Comparator.comparingInt(Span::length))
                .filter(words -> words.length() > best.name().span().length())
                .map(words -> Details.of(Aspect.SUMMARY, best.clause().words(words), words, best.clause()));
    }
}
