package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** Imports CMIP's models, components, institutions, activities, experiments, realms and variables. */
public final class Cmip {
    private static final String PARTICIPATES_IN = "participatesIn";
    private static final String COMPONENT = Terms.cg("ModelComponent");

    /** The vocabulary's own test entry. */
    private static final String NOT_A_MODEL = "PCMDI-test-1-0";

    private static final Pattern CODE_PART = Pattern.compile("[-\\d]+|(?<=[a-z])(?=[A-Z][a-z])");

    private final CmipFiles files;
    private final CommonWords commonWords = new CommonWords();
    private final List<Entity> entities = new ArrayList<>();
    private final CmipCodes eras = new CmipCodes("MipEra", List.of("CMIP5", "CMIP6"));
    private final CmipCodes realms;
    private final CmipCodes institutions;
    private final CmipCodes activities;

    private Cmip(CmipFiles files) {
        this.files = files;
        realms = new CmipCodes("Realm", files.terms("realm").keySet());
        institutions =
                new CmipCodes("Institution", files.terms("institution_id").keySet());
        activities = new CmipCodes("Activity", files.terms("activity_id").keySet());
    }

    /**
     * Reads CMIP6 controlled vocabularies (one file each, or CMOR's CMIP6_CV.json) and CMIP6 and CMIP5 variable tables.
     *
     * @throws InputException if a file is broken or none holds any of these
     */
    public static Source read(List<Path> paths) {
        Cmip cmip = new Cmip(new CmipFiles(paths));
        cmip.addNamedTerms();
        cmip.addModels();
        cmip.addExperiments();
        cmip.entities.addAll(new CmipVariables(cmip.files, cmip.realms, cmip.commonWords).entities());
        if (cmip.entities.isEmpty()) {
            throw new InputException(paths + ": no CMIP vocabularies or variable tables found");
        }
        for (String era : List.of("CMIP5", "CMIP6")) {
            cmip.entities.add(cmip.eras.entity(era, List.of(Name.of(era)), List.of()));
        }
        return new Source(
                "cmip", cmip.files.version(), Source.CC_BY, "https://github.com/WCRP-CMIP/CMIP6_CVs", cmip.entities);
    }

    private void addNamedTerms() {
        files.terms("realm").forEach((code, name) -> {
            List<Name> names = List.of(new Name(name.asText(), "", true), new Name(code, "", true));
            entities.add(realms.entity(code, names, List.of()));
        });
        files.terms("institution_id").forEach((code, address) -> {
            entities.add(
                    institutions.entity(code, names(code, CmipText.institution(code, address.asText())), List.of()));
        });
        files.terms("activity_id").forEach((code, name) -> {
            Optional<String> title = Optional.of(name.asText()).filter(text -> !text.contains(":"));
            entities.add(activities.entity(code, names(code, title), List.of()));
        });
    }

    private void addModels() {
        SortedMap<String, JsonNode> terms = files.terms("source_id");
        terms.remove(NOT_A_MODEL);
        CmipCodes models = new CmipCodes("Model", terms.keySet());
        Map<String, String> modelsByKey = new HashMap<>();
        Set<String> componentNames = new HashSet<>();
        terms.forEach((code, model) -> {
            modelsByKey.put(Ids.key(code), code);
            CmipText.descriptions(model).values().stream()
                    .flatMap(description -> CmipText.components(description).stream())
                    .forEach(name -> componentNames.add(CmipText.canonical(name).replace(" ", "")));
        });
        List<Entity> components = new ArrayList<>();
        terms.forEach((code, model) -> {
            List<Attribute> links = new ArrayList<>(links(model.path("institution_id"), "developedBy", institutions));
            links.addAll(participation("CMIP6", model.path("activity_participation")));
            CmipText.descriptions(model).forEach((realm, description) -> {
                for (String written : CmipText.components(description)) {
                    String asModel = modelsByKey.get(Ids.key(CmipText.canonical(written)));
                    if (asModel == null) {
                        Entity component = component(written, realm, componentNames);
                        components.add(component);
                        links.add(Attribute.link(Terms.cg("hasComponent"), component.id()));
                    } else if (!asModel.equals(code)) {
                        models.link("hasComponent", asModel).ifPresent(links::add);
                    }
                }
            });
            entities.add(models.entity(code, names(code, Optional.empty()), links));
        });
        // Capitals sort first, which makes the label NEMO3.6 rather than Nemo 3.6.
        components.stream().sorted(Comparator.comparing(Entity::label)).forEach(entities::add);
    }

    /** CLM4.0 and NCAR-CLM4 are CLM4, where that is in use too. */
    private Entity component(String written, String realm, Set<String> namesInUse) {
        String name = CmipText.canonical(written);
        String shorter = name.replaceAll("^(GFDL|NCAR)-|\\.0$", "");
        String label = namesInUse.contains(shorter.replace(" ", "")) ? shorter : name;
        return new Entity(
                Ids.mint(COMPONENT, label),
                COMPONENT,
                List.of(name(label), name(name), name(written)),
                realms.link("appliesToRealm", realm).stream().toList());
    }

    /** An experiment that CMIP6 took over from CMIP5, perhaps with a hyphen added, is one experiment. */
    private void addExperiments() {
        SortedMap<String, JsonNode> terms = files.terms("experiment_id");
        CmipCodes experiments = new CmipCodes("Experiment", terms.keySet());
        terms.forEach((code, experiment) -> {
            List<Attribute> links = participation("CMIP6", experiment.path("activity_id"));
            links.addAll(links(experiment.path("parent_experiment_id"), "hasParentExperiment", experiments));
            entities.add(experiments.entity(code, experimentNames(code), links));
        });
        for (String code : files.cmip5Experiments()) {
            List<Attribute> era = eras.link(PARTICIPATES_IN, "CMIP5").stream().toList();
            entities.add(experiments.entity(code, experimentNames(code), era));
        }
    }

    /** A code such as past1000 or rcp85-cmip5 reads as ordinary words once its punctuation is ignored. */
    private List<Name> experimentNames(String code) {
        boolean words = Arrays.stream(CODE_PART.split(code)).allMatch(commonWords::contains);
        return List.of(new Name(code, "", words || code.endsWith("-cmip5") || commonWords.mistakable(code)));
    }

    private List<Attribute> participation(String era, JsonNode activityCodes) {
        List<Attribute> links = links(activityCodes, PARTICIPATES_IN, activities);
        eras.link(PARTICIPATES_IN, era).ifPresent(links::add);
        return links;
    }

    private static List<Attribute> links(JsonNode codes, String property, CmipCodes targets) {
        List<Attribute> links = new ArrayList<>();
        for (JsonNode listed : codes) {
            // CMOR's copy joins an experiment's several activities in one string.
            for (String code : listed.asText().split(" ", -1)) {
                targets.link(property, code).ifPresent(links::add);
            }
        }
        return links;
    }

    private List<Name> names(String code, Optional<String> fullName) {
        return Stream.concat(Stream.of(code), fullName.stream()).map(this::name).toList();
    }

    private Name name(String text) {
        return new Name(text, "", commonWords.mistakable(text) && text.chars().noneMatch(Character::isDigit));
    }
}
