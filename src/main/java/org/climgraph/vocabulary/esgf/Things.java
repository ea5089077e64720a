package org.climgraph.vocabulary.esgf;

import static org.climgraph.model.Terms.cg;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;
import org.climgraph.vocabulary.esgf.Archive.Meaning;
import org.jspecify.annotations.Nullable;

/** Finds the entity that a code stands for: one that the vocabulary lists, or a new one with the id it would have. */
final class Things {
    private static final String IDENTIFIER = cg("identifier");
    private static final String VARIABLE = cg("Variable");
    private static final int SHORTEST_DRIVER = 4;

    /** A code of five characters with a digit or an inner capital is not taken for a word. */
    private static final Pattern DISTINCTIVE = Pattern.compile("(?=.{5})[A-Za-z]\\S*[A-Z\\d]\\S*");

    /** The classes in which a code may be listed, the one for a new entity first. */
    enum Kind {
        MODEL("Model RegionalModel ModelComponent"),
        REGIONAL_MODEL("RegionalModel Model ModelComponent"),
        DRIVER("Model RegionalModel Dataset"),
        DATASET("Dataset"),
        PROJECT("Project MipEra Activity"),
        ERA("MipEra Activity Project"),
        ACTIVITY("Activity MipEra Project"),
        INSTITUTION("Institution"),
        MODEL_TYPE("ModelType"),
        EXPERIMENT("Experiment"),
        SUB_EXPERIMENT("SubExperiment"),
        FAMILY("ExperimentFamily"),
        FORCING("Forcing"),
        MEMBER("Member"),
        FREQUENCY("Frequency"),
        REALM("Realm"),
        RESOLUTION("Resolution"),
        DOMAIN("Domain");

        private final String classes;

        Kind(String classes) {
            this.classes = classes;
        }

        List<String> types() {
            return Stream.of(classes.split(" ", -1)).map(name -> cg(name)).toList();
        }
    }

    /** An entity in the making. There is one for each id. */
    static final class Thing {
        static final Comparator<Thing> BY_ID = Comparator.comparing(Thing::id);

        private final String id;
        private final String type;
        private final @Nullable Entity listed;
        private final SortedSet<String> codes = new TreeSet<>();
        private final List<Attribute> attributes = new ArrayList<>();
        private String longName = "";

        private Thing(String id, String type, @Nullable Entity listed) {
            this.id = id;
            this.type = type;
            this.listed = listed;
        }

        String id() {
            return id;
        }

        /** Final only when every code has been looked up, as is the label. */
        String code() {
            return codes.first();
        }

        String label() {
            return listed != null ? listed.label() : longName.isEmpty() ? code() : longName;
        }

        void add(Attribute attribute) {
            attributes.add(attribute);
        }

        private Entity entity() {
            List<Attribute> all = new ArrayList<>(attributes);
            if (listed == null || (listed.values(IDENTIFIER).isEmpty() && type.equals(cg("Frequency")))) {
                codes.forEach(code -> all.add(Attribute.text(IDENTIFIER, code)));
            }
            all.sort(Comparator.comparing(Attribute::property).thenComparing(Attribute::value));
            if (listed != null) {
                return new Entity(id, type, listed.names().subList(0, 1), all);
            }
            List<Name> names = Stream.concat(Stream.of(label()), codes.stream())
                    .distinct()
                    .map(text -> new Name(
                            text,
                            "",
                            type.equals(VARIABLE) || !DISTINCTIVE.matcher(text).matches()))
                    .toList();
            return new Entity(id, type, names, all);
        }
    }

    private record Code(Kind kind, String text) {}

    private final Vocabulary vocabulary;
    private final SortedMap<String, Thing> byId = new TreeMap<>();
    private final Map<Code, Thing> byCode = new HashMap<>();

    Things(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    Thing of(Kind kind, String code) {
        return byCode.computeIfAbsent(new Code(kind, code), key -> {
            Optional<Entity> listed = kind == Kind.DRIVER ? driver(code) : listed(kind, code);
            String type = kind.types().get(0);
            Thing thing = listed.map(this::thing).orElseGet(() -> minted(Ids.mint(type, code), type));
            thing.codes.add(code);
            return thing;
        });
    }

    /** Case tells variables apart: the TS of E3SM is not the ts of CMIP. */
    Map<String, Thing> variables(SortedMap<String, Meaning> meanings) {
        Map<String, Entity> byIdentifier = new HashMap<>();
        for (Entity variable : vocabulary.ofType(VARIABLE)) {
            variable.values(IDENTIFIER).forEach(code -> byIdentifier.putIfAbsent(code, variable));
        }
        Map<String, Thing> variables = new HashMap<>();
        // Lower case sorts last, and the plainest spelling should have the plain id.
        new TreeMap<>(meanings).descendingMap().forEach((code, meaning) -> {
            Entity listed = byIdentifier.get(code);
            Thing variable = listed != null ? thing(listed) : unlistedVariable(code, meaning);
            variable.codes.add(code);
            variables.put(code, variable);
        });
        return variables;
    }

    Collection<Entity> entities() {
        return byId.values().stream().map(Thing::entity).toList();
    }

    private Thing unlistedVariable(String code, Meaning meaning) {
        String id = Ids.mint(VARIABLE, code);
        Optional<Entity> namesake = vocabulary.entity(id);
        if (byId.containsKey(id)
                || namesake.filter(other -> !other.values(IDENTIFIER).isEmpty()).isPresent()) {
            id += "-" + Ids.hash(code).substring(0, 6);
        } else if (namesake.isPresent()) {
            return thing(namesake.get());
        }
        Thing variable = minted(id, VARIABLE);
        variable.longName = meaning.longName();
        if (!meaning.standardName().isEmpty()) {
            variable.add(Attribute.text(cg("standardName"), meaning.standardName()));
        }
        if (!meaning.unit().isEmpty()) {
            variable.add(Attribute.text(cg("unit"), meaning.unit()));
        }
        return variable;
    }

    /** CORDEX puts the institute before the driving model, as in MOHC-HadGEM2-ES. */
    private Optional<Entity> driver(String code) {
        Optional<Entity> listed = listed(Kind.DRIVER, code);
        String rest = code.substring(code.indexOf('-') + 1);
        return listed.isPresent() || rest.equals(code) || Ids.key(rest).length() < SHORTEST_DRIVER
                ? listed
                : driver(rest);
    }

    private Optional<Entity> listed(Kind kind, String code) {
        List<String> types = kind.types();
        List<Sense> senses = vocabulary.senses(code).stream()
                .filter(sense -> types.contains(sense.entity().type()))
                .toList();
        Stream<Entity> byIdentifier = senses.stream()
                .map(Sense::entity)
                .filter(entity -> entity.values(IDENTIFIER).contains(code));
        Stream<Entity> byMintedId = types.stream().flatMap(type -> vocabulary.entity(Ids.mint(type, code)).stream());
        List<Entity> byName = senses.stream()
                .filter(sense -> !sense.name().ambiguous())
                .map(Sense::entity)
                .distinct()
                .toList();
        return Stream.concat(byIdentifier, byMintedId)
                .findFirst()
                .or(() -> byName.size() == 1 ? Optional.of(byName.get(0)) : Optional.empty());
    }

    private Thing thing(Entity listed) {
        return byId.computeIfAbsent(listed.id(), id -> new Thing(id, listed.type(), listed));
    }

    private Thing minted(String id, String type) {
        return byId.computeIfAbsent(id, key -> new Thing(id, type, null));
    }
}
