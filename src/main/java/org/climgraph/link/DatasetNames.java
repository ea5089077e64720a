package org.climgraph.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.climgraph.extract.Token;
import org.climgraph.extract.normal.Period;
import org.climgraph.extract.normal.Resolution;
import org.climgraph.model.Attribute;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** Tells which dataset a paper's names stand for: by any one of them, then by likeness, else by minting. */
final class DatasetNames {
    static final String DATASET = Terms.cg("Dataset");
    private static final String FAMILY = Terms.cg("inDatasetFamily");
    private static final int SHORTEST_FAMILY = 4;
    private static final int FEWEST_WORDS_TO_LIKEN = 3;

    private final Vocabulary vocabulary;
    private final SimilarNames similar;

    DatasetNames(Vocabulary vocabulary, SimilarNames similar) {
        this.vocabulary = vocabulary;
        this.similar = similar;
    }

    Link link(DatasetUse use) {
        List<Mention> names =
                use.names().stream().filter(name -> name.type().equals(DATASET)).toList();
        for (Mention name : names) {
            List<Entity> listed = Optional.ofNullable(name.entity())
                    .flatMap(entity -> vocabulary.entity(entity.id()))
                    .map(List::of)
                    .orElseGet(() -> name.entity() == null ? listed(name.name()) : List.of());
            List<Entity> fitting = listed.size() > 1
                    ? listed.stream().filter(e -> conflict(use, e).isEmpty()).toList()
                    : listed;
            if (!listed.isEmpty()) {
                return fitting.size() == 1
                        ? Link.to(fitting.get(0))
                        : Link.open("several listed datasets have this name", listed);
            }
        }
        Entity minted = mint(names);
        String longest = names.stream()
                .map(Mention::name)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
        if (Token.words(longest).size() < FEWEST_WORDS_TO_LIKEN) {
            return Link.to(minted);
        }
        Link alike = similar.link(longest, DATASET).orElse(minted);
        Entity entity = alike.entity();
        if (entity == null || entity.equals(minted)) {
            return alike;
        }
        return conflict(use, entity)
                .map(aspect -> new Link(
                        minted, "it resembles a listed dataset, but its " + aspect + " differs", List.of(entity)))
                .orElse(alike);
    }

    private List<Entity> listed(String name) {
        return vocabulary.senses(name).stream()
                .map(Sense::entity)
                .filter(e -> e.type().equals(DATASET))
                .distinct()
                .toList();
    }

    /** The short form identifies it, as that is what the next paper will print. */
    private Entity mint(List<Mention> names) {
        Mention best = names.stream()
                .min(Comparator.comparing((Mention name) -> name.entity() == null)
                        .thenComparing(name -> Token.of(name.name()).stream().noneMatch(Token::isCode)
                                || name.name().contains(" ")))
                .orElseThrow();
        List<Name> all = Stream.concat(
                        Stream.of(best.name()),
                        names.stream()
                                .flatMap(name ->
                                        Stream.of(name.name(), name.text().replaceAll("\\s+", " "))))
                .distinct()
                .map(DatasetNames::name)
                .toList();
        List<Attribute> family = new ArrayList<>();
        familyOf(best.name()).ifPresent(id -> family.add(Attribute.link(FAMILY, id)));
        return new Entity(Ids.mint(DATASET, best.name()), DATASET, all, family);
    }

    static Name name(String text) {
        return new Name(text, text.codePoints().anyMatch(Character::isIdeographic) ? "zh" : "", false);
    }

    /** An unlisted version is a dataset of its own, in the family of the longest listed name that it begins with. */
    private Optional<String> familyOf(String name) {
        for (int end = name.length() - 1; end >= SHORTEST_FAMILY; end--) {
            char next = name.charAt(end);
            boolean breaks = !Character.isLetterOrDigit(next)
                    || next == 'v'
                    || (Character.isDigit(next) && Character.isLetter(name.charAt(end - 1)));
            List<Entity> listed = breaks ? listed(name.substring(0, end)) : List.of();
            if (listed.size() == 1) {
                return listed.get(0).values(FAMILY).stream()
                        .findFirst()
                        .or(() -> Optional.of(listed.get(0).id()));
            }
        }
        return Optional.empty();
    }

    /** The attribute on which the paper contradicts what is listed; one that either leaves out contradicts nothing. */
    private Optional<String> conflict(DatasetUse use, Entity listed) {
        if (differs(use, Aspect.PROVIDER, listed.values(Terms.cg("providedBy")))) {
            return Optional.of("provider");
        }
        if (differs(use, Aspect.PLACE, listed.values(Terms.cg("coversPlace")))) {
            return Optional.of("place");
        }
        List<String> spacings = Stream.concat(
                        listed.values(Terms.cg("hasResolution")).stream().flatMap(id -> vocabulary.entity(id).stream()),
                        Stream.of(listed))
                .flatMap(entity -> Resolution.of(entity.label()).stream())
                .map(Resolution::label)
                .toList();
        if (!spacings.isEmpty()
                && use.detail(Aspect.RESOLUTION)
                        .filter(d -> !spacings.contains(d.value()))
                        .isPresent()) {
            return Optional.of("resolution");
        }
        return use.details(Aspect.PERIOD).stream()
                .filter(detail -> liesOutside(Period.of(detail.value()), listed))
                .findFirst()
                .map(detail -> "period");
    }

    private boolean differs(DatasetUse use, Aspect aspect, List<String> listed) {
        List<String> stated = use.details(aspect).stream()
                .flatMap(detail -> Stream.ofNullable(detail.entity()))
                .flatMap(entity -> Stream.concat(Stream.of(entity), vocabulary.ancestors(entity).stream()))
                .map(Entity::id)
                .toList();
        return !listed.isEmpty() && !stated.isEmpty() && stated.stream().noneMatch(listed::contains);
    }

    private static boolean liesOutside(Period used, Entity listed) {
        return listed.values(Terms.cg("endYear")).stream().anyMatch(end -> Double.parseDouble(end) < used.startYear())
                || listed.values(Terms.cg("startYear")).stream()
                        .anyMatch(start ->
                                Double.parseDouble(start) > used.endYear().orElse(Integer.MAX_VALUE));
    }
}
