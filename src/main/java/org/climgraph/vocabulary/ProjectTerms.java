package org.climgraph.vocabulary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;

/** Makes entities of the vocabularies of CORDEX and obs4MIPs, whose sources are regional models and datasets. */
final class ProjectTerms {
    private final CmipFiles files;
    private final CommonWords commonWords = CommonWords.shared();
    private final List<Entity> entities = new ArrayList<>();
    private final CmipCodes institutions;

    ProjectTerms(CmipFiles files) {
        this.files = files;
        institutions =
                new CmipCodes("Institution", files.terms("institution_id").keySet());
        files.terms("institution_id")
                .forEach((code, address) -> entities.add(institutions.entity(
                        code,
                        commonWords.names(List.of(
                                code,
                                CmipText.institution(code, address.asText()).orElse(""))),
                        List.of())));
    }

    List<Entity> cordex() {
        SortedMap<String, List<Attribute>> models = new TreeMap<>();
        files.options("rcm_name_map").forEach(row -> models.put(row.get(1), new ArrayList<>()));
        files.terms("source_id").forEach((code, model) -> {
            List<Attribute> attributes = institutions.links("developedBy", model.path("institution_id"));
            Properties.addText(
                    attributes,
                    Properties.DEFINITION,
                    model.path("label_extended").asText(""));
            models.put(code, attributes);
        });
        CmipCodes modelCodes = new CmipCodes("RegionalModel", models.keySet());
        models.forEach((code, attributes) -> {
            attributes.add(Attribute.link(Terms.cg("participatesIn"), Ids.mint("Activity", "CORDEX")));
            entities.add(modelCodes.entity(code, commonWords.names(List.of(code)), attributes));
        });

        SortedMap<String, String> domains = new TreeMap<>();
        files.options("domain_description_map").forEach(row -> domains.put(row.get(0), row.get(1)));
        files.terms("domain_id")
                .forEach((code, domain) ->
                        domains.put(code, domain.path("domain").asText("")));
        CmipCodes domainCodes = new CmipCodes("Domain", domains.keySet());
        domains.forEach((code, region) -> {
            List<Attribute> attributes = new ArrayList<>();
            Properties.addText(attributes, Properties.DEFINITION, region);
            entities.add(domainCodes.entity(code, commonWords.names(List.of(code)), attributes));
        });
        return entities;
    }

    List<Entity> obs4mips() {
        CmipVariables tables = new CmipVariables(files, new CmipCodes("Realm", List.of()), commonWords);
        List<Entity> listed = tables.entities();
        CmipCodes variables = new CmipCodes(
                "Variable",
                listed.stream()
                        .flatMap(variable -> variable.values(Properties.IDENTIFIER).stream())
                        .toList());
        entities.addAll(listed);
        CmipCodes datasets = new CmipCodes("Dataset", files.terms("source_id").keySet());
        files.terms("source_id").forEach((code, source) -> {
            List<Attribute> attributes = institutions.links("providedBy", source.path("institution_id"));
            attributes.addAll(variables.links("providesVariable", source.path("source_variables")));
            if (source.path("source_type").asText().startsWith("satellite")) {
                attributes.addAll(observers(code));
            }
            Properties.addText(
                    attributes,
                    Terms.cg("summary"),
                    source.path("source_description").asText(""));
            entities.add(datasets.entity(code, commonWords.names(List.of(code)), attributes));
        });
        return entities;
    }

    /** The instruments and platforms that a satellite product's code names, as ESACCI-CLOUD-MODIS-TERRA-2-0 does. */
    private static List<Attribute> observers(String code) {
        return Arrays.stream(code.split("-"))
                .flatMap(part -> Stream.of("Instrument", "Platform")
                        .flatMap(type -> Starter.named(Terms.cg(type), part).stream())
                        .filter(observer -> observer.label().equalsIgnoreCase(part)))
                .map(observer -> Attribute.link(Terms.cg("derivedFrom"), observer.id()))
                .toList();
    }
}
