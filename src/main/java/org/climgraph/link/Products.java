package org.climgraph.link;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.extract.Token;
import org.climgraph.model.DatasetUse;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Vocabulary;

/** The products of imported catalogues, by the words of their titles, short names and DOIs. */
final class Products {
    private static final Pattern LEVEL = Pattern.compile(" (?:l|level ?)(\\d)[a-z]{0,2} ");
    private static final Pattern VERSION = Pattern.compile("\\b[Vv](?:ersion )?0*(\\d+)");
    private static final Pattern PROVISIONAL = Pattern.compile(" (?:nrt|near real time|subset|subsetted|collocated) ");
    /** Retrievals on the instrument's own track come first: the higher levels are made from them. */
    private static final String LEVELS = "23?410";
    /** An instrument with no more products than this is known by name alone. */
    private static final int FEW = 4;

    /** The words are keys with a space on either side. */
    private record Listed(Entity entity, String shortName, String words, String level, int version) {}

    private final Vocabulary vocabulary;
    private final ListMultimap<String, Listed> byWord = ArrayListMultimap.create();
    private final ListMultimap<String, Listed> byCode = ArrayListMultimap.create();

    Products(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        for (Entity dataset : vocabulary.ofType(Terms.cg("Dataset"))) {
            dataset.values(Terms.cg("identifier")).stream().findFirst().ifPresent(shortName -> {
                Listed listed = listed(dataset, shortName);
                Stream.of(listed.words().strip().split(" ", -1)).distinct().forEach(word -> byWord.put(word, listed));
                byCode.put(Ids.key(shortName), listed);
                dataset.values(Terms.cg("doi")).forEach(doi -> byCode.put(Ids.key(doi), listed));
            });
        }
    }

    /** The product with this short name or DOI, in its latest version. */
    Optional<Entity> withCode(String code) {
        List<Listed> listed = byCode.get(Ids.key(code));
        return shortNames(listed) == 1 ? Optional.of(base(listed).entity()) : Optional.empty();
    }

    /** The product of a sensor for one variable or, with none, for a sensor whose few products each hold them all. */
    Optional<DatasetUse.Product> of(DatasetUse use, Entity sensor, Optional<Entity> variable, List<Entity> platforms) {
        List<Listed> all = ofSensor(sensor, platforms);
        List<Listed> family = variable.isPresent()
                ? all.stream().filter(naming(List.of(variable.get()), true)).toList()
                : shortNames(all) <= FEW && all.stream().noneMatch(this::namesVariable) ? all : List.of();
        if (family.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> level = use.detail(Aspect.LEVEL).map(Detail::value);
        Optional<String> version =
                use.detail(Aspect.VERSION).map(detail -> detail.value().split("\\.", -1)[0]);
        List<Listed> atLevel = family.stream()
                .filter(p -> level.equals(Optional.of(p.level())))
                .toList();
        List<Listed> possible = atLevel.isEmpty() ? family : atLevel;
        Listed base = base(possible);
        Optional<Listed> versioned = possible.stream()
                .filter(p -> p.shortName().equals(base.shortName())
                        && version.map(Integer::valueOf).equals(Optional.of(p.version())))
                .findFirst();
        boolean stated = (!atLevel.isEmpty() || versioned.isPresent())
                && shortNames(possible.stream().filter(p -> !isProvisional(p)).toList()) == 1;
        return Optional.of(new DatasetUse.Product(versioned.orElse(base).entity(), !stated));
    }

    /** Its products with a processing level, which a campaign's lack, on the platforms that the paper names if any. */
    private List<Listed> ofSensor(Entity sensor, List<Entity> platforms) {
        List<Listed> products = sensor.names().stream()
                .flatMap(name -> byWord.get(words(name.text()).strip().split(" ", -1)[0]).stream())
                .distinct()
                .filter(naming(List.of(sensor), false))
                .filter(product -> !product.level().equals("?"))
                .toList();
        List<Listed> aboard = products.stream().filter(naming(platforms, true)).toList();
        return aboard.isEmpty() ? products : aboard;
    }

    private boolean namesVariable(Listed product) {
        return Stream.of(product.words().split(" ", -1))
                .flatMap(word -> vocabulary.senses(word).stream())
                .anyMatch(sense ->
                        !sense.name().ambiguous() && sense.entity().type().equals(Terms.cg("Variable")));
    }

    private static Predicate<Listed> naming(List<Entity> entities, boolean evenAmbiguously) {
        List<String> names = entities.stream()
                .flatMap(entity -> entity.names().stream())
                .filter(name -> name.text().length() > 1
                        && (evenAmbiguously || !name.ambiguous() || name.text().length() > 3))
                .map(Name::text)
                .map(Products::words)
                .toList();
        return product -> names.stream().anyMatch(product.words()::contains);
    }

    /** The standard product at the lowest level, with the plainest title, in its latest version. */
    private static Listed base(List<Listed> products) {
        return products.stream()
                .min(Comparator.comparing(Products::isProvisional)
                        .thenComparingInt(p -> LEVELS.indexOf(p.level()))
                        .thenComparingInt(p -> p.shortName().length())
                        .thenComparingInt(p -> p.words().split(" ", -1).length)
                        .thenComparingInt(p -> -p.version())
                        .thenComparing(p -> p.entity().id()))
                .orElseThrow();
    }

    private static boolean isProvisional(Listed product) {
        return PROVISIONAL.matcher(product.words()).find();
    }

    private static long shortNames(List<Listed> products) {
        return products.stream().map(Listed::shortName).distinct().count();
    }

    private static Listed listed(Entity dataset, String shortName) {
        String title = dataset.names().stream()
                .map(Name::text)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
        String words = Stream.concat(
                        Stream.of(title),
                        Stream.of("instrumentName", "platformName", "keywordText")
                                .flatMap(p -> dataset.values(Terms.cg(p)).stream()))
                .map(Products::words)
                .collect(Collectors.joining());
        Matcher level = LEVEL.matcher(dataset.values(Terms.cg("processingLevel")).stream()
                        .map(stated -> words("L" + stated))
                        .collect(Collectors.joining())
                + words);
        Matcher version = VERSION.matcher(title + " V" + String.join("", dataset.values(Terms.cg("version"))));
        return new Listed(
                dataset,
                shortName,
                words,
                level.find() && LEVELS.contains(level.group(1)) ? level.group(1) : "?",
                version.find() && version.group(1).length() < 9 ? Integer.parseInt(version.group(1)) : 0);
    }

    private static String words(String text) {
        return Token.words(text).stream().map(Token::key).collect(Collectors.joining(" ", " ", " "));
    }
}
