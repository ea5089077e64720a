package org.climgraph.vocabulary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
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
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** Makes entities of CMIP's models, components, institutions, activities, experiments, realms and variables. */
final class CmipTerms {
    private static final String PARTICIPATES_IN = "participatesIn";
    private static final String COMPONENT = Terms.cg("ModelComponent");

    /** The vocabulary's own test entry, whose components are made up. */
    private static final String NOT_A_MODEL = "PCMDI-test-1-0";

    private static final Pattern CODE_PART = Pattern.compile("[-\\d]+|(?<=[a-z])(?=[A-Z][a-z])");

    private final CmipFiles files;
    private final CommonWords commonWords = CommonWords.shared();
    private final List<Entity> entities = new ArrayList<>();
    private final CmipCodes eras = new CmipCodes("MipEra", List.of("CMIP5", "CMIP6"));
    private final CmipCodes realms;
    private final CmipCodes institutions;
    private final CmipCodes activities;

    CmipTerms(CmipFiles files) {
        this.files = files;
        realms = new CmipCodes("Realm", files.terms("realm").keySet());
        institutions =
                new CmipCodes("Institution", files.terms("institution_id").keySet());
        activities = new CmipCodes("Activity", files.terms("activity_id").keySet());
    }

    List<Entity> entities() {
        addNamedTerms();
        addModels();
        addCmip5Models();
        addExperiments();
        entities.addAll(new CmipVariables(files, realms, commonWords).entities());
        if (!entities.isEmpty()) {
            Stream.of("CMIP5", "CMIP6")
                    .forEach(era -> entities.add(eras.entity(era, List.of(Name.of(era)), List.of())));
        }
        return entities;
    }

    private void addCmip5Models() {
        List<List<String>> rows = files.options("institute_map");
        CmipCodes models =
                new CmipCodes("Model", rows.stream().map(row -> row.get(0)).toList());
        CmipCodes institutes = new CmipCodes(
                "Institution", rows.stream().map(row -> row.get(1)).toList());
        for (List<String> row : rows) {
            List<Attribute> links =
                    new ArrayList<>(eras.link(PARTICIPATES_IN, "CMIP5").stream().toList());
            institutes.link("developedBy", row.get(1)).ifPresent(links::add);
            entities.add(models.entity(row.get(0), List.of(name(row.get(0))), links));
            entities.add(institutes.entity(row.get(1), commonWords.names(List.of(row.get(1))), List.of()));
        }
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
        terms.computeIfPresent(NOT_A_MODEL, (code, made) -> MissingNode.getInstance());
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
            List<Attribute> links = new ArrayList<>(institutions.links("developedBy", model.path("institution_id")));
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
            Properties.addText(
                    links, Properties.DEFINITION, model.path("label_extended").asText(""));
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
        files.terms("sub_experiment_id").remove("none");
        CmipCodes parts =
                new CmipCodes("SubExperiment", files.terms("sub_experiment_id").keySet());
        files.terms("sub_experiment_id")
                .keySet()
                .forEach(code -> entities.add(parts.entity(code, List.of(new Name(code, "", true)), List.of())));
        ExperimentRules rules = new ExperimentRules();
        terms.forEach((code, experiment) -> {
            List<Attribute> links = participation("CMIP6", experiment.path("activity_id"));
            links.addAll(experiments.links("hasParentExperiment", experiment.path("parent_experiment_id")));
            links.addAll(parts.links("hasSubExperiment", experiment.path("sub_experiment_id")));
            links.addAll(rules.links(code));
            Properties.addText(
                    links, Properties.DEFINITION, experiment.path("experiment").asText(""));
            entities.add(experiments.entity(code, experimentNames(code), links));
        });
        files.options("experiment_options")
                .forEach(row -> files.cmip5Experiments().add(row.get(1)));
        for (String code : files.cmip5Experiments()) {
            List<Attribute> links = new ArrayList<>(rules.links(code));
            eras.link(PARTICIPATES_IN, "CMIP5").ifPresent(links::add);
            entities.add(experiments.entity(code, experimentNames(code), links));
        }
        entities.addAll(rules.families());
    }

    /** A code such as past1000 or rcp85-cmip5 reads as ordinary words once its punctuation is ignored. */
    private List<Name> experimentNames(String code) {
        boolean words = Arrays.stream(CODE_PART.split(code)).allMatch(commonWords::contains);
        return List.of(new Name(code, "", words || code.endsWith("-cmip5") || commonWords.mistakable(code)));
    }

    private List<Attribute> participation(String era, JsonNode activityCodes) {
        List<Attribute> links = activities.links(PARTICIPATES_IN, activityCodes);
        eras.link(PARTICIPATES_IN, era).ifPresent(links::add);
        return links;
    }

    private List<Name> names(String code, Optional<String> fullName) {
        return Stream.concat(Stream.of(code), fullName.stream()).map(this::name).toList();
    }

    private Name name(String text) {
        return new Name(text, "", commonWords.mistakable(text) && text.chars().noneMatch(Character::isDigit));
    }
}
